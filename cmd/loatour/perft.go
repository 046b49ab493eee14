package main

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee"
)

func (a *app) perftCommand() *cobra.Command {
	var fen string
	rules := referee.DefaultRules()
	cmd := &cobra.Command{
		Use:   "perft DEPTH",
		Short: "Count the move sequences of a given length",
		Long: `Count the move sequences of a given length, to compare the referee with another program.

A sequence stops at a won position, a forced pass is a move, and repetition is ignored.
Each further ply takes about 35 times as long.`,
		Example: `  loatour perft 5
  loatour perft 4 --variant gemma
  loatour perft 4 --size 10
  loatour perft 3 --position "1LLL4/8/l1LL1l2/2lLLl2/l1LL1l2/2ll1l2/2l2l2/8 w - - 0 1"`,
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error { return checkRuleFlags(rules) },
		RunE: func(cmd *cobra.Command, args []string) error {
			const deepest = 12 // the count for the standard start overflows soon after
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > deepest {
				return usagef("DEPTH must be a number from 0 to %d, not %q", deepest, args[0])
			}
			start := rules.Start()
			if cmd.Flags().Changed("position") {
				if start, err = rules.ParseFEN(fen); err != nil {
					return problem.New("--position: %v", err).WithHint("the %s start is %s", rules.Variant, rules.Start().FEN())
				}
			}
			return a.perft(cmd.Context(), start, depth)
		},
	}
	cmd.Flags().StringVar(&fen, "position", "", "start from this `FEN`")
	addVariationFlags(cmd, &rules, "")
	return cmd
}

func (a *app) perft(ctx context.Context, start referee.Position, depth int) error {
	type row struct {
		Position string `json:"position"`
		Depth    int    `json:"depth"`
		Count    uint64 `json:"count"`
	}
	counted := make(chan uint64, 1) // counting apart lets an interrupt end the wait
	go func() { counted <- start.Perft(depth) }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case count := <-counted:
		if a.json {
			return printJSON(a, []row{{start.FEN(), depth, count}})
		}
		a.printf("%d", count)
		return nil
	}
}
