package referee_test

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
)

// naive is the game a second time, written to be obvious: maps of squares, and a walk for each rule.
type naive struct {
	variant       referee.Variant
	size          int
	pieces        map[point]referee.Side
	holes, second map[point]bool
	turn          referee.Side
	secondsTurn   bool
	drops         int
}

type point struct{ file, rank int }

var directions = []point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

func (p point) step(d point, n int) point { return point{p.file + n*d.file, p.rank + n*d.rank} }
func (p point) square() referee.Square    { return referee.SquareAt(p.file, p.rank) }
func (p point) String() string            { return string(rune('a'+p.file)) + strconv.Itoa(p.rank+1) }

func emptyNaive(variant referee.Variant, size int) naive {
	return naive{variant: variant, size: size, pieces: map[point]referee.Side{}, holes: map[point]bool{}, second: map[point]bool{}}
}

func naiveStart(variant referee.Variant, size int) naive {
	n, last := emptyNaive(variant, size), size-1
	for i := 1; i < last; i++ {
		bottom, top, left, right := point{i, 0}, point{i, last}, point{0, i}, point{last, i}
		sides := [4]referee.Side{referee.Black, referee.Black, referee.White, referee.White}
		if variant == referee.ScrambledEggs || variant == referee.Parachute {
			odd := referee.Side(i % 2)
			sides = [4]referee.Side{odd.Opponent(), odd, odd, odd.Opponent()}
		}
		for edge, p := range [4]point{bottom, top, left, right} {
			if (variant != referee.Quick || i > 1 && i < 6) && (variant != referee.Parachute || edge >= 2) {
				n.pieces[p], n.second[p] = sides[edge], n.hasArmies() && (p == top || p == right)
			}
		}
	}
	if variant == referee.Parachute {
		n.drops = 12
	}
	return n
}

func (n naive) hasArmies() bool {
	return n.variant == referee.Ambidextrous || n.variant == referee.FourHanded
}

func (n naive) swallows(p point) bool { return n.variant == referee.BlackHole && p == point{4, 4} }

func (n naive) holds(p point, side referee.Side) bool {
	owner, occupied := n.pieces[p]
	return occupied && owner == side
}

func (n naive) clone() naive {
	n.pieces, n.holes, n.second = maps.Clone(n.pieces), maps.Clone(n.holes), maps.Clone(n.second)
	return n
}

// moves maps the name of each move of a piece to the board after it, before any drop.
func (n naive) moves() map[string]func() naive {
	moves := map[string]func() naive{}
	for from, side := range n.pieces {
		if side != n.turn || n.second[from] != n.secondsTurn {
			continue
		}
		before := len(moves)
		for _, d := range directions {
			if to, ok := n.slide(from, d); ok {
				mark := map[bool]string{false: "-", true: "x"}[n.holds(to, side.Opponent())]
				moves[from.String()+mark+to.String()] = func() naive { return n.lift(from).land(to) }
			}
		}
		if n.variant == referee.Gemma && len(moves) == before {
			moves[from.String()+"-out"] = func() naive { return n.lift(from) }
		}
	}
	return moves
}

func (n naive) lift(from point) naive {
	n = n.clone()
	delete(n.pieces, from)
	n.holes[from], n.second[from] = n.variant == referee.Gemma, false
	return n
}

func (n naive) land(to point) naive {
	if !n.swallows(to) {
		n.pieces[to], n.second[to] = n.turn, n.secondsTurn
	}
	return n
}

func (n naive) slide(from, d point) (point, bool) {
	distance := 0
	for i := -n.size; i <= n.size; i++ {
		if _, occupied := n.pieces[from.step(d, i)]; occupied {
			distance++
		}
	}
	for i := 1; i < distance; i++ {
		if n.holds(from.step(d, i), n.turn.Opponent()) {
			return from, false
		}
	}
	to := from.step(d, distance)
	return to, min(to.file, to.rank) >= 0 && max(to.file, to.rank) < n.size && !n.holds(to, n.turn) && !n.holes[to]
}

// turns maps the name of each whole turn to the position after it.
func (n naive) turns() map[string]func() naive {
	moves, turns := n.moves(), map[string]func() naive{}
	if len(moves) == 0 {
		moves["pass"] = n.clone
	}
	for name, play := range moves {
		if n.drops == 0 {
			turns[name] = func() naive { return play().passed() }
			continue
		}
		moved := play()
		for i := range n.size * n.size {
			if p := (point{i % n.size, i / n.size}); !moved.holds(p, referee.Black) && !moved.holds(p, referee.White) {
				turns[name+"@"+p.String()] = func() naive { return moved.dropOn(p).passed() }
			}
		}
	}
	return turns
}

func (n naive) dropOn(p point) naive {
	n = n.clone()
	n.pieces[p] = n.turn.Opponent()
	n.drops--
	return n
}

func (n naive) passed() naive {
	n.secondsTurn = n.hasArmies() && n.secondsTurn != (n.turn == referee.White)
	n.turn = n.turn.Opponent()
	return n
}

func (n naive) fen() string {
	var ranks []string
	for rank := n.size - 1; rank >= 0; rank-- {
		var row string
		for file := range n.size {
			p := point{file, rank}
			if side, occupied := n.pieces[p]; occupied {
				row += string(map[bool]string{false: "Ll", true: "Mm"}[n.second[p]][side])
			} else {
				row += map[bool]string{false: ".", true: "*"}[n.holes[p]]
			}
		}
		for run := n.size; run > 0; run-- {
			row = strings.ReplaceAll(row, strings.Repeat(".", run), strconv.Itoa(run))
		}
		ranks = append(ranks, row)
	}
	phase := "-"
	if n.hasArmies() {
		phase = map[bool]string{false: "1", true: "2"}[n.secondsTurn]
	} else if n.drops > 0 {
		phase = strconv.Itoa(n.drops)
	}
	return fmt.Sprintf("%s %c %s - 0 1", strings.Join(ranks, "/"), "wb"[n.turn], phase)
}

func (n naive) position(t *testing.T) referee.Position {
	t.Helper()
	return positionOf(t, n.variant, n.fen())
}
