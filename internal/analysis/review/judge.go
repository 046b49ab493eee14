// Package review judges positions and the moves of a game: by proof where the solver finds one, and
// else by the engine's opinion. Its searches are bounded by nodes, so a game always gets the same
// review.
package review

import (
	"context"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/engine/solver"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// DefaultNodes is how many positions the engine looks at for each one that it judges.
const DefaultNodes = 40_000

const (
	// lopsided is the score from which a proof is worth looking for.
	lopsided = 250
	// greatestScore stands for a win that the engine sees and the solver has not proved.
	greatestScore = 1500
)

// Judge estimates positions under one set of rules. It is not safe for concurrent use.
type Judge struct {
	nodes  int64
	engine *engine.Engine
	solver *solver.Solver
}

// NewJudge makes a judge that looks at about so many nodes for each position.
func NewJudge(rules referee.Rules, nodes int64) *Judge {
	memoryMiB := int(min(1+nodes/2000, 128)) // for the engine, and again for the solver
	return &Judge{nodes, engine.New(engine.Options{MemoryMiB: memoryMiB}), solver.New(rules, memoryMiB)}
}

// Opinion is an estimate, with the play that it expects.
type Opinion struct {
	study.Estimate
	Line []referee.Move // empty if the game is over
}

// Position judges the last position of a game.
func (j *Judge) Position(ctx context.Context, g *referee.Game) (Opinion, error) {
	opinion, err := j.Estimate(ctx, g)
	if err != nil || max(opinion.Score, -opinion.Score) < lopsided {
		return opinion, err
	}
	// The solver's nodes are cheaper than the engine's.
	if solution := j.solver.Solve(ctx, g, solver.Limits{Nodes: 4 * j.nodes}); len(solution.Line) > 0 {
		opinion = Opinion{provedWin(solution, g.Position().Turn()), solution.Line}
	}
	return opinion, ctx.Err()
}

// Estimate is like Position, but asks only the engine.
func (j *Judge) Estimate(ctx context.Context, g *referee.Game) (Opinion, error) {
	if result := g.Verdict().Result; result != referee.Unfinished {
		return Opinion{Estimate: study.Estimate{Result: result}}, nil
	}
	found, err := j.engine.Search(ctx, g, engine.Limits{Nodes: j.nodes})
	if err != nil {
		return Opinion{}, err
	}
	score := min(max(int(found.Score), -greatestScore), greatestScore)
	if g.Position().Turn() == referee.White {
		score = -score
	}
	return Opinion{study.Estimate{Score: score}, found.Line}, ctx.Err()
}

func provedWin(solution solver.Solution, turn referee.Side) study.Estimate {
	plies := len(solution.Line)
	if solution.Result == referee.WinFor(turn) {
		plies++
	}
	return study.Estimate{Result: solution.Result, WinIn: max(plies/2, 1)}
}

// after judges the position that some moves lead to from a game's start.
func (j *Judge) after(ctx context.Context, g *referee.Game, moves []referee.Move) (Opinion, error) {
	line, err := referee.Replay(g.PositionAt(0), moves, g.Rules())
	if err != nil {
		return Opinion{}, err
	}
	return j.Position(ctx, line)
}
