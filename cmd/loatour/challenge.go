package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
)

func (a *app) challengeCommand() *cobra.Command {
	terms := play.FriendlyTerms()
	var minutes, increment int
	var level engine.Level
	cmd := &cobra.Command{
		Use:   "challenge BLACK WHITE",
		Short: "Start a friendly game between two members",
		Long: `Start a friendly game between two members. It has a page on the site, counts in no standings,
and is unrated unless you say that both have agreed. Either player may be "computer".`,
		Example: `  loatour challenge alder birch
  loatour challenge alder computer --level 5
  loatour challenge alder birch --rated --variant gemma --days 3
  loatour challenge alder birch --minutes 5 --increment 3`,
		Args: cobra.ExactArgs(2),
		RunE: a.telling(func(ctx context.Context, c *club.Club, args []string) error {
			if minutes > 0 || increment != 0 {
				terms = terms.WithLiveClock(minutes, increment)
			}
			g, err := startFriendly(ctx, c, args, level, terms)
			switch {
			case err != nil:
				return err
			case a.json:
				return printJSON(a, []rows.Game{rows.Of(g)})
			}
			return a.done("", fmt.Sprintf("Game %d is a friendly between %s (Black) and %s (White): %s", g.ID, g.Black, g.White, g.Terms))
		}),
	}
	cmd.Flags().BoolVar(&terms.Rated, "rated", false, "count it in the ratings")
	addLevelFlag(cmd, &level, "the computer's level, from 1 to 8 (default 3)")
	addVariationFlags(cmd, &terms.Rules, "")
	positiveVar(cmd, &terms.Clock.DaysPerMove, "days", "the days for each move")
	positiveVar(cmd, &minutes, "minutes", "play it live, with so many minutes for each side")
	cmd.Flags().IntVar(&increment, "increment", 0, "the `SECONDS` that each move of a live game adds")
	cmd.MarkFlagsMutuallyExclusive("days", "minutes")
	cmd.MarkFlagsMutuallyExclusive("days", "increment")
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkRuleFlags(terms.Rules) }
	return cmd
}
