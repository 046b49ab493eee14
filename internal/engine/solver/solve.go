package solver

import (
	"context"
	"maps"
	"math"
	"time"

	"github.com/loatour/loatour/internal/engine/proof"
	"github.com/loatour/loatour/referee"
)

func (s *search[P]) solve(ctx context.Context, g *referee.Game, limits Limits) Solution {
	s.begin(ctx, limits, s.claimableIn(g))
	root := s.root(g.Position())
	var solution Solution
	var plan strategy[P]
	switch {
	case g.CanClaimRepetition() || root.isDrawn():
		solution.Result = referee.Draw
	case s.findWin(&root):
		solution, plan = s.explainWin(g.Position(), root, limits)
	default:
		solution, plan = s.findDraw(g.Position(), root, limits)
	}
	if limits.Proof && solution.Result != referee.Unfinished {
		solution.Proof = s.proofOf(g, solution.Result, plan)
	}
	solution.Nodes = s.nodes
	return solution
}

func (s *search[P]) whoWins(ctx context.Context, p referee.Position, nodes int64) (referee.Side, bool) {
	s.begin(ctx, Limits{Nodes: nodes}, nil)
	root := s.root(p)
	found := !root.isDrawn() && s.findWin(&root)
	return root.winner(), found
}

func (s *search[P]) hasWin(ctx context.Context, p referee.Position, side referee.Side, plies int) bool {
	s.begin(ctx, Limits{}, nil)
	root := s.root(p)
	return s.winsWithin(side, &root, plies)
}

func (s *search[P]) bestMoves(ctx context.Context, p referee.Position, side referee.Side, plies int) []referee.Move {
	s.begin(ctx, Limits{}, nil)
	root := s.root(p)
	plies, found := s.quickest(side, &root, plies)
	if !found {
		return nil
	}
	return s.movesAlong(p, s.bestLine(side, root, plies), side)
}

func (s *search[P]) begin(ctx context.Context, limits Limits, claimable map[placed[P]]bool) {
	if !maps.Equal(claimable, s.claimable) {
		s.table.forget(func(value) bool { return true })
		s.claimable = claimable
	}
	s.budget = budget{ctx: ctx, progress: limits.Progress}
	if limits.Time > 0 {
		s.deadline = time.Now().Add(limits.Time)
	}
	if limits.Nodes == 0 {
		limits.Nodes = math.MaxInt64
	}
	s.allow(limits.Nodes)
}

func (s *search[P]) claimableIn(g *referee.Game) map[placed[P]]bool {
	claimable := map[placed[P]]bool{}
	for p := range proof.Claimable(g) {
		if p != g.Position() { // no win comes back to where it began
			claimable[placed[P]{s.convert(p), p.Turn()}] = true
		}
	}
	return claimable
}

func (s *search[P]) root(p referee.Position) node[P] {
	n := node[P]{position: s.convert(p), value: valueOf(s.rules, p)}
	n.turn = p.Turn()
	if !n.over() {
		s.table.recall(&n)
	}
	return n
}

// findWin reports whether it could prove a win for either side. One search looks for both, and a
// second is needed only if the first was content with a draw for the side that can win.
func (s *search[P]) findWin(root *node[P]) bool {
	if !root.settled() {
		s.attacker = root.turn
		s.prove(root, never, never)
	}
	for tries := 0; tries < 2 && root.settled() && !root.proved() && !s.stopped; tries++ {
		s.attackWith(root.winner(), root)
	}
	return root.proved()
}

// attackWith searches afresh, but for what is proved, with draws counted against a side.
func (s *search[P]) attackWith(side referee.Side, root *node[P]) {
	s.attacker = side
	s.table.forget(func(v value) bool { return v.settled() && !v.proved() })
	s.prove(root, never, never)
}

// findDraw looks for a way for each side never to lose. It may come upon a win instead.
func (s *search[P]) findDraw(p referee.Position, root node[P], limits Limits) (Solution, strategy[P]) {
	both := strategy[P]{}
	for _, side := range []referee.Side{referee.Black, referee.White} {
		for held := false; !held; {
			if s.stopped {
				return Solution{Result: referee.Unfinished}, nil
			}
			if s.attackWith(side, &root); root.proved() {
				return s.explainWin(p, root, limits)
			}
			plan := strategy[P]{}
			if held = !s.stopped && s.gatherHold(plan, root, s.table.capacity()/8); held {
				maps.Copy(both, plan)
			}
		}
	}
	return Solution{Result: referee.Draw}, both
}

// explainWin shortens a proved win, and finds its line.
func (s *search[P]) explainWin(p referee.Position, root node[P], limits Limits) (Solution, strategy[P]) {
	winner := root.winner()
	line, shortest := s.shorten(&root, limits.Shortest)
	plan := strategy[P]{}
	if !shortest || limits.Proof {
		s.overrun()
		s.gatherWin(plan, winner, &root, int(root.plies))
		if s.stopped {
			return Solution{Result: referee.Unfinished}, nil
		}
	}
	if !shortest {
		line = plan.line(root.placed())
	}
	moves := s.movesAlong(p, line, winner)
	return Solution{Result: referee.WinFor(winner), Line: moves, Shortest: root.notWonBy(winner, len(moves)-1)}, plan
}
