package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

func (a *app) entrantByeCommand() *cobra.Command {
	var round int
	var half, full, cancel bool
	cmd := &cobra.Command{
		Use:     "bye HANDLE --round N",
		Short:   "Leave a player out of a Swiss round, for no points or half",
		Example: "  loatour entrant bye alder --round 3 --half\n  loatour entrant bye alder --round 3 --cancel",
		Args:    cobra.ExactArgs(1),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
			kind := tournament.ZeroBye
			switch {
			case half:
				kind = tournament.HalfBye
			case full:
				kind = tournament.FullBye
			case cancel:
				kind = ""
			}
			did, warnings, err := d.RequestBye(ctx, a.tournamentID, args[0], round, kind)
			a.warn(warnings)
			return did, err
		}),
	}
	positiveVar(cmd, &round, "round", "a round that is not yet paired")
	cmd.Flags().BoolVar(&half, "half", false, "score it as a draw")
	cmd.Flags().BoolVar(&full, "full", false, "score it as a win")
	cmd.Flags().BoolVar(&cancel, "cancel", false, "take the bye away again")
	cmd.MarkFlagsMutuallyExclusive("half", "full", "cancel")
	require(cmd, "round")
	return cmd
}

func (a *app) entrantForbidCommand() *cobra.Command {
	var rounds string
	cmd := &cobra.Command{
		Use:     "forbid HANDLE HANDLE",
		Short:   "Keep two players apart in a Swiss",
		Example: "  loatour entrant forbid alder birch\n  loatour entrant forbid alder cedar --rounds 1-3",
		Args:    cobra.ExactArgs(2),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (_ string, err error) {
			f := tournament.Forbidden{Players: [2]string(args)}
			if rounds != "" {
				if f.FirstRound, f.LastRound, err = parseRounds(rounds); err != nil {
					return "", err
				}
			}
			return d.Forbid(ctx, a.tournamentID, f)
		}),
	}
	cmd.Flags().StringVar(&rounds, "rounds", "", "only in a round or a `RANGE`, such as 2 or 1-3")
	return cmd
}

func parseRounds(s string) (first, last int, err error) {
	from, to, isRange := strings.Cut(s, "-")
	if !isRange {
		to = from
	}
	if (*positiveFlag)(&first).Set(from) != nil || (*positiveFlag)(&last).Set(to) != nil || last < first {
		return 0, 0, usagef("--rounds %s is not a round or a range such as 1-3", s)
	}
	return first, last, nil
}

func (a *app) entrantAllowCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "allow HANDLE HANDLE",
		Short:   "Let a forbidden pair meet again",
		Example: "  loatour entrant allow alder birch",
		Args:    cobra.ExactArgs(2),
		RunE: a.reporting(func(ctx context.Context, d *director.Director, args []string) (string, error) {
			return d.Allow(ctx, a.tournamentID, [2]string(args))
		}),
	}
}
