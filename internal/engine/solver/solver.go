// Package solver proves who wins a position, by depth-first proof-number search in bounded memory,
// and finds quickest wins by exhaustive search. Nothing in it prunes on an estimate: estimates only
// choose what is searched first.
package solver

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/engine/proof"
	"github.com/loatour/loatour/referee"
)

// DefaultMemoryMiB is the memory of a solver that is given no figure.
const DefaultMemoryMiB = 256

// Solver searches the positions of one game, or of games under the same rules, and remembers what
// it has proved. Given the same questions in the same order, with no limit of time, it gives the
// same answers. It is not safe for concurrent use.
type Solver struct {
	rules       referee.Rules
	bytes       int
	search      searcher // made for the first position
	onBitboards bool
}

// searcher hides the type of position that a search uses.
type searcher interface {
	solve(ctx context.Context, g *referee.Game, limits Limits) Solution
	whoWins(ctx context.Context, p referee.Position, nodes int64) (referee.Side, bool)
	hasWin(ctx context.Context, p referee.Position, side referee.Side, plies int) bool
	bestMoves(ctx context.Context, p referee.Position, side referee.Side, plies int) []referee.Move
}

// Limits bound a search. A zero field sets no bound.
type Limits struct {
	// Nodes bounds the positions looked at in the search for a result. Writing out a result that has
	// been found takes a few more.
	Nodes int64
	Time  time.Duration
	// Shortest spends all that the limits leave on finding the shortest win. Without it, a brief
	// effort finds those of up to seven plies, and most of nine.
	Shortest bool
	// Proof asks for the proof of the result.
	Proof bool
	// Progress, if set, is called many times a second.
	Progress func(nodes int64)
}

// Solution is what a search has proved.
type Solution struct {
	// Result is [referee.Unfinished] if nothing was proved. A draw means that neither side can
	// force a win.
	Result referee.Result
	// Line is the win against the longest defence found. No defence lasts longer against the
	// winner's play.
	Line []referee.Move
	// Shortest says that no play wins more quickly.
	Shortest bool
	Nodes    int64
	Proof    *proof.Proof // if it was asked for, and there is a result
}

// New makes a solver whose table stays within so many MiB; 0 stands for the default.
func New(rules referee.Rules, memoryMiB int) *Solver {
	if memoryMiB == 0 {
		memoryMiB = DefaultMemoryMiB
	}
	return &Solver{rules: rules, bytes: memoryMiB << 20}
}

// Solve looks for the result of a game's last position. A line in which the loser could claim a
// repetition, counting the positions that the game has been through, is no win. A search that is
// cancelled, or reaches a limit, proves nothing.
func (s *Solver) Solve(ctx context.Context, g *referee.Game, limits Limits) Solution {
	return s.searchFor(g.Position()).solve(ctx, g, limits)
}

// Winner is like Solve for a position with no history, but stops as soon as it knows who wins. It
// reports false for a draw too.
func (s *Solver) Winner(ctx context.Context, p referee.Position, nodes int64) (winner referee.Side, found bool) {
	return s.searchFor(p).whoWins(ctx, p, nodes)
}

// WinsWithin reports whether a side can force a win in so many plies from a position with no
// history. It tries every line, so each two plies take some 20 times as long. Once ctx has ended,
// it finds no win.
func (s *Solver) WinsWithin(ctx context.Context, p referee.Position, side referee.Side, plies int) bool {
	return s.searchFor(p).hasWin(ctx, p, side, min(plies, deepest))
}

// BestLine is like WinsWithin, but returns the quickest win against the longest defence. It is
// empty if there is none, or the game is over.
func (s *Solver) BestLine(ctx context.Context, p referee.Position, side referee.Side, plies int) []referee.Move {
	return s.searchFor(p).bestMoves(ctx, p, side, min(plies, deepest))
}

// searchFor starts afresh if a position is of another kind than the last. One game can have both:
// bitboards describe Parachute only after its drops.
func (s *Solver) searchFor(p referee.Position) searcher {
	_, fits := bridge.Board(p)
	if s.search != nil && fits == s.onBitboards {
		return s.search
	}
	if s.onBitboards = fits; fits {
		s.search = newSearch(newBitboards(s.rules), s.rules, s.bytes)
	} else {
		s.search = newSearch(&refereed{rules: s.rules}, s.rules, s.bytes)
	}
	return s.search
}
