package engine

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/loatour/loatour/referee"
)

// deepener is a search that can be asked to look one ply further.
type deepener interface {
	deepen(depth int)
	bestScore() Score
	bestLine() []referee.Move
}

// deepening runs a search to greater and greater depths, within its limits.
type deepening struct {
	Limits
	game    *referee.Game
	choices []referee.Move
	started time.Time
	helped  atomic.Int64 // the nodes of the other threads
}

func newDeepening(g *referee.Game, l Limits) (*deepening, error) {
	d := &deepening{Limits: l, game: g, choices: slices.Clone(l.Only), started: time.Now()}
	if g.Verdict().Result != referee.Unfinished {
		return nil, ErrGameOver
	}
	for _, m := range d.choices {
		if _, legal := g.Position().After(m); !legal {
			return nil, fmt.Errorf("%s is not a legal move", m)
		}
	}
	if len(d.choices) == 0 {
		d.choices = g.Position().LegalMoves()
	}
	return d, nil
}

// meter returns one thread's share of the limits.
func (d *deepening) meter(ctx context.Context, threads int) meter {
	m := meter{ctx: ctx, budget: math.MaxInt64}
	if d.Nodes > 0 {
		m.budget = max(d.Nodes/int64(threads), 1)
	}
	m.nextCheck = min(checkInterval, m.budget) // however late it starts, a search sees a win or a threat
	if most := d.MostTime(); most > 0 {
		m.deadline = d.started.Add(most)
	}
	return m
}

func (d *deepening) run(search deepener, m *meter) Result {
	for depth := 1; ; depth++ {
		if search.deepen(depth); m.stopped {
			return d.result(search, depth-1, m)
		}
		if d.Progress != nil {
			d.Progress(d.result(search, depth, m))
		}
		if d.isEnough(depth, search.bestScore()) {
			return d.result(search, depth, m)
		}
	}
}

func (d *deepening) isEnough(depth int, score Score) bool {
	// Once the end is in sight, a search this much deeper is unlikely to have pruned a quicker one.
	if plies, forced := score.Plies(); forced && depth >= 3*(abs(plies)-1) {
		return true
	}
	if usual, _ := d.allowance(); usual > 0 && (len(d.choices) == 1 && d.Clock.Left > 0 || time.Since(d.started) > usual) {
		return true
	}
	return depth == d.Depth || depth == maxPly-1
}

func (d *deepening) result(search deepener, depth int, m *meter) Result {
	// The referee gives the moves their capture marks.
	played, _ := referee.Replay(d.game.Position(), search.bestLine(), d.game.Rules())
	line := played.Moves()
	return Result{Move: line[0], Score: search.bestScore(), Line: line, Depth: depth, Nodes: m.visited + d.helped.Load()}
}
