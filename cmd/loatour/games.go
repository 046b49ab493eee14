package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

type gameRow struct {
	ID          *int               `json:"id"` // null in a dry run
	Round       *int               `json:"round"`
	Section     *string            `json:"section"`
	Board       *int               `json:"board"`
	Black       string             `json:"black"`
	White       string             `json:"white"`
	Result      referee.Result     `json:"result"`
	Reason      *referee.Reason    `json:"reason"`
	Played      *bool              `json:"played"`
	Plies       int                `json:"plies"`
	BlackPoints *tournament.Points `json:"black_points"`
	WhitePoints *tournament.Points `json:"white_points"`

	words string
}

func newGameRow(s *tournament.Section, g *tournament.Game) gameRow {
	row := gameRow{
		ID: orNull(g.ID), Round: orNull(g.Round), Section: orNull(s.Name), Board: orNull(g.Board), Black: g.Black, White: g.White,
		Result: g.Outcome.Result(), Reason: orNull(g.Outcome.Reason), Plies: len(g.Moves),
	}
	if g.Outcome.Decided() || len(g.Moves) > 0 {
		row.words = g.Outcome.Describe(g.Black, g.White)
	}
	if g.Outcome.Decided() {
		row.Played = new(g.Outcome.Played)
		row.BlackPoints = new(s.Format.Points.ForGame(g.Outcome, referee.Black))
		row.WhitePoints = new(s.Format.Points.ForGame(g.Outcome, referee.White))
	}
	return row
}

// gameFilter chooses games. The zero value takes them all.
type gameFilter struct {
	round           int
	section, player string
	open            bool
}

func (a *app) gamesCommand() *cobra.Command {
	var filter gameFilter
	var format *table.Format
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "List games",
		Example: "  loatour games --round 2\n  loatour games --open --player alder",
		Args:    cobra.NoArgs,
		RunE: a.withDirector(func(ctx context.Context, d *director.Director, _ []string) error {
			t, err := d.Tournament(ctx, a.tournamentID)
			if err != nil {
				return err
			}
			rows, err := filter.apply(t)
			switch {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, rows)
			case len(rows) == 0:
				a.notef("There are no such games in %s.", t.ID)
				return nil
			}
			return a.printGames(rows, *format)
		}),
	}
	positiveVar(cmd, &filter.round, "round", "only this round")
	cmd.Flags().StringVar(&filter.section, "section", "", "only the section with this `NAME`")
	cmd.Flags().StringVar(&filter.player, "player", "", "only those of `HANDLE`")
	cmd.Flags().BoolVar(&filter.open, "open", false, "only those without a result")
	format = tableFormatFlag(cmd)
	return cmd
}

func (f gameFilter) apply(t *tournament.Tournament) (rows []gameRow, err error) {
	var only *tournament.Section
	if f.section != "" {
		if only, err = director.FindSection(t.Sections, f.section); err != nil {
			return nil, err
		}
	}
	isPlayer := func(handle string) bool { return f.player == "" || strings.EqualFold(handle, f.player) }
	if f.player != "" && !slices.ContainsFunc(t.Entrants, func(e tournament.Entrant) bool { return isPlayer(e.Handle) }) {
		return nil, problem.New("nobody in %s has the handle %q", t.ID, f.player).WithHint("'loatour entrant list' shows the handles")
	}
	for s, g := range t.Games() {
		if (only == nil || s == only) && (f.round == 0 || g.Round == f.round) &&
			(isPlayer(g.Black) || isPlayer(g.White)) && (!f.open || !g.Outcome.Decided()) {
			rows = append(rows, newGameRow(s, g))
		}
	}
	return rows, nil
}

func (a *app) printGames(rows []gameRow, format table.Format) error {
	list := table.Table{Columns: []table.Column{
		{Header: "Game", Right: true}, {Header: "Section"}, {Header: "Round", Right: true},
		{Header: "Black"}, {Header: "White"}, {Header: "Result", Wrap: true},
	}}
	for _, r := range rows {
		list.Add(number(orZero(r.ID)), orZero(r.Section), number(orZero(r.Round)), r.Black, r.White, r.words)
	}
	if format == table.Text {
		dropEmptyColumns(&list)
	}
	return list.Write(a.stdout, format)
}

// dropEmptyColumns spares a plain event's users the word "section", and an imported one's "round".
func dropEmptyColumns(t *table.Table) {
	for column := range slices.Backward(t.Columns) {
		if slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		t.Columns = slices.Delete(t.Columns, column, column+1)
		for i, row := range t.Rows {
			t.Rows[i] = slices.Delete(row, column, column+1)
		}
	}
}
