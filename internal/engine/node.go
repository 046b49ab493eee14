package engine

import (
	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/engine/network"
)

// node is the search's working space for one ply of the line that it is looking at.
type node struct {
	sums network.Accumulator
	board.Position
	own, enemy outline

	ply        int
	arrival    board.Move // the move that led here
	captured   bool
	reversible int // plies since the last capture or null move, within which positions can recur

	threat     board.Move // by which the enemy would win if it were to move, or else a pass
	estimate   int
	killer     board.Move // the last move that refuted a sibling
	moves      moveList
	line       [maxPly]board.Move // the best play from here
	lineLength int

	parent, child *node
}

// outline is what is known of one side from its pieces alone. Most moves change only one side's.
type outline struct {
	links board.Links
	shape network.Shape
}

func outlineOf(pieces board.Bits) outline {
	return outline{board.LinksOf(pieces), network.ShapeOf(pieces)}
}

// play sets up the child for a move or a pass. That is enough to see whether the game is over; the
// rest waits for [searcher.study], which many nodes never need.
func (n *node) play(m board.Move) *node {
	c := n.child
	c.Position, c.arrival, c.captured = n.After(m), m, false
	c.own, c.reversible, c.lineLength = n.enemy, n.reversible+1, 0
	if c.Own != n.Enemy {
		c.own, c.captured, c.reversible = outlineOf(c.Own), true, 0
	}
	return c
}

// playNull gives the enemy two moves in a row.
func (n *node) playNull() *node {
	c := n.play(board.Move{})
	c.reversible = 0
	return c
}

func (n *node) isThreatened() bool { return !n.threat.IsPass() }

// adopt makes a move, and the child's line after it, the best play from here.
func (n *node) adopt(m board.Move) {
	n.line[0] = m
	n.lineLength = 1 + copy(n.line[1:], n.child.line[:n.child.lineLength])
}

// study finds the enemy's threat and, if there is none, the network's estimate.
func (s *searcher) study(n *node) {
	s.network.Move(&n.sums, &n.parent.sums, n.arrival, n.captured)
	n.enemy = outlineOf(n.Enemy)
	s.appraise(n)
}

func (s *searcher) appraise(n *node) {
	if n.threat, _ = n.Passed().WinningMove(n.enemy.links, s.bothConnectedDraws); n.isThreatened() {
		n.estimate = -infinite
		return
	}
	n.estimate = min(max(s.network.Value(&n.sums, n.own.shape, n.enemy.shape), -mostEstimate), mostEstimate)
}

// outcome gives the score of a game that has ended here, or that the side to move can end by
// winning. The side that has just moved did not win: its own turn would have shown that.
func (s *searcher) outcome(n *node) (score int, over bool) {
	if n.captured && n.Own.Connected() {
		if n.Enemy.Connected() {
			return draw, true
		}
		return won - n.ply, true
	}
	if m, wins := n.WinningMove(n.own.links, s.bothConnectedDraws); wins {
		n.line[0], n.lineLength = m, 1
		return won - n.ply - 1, true
	}
	return draw, n.reversible >= 4 && s.repeats(n)
}

// repeats reports whether a position counts as drawn by repetition. Within the line being searched
// one recurrence is enough, as the side that chose it can choose it again.
func (s *searcher) repeats(n *node) bool {
	times := 1
	for back := 4; back <= n.reversible; back += 2 {
		switch ply := n.ply - back; {
		case ply >= 0 && s.nodes[ply].Position == n.Position:
			return true
		case ply < 0 && s.past[len(s.past)+ply] == n.Position:
			times++
		}
	}
	return times > 1 && times >= s.rules.Repetition
}
