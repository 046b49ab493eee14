package referee_test

import (
	"maps"
	"slices"

	"github.com/loatour/loatour/referee"
)

func (n naive) squaresOf(side referee.Side) map[point]bool {
	squares := map[point]bool{}
	for p, owner := range n.pieces {
		if owner == side {
			squares[p] = true
		}
	}
	return squares
}

// groups counts the groups that squares make when they touch in the given directions.
func groups(squares map[point]bool, touching []point) (count int) {
	seen := map[point]bool{}
	var visit func(point)
	visit = func(p point) {
		if squares[p] && !seen[p] {
			seen[p] = true
			for _, d := range touching {
				visit(p.step(d, 1))
			}
		}
	}
	for p := range squares {
		if !seen[p] {
			count++
			visit(p)
		}
	}
	return count
}

// enclosed counts the groups of other squares that the pieces cut off from the rim round the board.
func enclosed(pieces map[point]bool, size int) int {
	others := map[point]bool{}
	for i := range (size + 2) * (size + 2) {
		if p := (point{i%(size+2) - 1, i/(size+2) - 1}); !pieces[p] {
			others[p] = true
		}
	}
	return groups(others, []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) - 1
}

// walksOn reports whether a walk that has come to a square can go on to all the unvisited ones.
func walksOn(from point, unvisited map[point]bool) bool {
	delete(unvisited, from)
	defer func() { unvisited[from] = true }()
	return len(unvisited) == 0 || slices.ContainsFunc(directions, func(d point) bool {
		return unvisited[from.step(d, 1)] && walksOn(from.step(d, 1), unvisited)
	})
}

func (n naive) hasWon(side referee.Side) bool {
	squares := n.squaresOf(side)
	switch {
	case n.drops > 1, n.drops == 1 && side != n.turn:
		return false
	case n.variant == referee.Euler:
		return groups(squares, directions)-enclosed(squares, n.size) <= 1
	case n.variant == referee.Hamilton && groups(squares, directions) == 1:
		return slices.ContainsFunc(slices.Collect(maps.Keys(squares)), func(p point) bool { return walksOn(p, squares) })
	}
	return groups(squares, directions) == 1
}

// stuck reports whether the side to move has no move, neither now nor with its other army.
func (n naive) stuck() bool { return len(n.moves()) == 0 && len(n.passed().passed().moves()) == 0 }

func (n naive) verdict(rules referee.Rules) (referee.Result, referee.Reason) {
	mover := n.turn.Opponent()
	var joined []referee.Side
	reason := referee.ByConnection
	for _, side := range []referee.Side{mover, n.turn} {
		if n.hasWon(side) {
			if joined = append(joined, side); len(n.squaresOf(side)) == 1 {
				reason = referee.ByLastPiece
			}
		}
	}
	switch {
	case len(joined) == 2 && rules.Simultaneous == referee.SimultaneousDraw:
		return referee.Draw, referee.BySimultaneous
	case len(joined) == 2:
		return referee.WinFor(mover), referee.BySimultaneous
	case len(joined) == 1:
		return referee.WinFor(joined[0]), reason
	case !n.stuck():
	case rules.Blocked == referee.BlockedLoss:
		return referee.WinFor(mover), referee.ByBlocked
	case rules.Blocked == referee.BlockedDraw, n.drops == 0 && n.passed().stuck():
		return referee.Draw, referee.ByBlocked
	}
	return referee.Unfinished, ""
}
