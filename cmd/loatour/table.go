package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/tournament"
)

func (a *app) tableCommand() *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:     "table",
		Short:   "Add a table to a round that is paired, or swap two players",
		Example: "  loatour table add hazel\n  loatour table swap alder birch",
	}, a.tableAddCommand(), a.tableSwapCommand())
}

func (a *app) tableAddCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "add HANDLE [OPPONENT]",
		Short: "Give a game to an entrant who has none in this Swiss round",
		Long: `Add a table to a Swiss's latest round, whatever results are in. The opponent is the player
with the bye, unless you name another who has no game. Neither keeps a bye for that round.

For somebody who has not entered yet, use 'loatour entrant add NAME --play-now'.`,
		Example: "  loatour table add hazel\n  loatour table add hazel rowan",
		Args:    cobra.RangeArgs(1, 2),
		RunE: a.telling(func(ctx context.Context, c *club.Club, args []string) error {
			args = append(args, "")
			return a.reportSeating(director.New(c).AddTable(ctx, a.tournamentID, args[0], args[1]))
		}),
	}
}

func (a *app) tableSwapCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "swap HANDLE HANDLE",
		Short: "Swap two players, or their colours, before they have played",
		Long: `Have two players change places in a Swiss's latest round. One of them may have the bye.
Two opponents change colours, also in a round robin. The games get new numbers.`,
		Example: "  loatour table swap alder birch",
		Args:    cobra.ExactArgs(2),
		RunE: a.telling(func(ctx context.Context, c *club.Club, args []string) error {
			return a.reportSeating(director.New(c).Swap(ctx, a.tournamentID, [2]string(args)))
		}),
	}
}

func (a *app) reportSeating(s director.Seating, err error) error {
	if err != nil {
		return err
	}
	a.warn(s.Warnings)
	if a.json {
		return printJSON(a, mapped(s.Games, func(g tournament.Game) rows.Game { return rows.InSection(s.Section, &g) }))
	}
	return a.done("", s.Summary...)
}

func (a *app) warn(warnings []string) {
	for _, warning := range warnings {
		a.notef("warning: %s", warning)
	}
}
