package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/study"
)

func (a *app) adjudicateCommand() *cobra.Command {
	id, nodes := 0, analysis.AdjudicationNodes
	cmd := &cobra.Command{
		Use:   "adjudicate GAME",
		Short: "Rule on an unfinished game, if its result can be proved",
		Long: `Rule on an unfinished game, if the solver can prove its result and the referee accepts the proof.
The players are told the winning line, and the game's page shows it. 'loatour reopen' undoes it.

Without a proof nothing changes: it prints the engine's estimate, and exits with 1.`,
		Example: "  loatour adjudicate 17\n  loatour adjudicate 17 --nodes 200000000",
		Args:    gameArgs(1, &id),
		RunE: a.telling(func(ctx context.Context, c *club.Club, _ []string) error {
			return a.adjudicate(ctx, c, id, int64(nodes))
		}),
	}
	positiveVar(cmd, &nodes, "nodes", "give up after looking at N positions")
	return cmd
}

func (a *app) adjudicate(ctx context.Context, c *club.Club, id int, nodes int64) error {
	report, finish := a.solvingMeter()
	g, err := analysis.Adjudicate(ctx, c, id, nodes, report)
	finish()
	if unproved, ok := errors.AsType[*analysis.UnprovedError](err); ok {
		return withEstimate(unproved)
	}
	if err != nil {
		return err
	}
	return a.reportAmended(ctx, c, g, wrap("Reason: "+g.Ruling().Note))
}

func withEstimate(e *analysis.UnprovedError) error {
	const pliesShown = 6
	g, line := e.Game, e.Opinion.Line[:min(pliesShown, len(e.Opinion.Line))]
	return problem.New("%v\nThe engine's estimate for %s (Black) v %s (White), which is no proof: %s, expecting %s",
		e, g.Black, g.White, e.Opinion.Estimate, study.Numbered(g.Board.PositionAt(0), len(g.Moves), study.Words(line))).
		WithHint("search further with --nodes %d, or rule yourself with 'loatour result %d black|white|draw --reason TEXT'", 10*e.Nodes, g.ID)
}
