package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func (a *app) standingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "standings",
		Short: "Rank the players by points and tie-breaks",
		Example: `  loatour standings
  loatour standings --round 3 --format markdown
  loatour standings --explain alder`,
		Args: cobra.NoArgs,
	}
	view := newStandingsView(cmd)
	section := cmd.Flags().String("section", "", "only the section with this `NAME`")
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
		_, sections, err := a.chosenSections(ctx, c, *section)
		if err != nil {
			return err
		}
		return a.showStandings(view, sections)
	})
	return cmd
}

// standingsView is the flags that the standings of a database and of a TRF share.
type standingsView struct {
	cmd       *cobra.Command
	format    *table.Format
	round     int
	explain   string
	tiebreaks tiebreakList
}

func newStandingsView(cmd *cobra.Command) *standingsView {
	v := &standingsView{cmd: cmd, format: tableFormatFlag(cmd)}
	cmd.Flags().IntVar(&v.round, "round", 0, "as they stood after round `N`")
	cmd.Flags().StringVar(&v.explain, "explain", "", "show the sums of the player with this `HANDLE`, term by term")
	cmd.Flags().Var(&v.tiebreaks, "tiebreaks", "rank by points and then by these, such as BH/C1,SB, in place of the event's own")
	return v
}

func (a *app) showStandings(v *standingsView, sections []tournament.Section) error {
	sections = v.tiebreaks.apply(sections)
	if v.cmd.Flags().Changed("round") {
		if err := rewind(sections, v.round); err != nil {
			return err
		}
	}
	switch {
	case v.cmd.Flags().Changed("explain"):
		return a.explainStandings(sections, v.explain, *v.format)
	case !a.json:
		return export.Standings(a.stdout, sections, export.Format(*v.format))
	}
	var rows []standingJSON
	for i := range sections {
		ranked, err := standings.Rank(&sections[i])
		if err != nil {
			return err
		}
		for _, row := range ranked {
			rows = append(rows, newStandingJSON(&sections[i], row))
		}
	}
	return printJSON(a, rows)
}

// rewind takes each section back to a round. One with fewer rounds stays as it is.
func rewind(sections []tournament.Section, round int) error {
	last := 0
	for i, s := range sections {
		last, sections[i] = max(last, s.Paired), *s.Through(round)
	}
	switch {
	case round < 1:
		return usagef("--round counts from 1")
	case last == 0 && slices.ContainsFunc(sections, func(s tournament.Section) bool { return len(s.Games) > 0 }):
		return problem.New("this event was imported from its records, and has no rounds").WithHint("leave out --round")
	case last == 0:
		return problem.New("no round has been paired yet").WithHint("leave out --round")
	case round > last:
		return problem.New("round %d has not been paired", round).WithHint("the latest is round %d", last)
	}
	return nil
}

type standingJSON struct {
	Section   *string                                   `json:"section"`
	Rank      int                                       `json:"rank"`
	Start     int                                       `json:"start"`
	Handle    string                                    `json:"handle"`
	Name      string                                    `json:"name"`
	Points    tournament.Points                         `json:"points"`
	Tiebreaks map[tournament.Tiebreak]tournament.Points `json:"tiebreaks"`
	Wins      int                                       `json:"wins"`
	Draws     int                                       `json:"draws"`
	Losses    int                                       `json:"losses"`
	Status    string                                    `json:"status"`
	Annulled  bool                                      `json:"annulled"`
}

func newStandingJSON(s *tournament.Section, row standings.Row) standingJSON {
	tiebreaks := map[tournament.Tiebreak]tournament.Points{}
	for i, t := range slices.Backward(s.Format.Tiebreaks) { // so that one listed twice has its first value
		tiebreaks[t] = row.Tiebreaks[i]
	}
	return standingJSON{
		Section: orNull(s.Name), Rank: row.Rank, Start: row.Player.Start, Handle: row.Player.Handle, Name: row.Player.Name,
		Points: row.Points, Tiebreaks: tiebreaks, Wins: row.Wins, Draws: row.Draws, Losses: row.Losses,
		Status: row.Player.Status.String(), Annulled: row.Annulled,
	}
}

// chosenSections returns the tournament's sections in stage order, or just the one that is named.
func (a *app) chosenSections(ctx context.Context, c *club.Club, name string) (*tournament.Tournament, []tournament.Section, error) {
	t, sections, err := c.Sections(ctx, a.tournamentID)
	if err != nil || name == "" {
		return t, sections, err
	}
	s, err := director.FindSection(sections, name)
	if err != nil {
		return nil, nil, err
	}
	return t, []tournament.Section{*s}, nil
}
