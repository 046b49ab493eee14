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
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/tournament"
)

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
			found, place, err := filter.find(ctx, c, a.tournamentID)
			switch {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, found)
			case len(found) == 0:
				a.notef("There are no such games %s.", place)
				return nil
			}
			return a.printGames(found, *format, *format == table.Text && !filter.friendly && hasVenue(ctx, c, a.tournamentID))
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
func (f gameFilter) find(ctx context.Context, c *club.Club, tournamentID string) (found []rows.Game, place string, err error) {
	if f.friendly {
		found, err = f.findFriendlies(ctx, c)
		return found, "among the friendlies", err
	}
	t, err := c.Tournament(ctx, tournamentID)
	if err != nil {
		return nil, "", err
	}
	found, err = f.apply(t)
	return found, "in " + t.ID, err
}

func (f gameFilter) findFriendlies(ctx context.Context, c *club.Club) (found []rows.Game, err error) {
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
			found = append(found, rows.Of(g))
		}
	}
	return found, err
}

func (f gameFilter) apply(t *tournament.Tournament) (found []rows.Game, err error) {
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
			found = append(found, rows.InSection(s, g))
		}
	}
	return found, nil
}

// hasVenue reports whether a tournament is played in a hall, where games are known by their tables.
func hasVenue(ctx context.Context, c *club.Club, tournamentID string) bool {
	t, err := c.Heading(ctx, tournamentID)
	return err == nil && t.Venue != ""
}

func (a *app) printGames(found []rows.Game, format table.Format, withTables bool) error {
	const tableColumn = 3
	list := table.Table{Columns: []table.Column{
		{Header: "Game", Right: true}, {Header: "Section"}, {Header: "Round", Right: true}, {Header: "Table", Right: true},
		{Header: "Black"}, {Header: "White"}, {Header: "Result", Wrap: true},
	}}
	for _, r := range found {
		list.Add(number(orZero(r.ID)), orZero(r.Section), number(orZero(r.Round)), number(orZero(r.Table)), r.Black, r.White, r.Words)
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
