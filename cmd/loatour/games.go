package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

type gameRow struct {
	ID          *int               `json:"id"` // null in a dry run
	Round       *int               `json:"round"`
	Section     *string            `json:"section"`
	Board       *int               `json:"board"`
	Table       *int               `json:"table"`
	Black       string             `json:"black"`
	White       string             `json:"white"`
	Result      referee.Result     `json:"result"`
	Reason      *referee.Reason    `json:"reason"`
	Played      *bool              `json:"played"`
	Plies       int                `json:"plies"`
	BlackPoints *tournament.Points `json:"black_points"`
	WhitePoints *tournament.Points `json:"white_points"`
	Friendly    *friendlyJSON      `json:"friendly,omitempty"`

	words string
}

func newGameRow(s *tournament.Section, g *tournament.Game) gameRow {
	row := gameRow{
		ID: orNull(g.ID), Round: orNull(g.Round), Section: orNull(s.Name), Board: orNull(g.Board), Table: orNull(s.Table(g)),
		Black: g.Black, White: g.White,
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
	open, friendly  bool
}

func (a *app) gamesCommand() *cobra.Command {
	var filter gameFilter
	var format *table.Format
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "List games",
		Example: "  loatour games --round 2\n  loatour games --open --player alder\n  loatour games --friendly",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			rows, place, err := filter.find(ctx, c, a.tournamentID)
			switch {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, rows)
			case len(rows) == 0:
				a.notef("There are no such games %s.", place)
				return nil
			}
			return a.printGames(rows, *format, *format == table.Text && !filter.friendly && hasVenue(ctx, c, a.tournamentID))
		}),
	}
	positiveVar(cmd, &filter.round, "round", "only this round")
	cmd.Flags().StringVar(&filter.section, "section", "", "only the section with this `NAME`")
	cmd.Flags().StringVar(&filter.player, "player", "", "only those of `HANDLE`")
	cmd.Flags().BoolVar(&filter.open, "open", false, "only those without a result")
	cmd.Flags().BoolVar(&filter.friendly, "friendly", false, "the friendly games, in place of a tournament's")
	cmd.MarkFlagsMutuallyExclusive("friendly", "round")
	cmd.MarkFlagsMutuallyExclusive("friendly", "section")
	format = tableFormatFlag(cmd)
	return cmd
}

// find also says where it has looked.
func (f gameFilter) find(ctx context.Context, c *club.Club, tournamentID string) (rows []gameRow, place string, err error) {
	if f.friendly {
		rows, err = f.findFriendlies(ctx, c)
		return rows, "among the friendlies", err
	}
	t, err := c.Tournament(ctx, tournamentID)
	if err != nil {
		return nil, "", err
	}
	rows, err = f.apply(t)
	return rows, "in " + t.ID, err
}

func (f gameFilter) findFriendlies(ctx context.Context, c *club.Club) (rows []gameRow, err error) {
	player, err := c.Player(ctx, f.player)
	if err != nil {
		return nil, err
	}
	if f.player != "" && player.Handle == "" {
		return nil, problem.New("no player has the handle %q", f.player).WithHint("'loatour player list' shows the handles")
	}
	friendlies, err := c.Friendlies(ctx)
	for _, g := range friendlies {
		if (f.player == "" || g.Has(player.Handle)) && (!f.open || g.Open()) {
			rows = append(rows, rowOf(g))
		}
	}
	return rows, err
}

func (f gameFilter) apply(t *tournament.Tournament) (rows []gameRow, err error) {
	var only *tournament.Section
	if f.section != "" {
		if only, err = director.FindSection(t.Sections, f.section); err != nil {
			return nil, err
		}
	}
	for _, e := range t.Entrants {
		if f.player != "" && strings.EqualFold(e.Partner.Handle, f.player) {
			f.player = e.Handle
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

// hasVenue reports whether a tournament is played in a hall, where games are known by their tables.
func hasVenue(ctx context.Context, c *club.Club, tournamentID string) bool {
	t, err := c.Heading(ctx, tournamentID)
	return err == nil && t.Venue != ""
}

func (a *app) printGames(rows []gameRow, format table.Format, withTables bool) error {
	const tableColumn = 3
	list := table.Table{Columns: []table.Column{
		{Header: "Game", Right: true}, {Header: "Section"}, {Header: "Round", Right: true}, {Header: "Table", Right: true},
		{Header: "Black"}, {Header: "White"}, {Header: "Result", Wrap: true},
	}}
	for _, r := range rows {
		list.Add(number(orZero(r.ID)), orZero(r.Section), number(orZero(r.Round)), number(orZero(r.Table)), r.Black, r.White, r.words)
	}
	if !withTables {
		dropColumn(&list, tableColumn)
	}
	if format == table.Text {
		dropEmptyColumns(&list, 0)
	}
	return list.Write(a.stdout, format)
}

// dropEmptyColumns spares a plain event's users the word "section", and an imported one's "round".
// So many of the first columns are kept in any case.
func dropEmptyColumns(t *table.Table, kept int) {
	for column := len(t.Columns) - 1; column >= kept; column-- {
		if !slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			dropColumn(t, column)
		}
	}
}

func dropColumn(t *table.Table, column int) {
	t.Columns = slices.Delete(t.Columns, column, column+1)
	for i, row := range t.Rows {
		t.Rows[i] = slices.Delete(row, column, column+1)
	}
}
