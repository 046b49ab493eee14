package solver

import "github.com/loatour/loatour/referee"

// winsWithin reports whether a side can force a win from n in so many plies, by trying every
// line. If the budget runs out, false means nothing.
//
// A quickest win never repeats a position, so repetition plays no part here.
func (s *search[P]) winsWithin(side referee.Side, n *node[P], plies int) bool {
	switch {
	case n.wonBy(side, plies):
		return true
	case n.notWonBy(side, plies):
		return false
	case n.turn == side && !s.mayWin(n.position, plies), n.turn != side && !s.mayLose(n.position, plies):
		s.spend(plies)
		return false
	}
	nodesBefore := s.nodes
	// One move is enough for the winner to succeed, and for the loser to escape.
	attacks := n.turn == side
	found := s.findChild(s.enter(n), side, plies-1, attacks) != nil
	won := found == attacks
	s.leave()
	switch {
	case s.stopped:
		return false
	case won:
		n.settle(side, uint8(plies))
	default:
		n.ruleOut(side, plies)
	}
	s.remember(n, nodesBefore)
	return won
}

// findChild returns a child for which winsWithin gives the wanted answer, or nil. It tries those that
// are known first, and then those that look best for the side that chooses.
func (s *search[P]) findChild(children []node[P], side referee.Side, plies int, want bool) *node[P] {
	for i := range children {
		if c := &children[i]; want && c.wonBy(side, plies) || !want && c.notWonBy(side, plies) {
			return c
		}
	}
	for i := 0; i < len(children) && !s.stopped; i++ {
		bringBestForward(children[i:])
		if s.winsWithin(side, &children[i], plies) == want && !s.stopped {
			return &children[i]
		}
	}
	return nil
}

func bringBestForward[P comparable](children []node[P]) {
	best := 0
	for i := range children {
		if children[i].nearerToLosing(children[best].value) {
			best = i
		}
	}
	children[0], children[best] = children[best], children[0]
}

// quickest returns the length of a side's quickest win from n, if there is one within the limit.
func (s *search[P]) quickest(side referee.Side, n *node[P], limit int) (plies int, found bool) {
	// Nearly every win ends with the winner's own move, so the other lengths are tried last.
	first := 0
	if n.turn == side {
		first = 1
	}
	for plies := first; plies <= limit+1 && !s.stopped; plies += 2 {
		if plies := min(plies, limit); s.winsWithin(side, n, plies) {
			if plies > 0 && s.winsWithin(side, n, plies-1) {
				plies--
			}
			return plies, !s.stopped
		}
	}
	return 0, false
}

// bestLine returns the positions of a win whose quickest length is known, with the best play of
// both sides. It is cut short if the budget runs out.
func (s *search[P]) bestLine(winner referee.Side, n node[P], plies int) []P {
	var line []P
	for ; plies > 0; plies-- {
		children := s.enter(&n)
		var next *node[P]
		if n.turn == winner {
			next = s.findChild(children, winner, plies-1, true)
		} else {
			next = s.findChild(children, winner, plies-2, false)
		}
		s.leave()
		if next == nil {
			break
		}
		n = *next
		line = append(line, n.position)
	}
	return line
}
