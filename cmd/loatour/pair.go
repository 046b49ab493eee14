package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/pairing"
)

func (a *app) pairCommand() *cobra.Command {
	var (
		request director.PairRequest
		games   []string
		explain bool
		round   int
		page    string
	)
	cmd := &cobra.Command{
		Use:   "pair",
		Short: "Pair the next Swiss round, a round robin, or the next stage",
		Long: `Pair the next Swiss round by FIDE's Dutch system, or a round robin's whole schedule by the
Berger tables. When a stage is complete, open the next. Black moves first, and is printed first.`,
		Example: `  loatour pair
  loatour pair --print round.html
  loatour pair --dry-run --explain
  loatour pair --explain --round 2
  loatour pair --game alder,birch --bye cedar`,
		Args: cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			if round != 0 {
				return a.explainPast(ctx, c, request.Section, round, explain)
			}
			for _, game := range games {
				black, white, ok := strings.Cut(game, ",")
				if !ok {
					return usagef("--game %s needs two handles and a comma, as in --game alder,birch", game)
				}
				request.Games = append(request.Games, pairing.Pair{Black: strings.TrimSpace(black), White: strings.TrimSpace(white)})
			}
			return a.pair(ctx, c, request, explain, page)
		}),
	}
	flags := cmd.Flags()
	flags.BoolVar(&request.DryRun, "dry-run", false, "show the pairing, and store nothing")
	flags.BoolVar(&explain, "explain", false, "say why each player is paired so")
	positiveVar(cmd, &round, "round", "with --explain: explain a past round, and pair nothing")
	flags.StringVar(&request.Section, "section", "", "only the section with this `NAME`")
	flags.BoolVar(&request.UnfinishedAsDraws, "unfinished-as-draws", false, "count open games as draws, for this pairing only")
	flags.StringArrayVar(&games, "game", nil, "set a Swiss game by hand, as `BLACK,WHITE`; may be repeated")
	flags.StringVar(&request.Bye, "bye", "", "give `HANDLE` the pairing bye")
	flags.BoolVar(&request.CheckedIn, "checked-in", false, "before round 1, withdraw those who have not checked in")
	flags.StringVar(&page, "print", "", "also write the round's pairings and result slips to an HTML `FILE`")
	cmd.MarkFlagsMutuallyExclusive("print", "dry-run")
	cmd.MarkFlagsMutuallyExclusive("print", "round")
	return cmd
}

func (a *app) pair(ctx context.Context, c *club.Club, request director.PairRequest, explain bool, page string) error {
	report, finish := a.progress("Pairing")
	request.Tournament, request.Progress = a.tournamentID, report
	paired, err := a.pairAndPrint(ctx, c, request, page)
	finish()
	if err != nil {
		return err
	}
	summaries := mapped(paired, func(p director.Pairing) string { return p.Summary() })
	inHall := page != "" || hasVenue(ctx, c, request.Tournament)
	if err := a.printPairings(paired, request.DryRun, explain, inHall); err != nil || a.json {
		return err
	}
	a.printf("")
	if request.DryRun {
		return a.done("loatour pair", append(summaries, "This was a dry run: nothing is stored")...)
	}
	if page != "" {
		summaries = append(summaries, "The pairings and slips to print are in "+page)
	}
	if inHall {
		return a.done("loatour results", summaries...)
	}
	return a.done(a.nextStep(ctx, c, request.Tournament, "loatour submit FILE..."), summaries...)
}

func (a *app) printPairings(paired []director.Pairing, dryRun, explain, withTables bool) error {
	var listed []rows.Game
	var notes []explanationRow
	for _, p := range paired {
		a.warn(p.Warnings)
		if explain && p.Explanation == nil {
			a.notef("note: a round robin follows FIDE's Berger tables, by start number")
		}
		for _, g := range p.Games {
			if dryRun {
				g.ID = 0
			}
			listed = append(listed, rows.InSection(p.Section, &g))
		}
		notes = append(notes, explanationRows(p.Section.Name, p.Explanation)...)
	}
	switch {
	case a.json && explain:
		return printJSON(a, notes)
	case a.json:
		return printJSON(a, listed)
	}
	if err := a.printGames(listed, table.Text, withTables); err != nil {
		return err
	}
	if explain {
		a.printExplanation(notes)
	}
	return nil
}

func (a *app) unpairCommand() *cobra.Command {
	var section string
	cmd := &cobra.Command{
		Use:     "unpair",
		Short:   "Take back pairings in which nothing has been played",
		Long:    "Take back the latest Swiss round, or a round robin's whole schedule. No move or result is ever discarded.",
		Example: "  loatour unpair",
		Args:    cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			summaries, err := director.New(c).Unpair(ctx, a.tournamentID, section)
			if err != nil {
				return err
			}
			return a.done("loatour pair", summaries...)
		}),
	}
	cmd.Flags().StringVar(&section, "section", "", "only the section with this `NAME`")
	return cmd
}
