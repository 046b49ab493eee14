package solver

import "github.com/loatour/loatour/referee"

// strategy says where play goes from each position of a proof. A win in one move needs no entry.
type strategy[P comparable] map[placed[P]]step[P]

// step is the proving side's move, or the other side's longest defence.
type step[P comparable] struct {
	to    P
	plies int // how long the win takes at most
}

// gatherWin adds to plan how a side wins from n, which it is known to do within so many plies, and
// returns how many it takes. What the table has forgotten is searched again, within the same
// bound, so that every step leads nearer to the end. The result means nothing once stopped.
func (s *search[P]) gatherWin(plan strategy[P], winner referee.Side, n *node[P], bound int) int {
	if !n.wonBy(winner, bound) {
		s.quickest(winner, n, bound)
	}
	if s.stopped || n.over() || n.turn == winner && n.plies == 1 {
		return int(n.plies)
	}
	bound = int(n.plies)
	if known, ok := plan[n.placed()]; ok && known.plies <= bound {
		return known.plies
	}
	children := s.enter(n)
	defer s.leave()
	if n.turn == winner {
		children = s.winningChild(children, winner, bound-1)
	}
	var longest step[P]
	for i := range children {
		if plies := 1 + s.gatherWin(plan, winner, &children[i], bound-1); plies > longest.plies {
			longest = step[P]{children[i].position, plies}
		}
	}
	plan[n.placed()] = longest
	return longest.plies
}

// winningChild narrows children to one that wins within the bound, or to none if stopped.
func (s *search[P]) winningChild(children []node[P], winner referee.Side, bound int) []node[P] {
	for plies := 0; !s.stopped; plies++ {
		if bringBestForward(children); children[0].wonBy(winner, bound) {
			return children[:1]
		}
		s.findChild(children, winner, min(plies, bound), true)
	}
	return nil
}

// gatherHold adds to plan how the defender keeps the attacker from ever winning from n. It fails if
// the table's draws, which may rest on repetitions along other paths, do not stand up.
func (s *search[P]) gatherHold(plan strategy[P], root node[P], room int) bool {
	seen := map[placed[P]]bool{root.placed(): true}
	for open := []node[P]{root}; len(open) > 0; {
		n := open[len(open)-1]
		open = open[:len(open)-1]
		children := s.enter(&n)
		if n.turn != s.attacker {
			children = s.holdingChild(children, seen)
		}
		s.leave()
		if len(children) == 0 || s.stopped {
			return false
		}
		if n.turn != s.attacker {
			plan[n.placed()] = step[P]{to: children[0].position}
		}
		for _, c := range children {
			if c.wonBy(s.attacker, byDraw) {
				s.prove(&n, never, never) // so that the next attempt knows better
				return false
			}
			if !c.over() && !seen[c.placed()] {
				seen[c.placed()] = true
				open = append(open, c)
			}
		}
		if len(seen) > room {
			s.stopped = true
		}
	}
	return true
}

// holdingChild narrows children to the defender's best: one that the plan covers already, if any.
func (s *search[P]) holdingChild(children []node[P], seen map[placed[P]]bool) []node[P] {
	for i, c := range children {
		if c.isDrawn() || seen[c.placed()] && !c.wonBy(s.attacker, byDraw) {
			return children[i : i+1]
		}
	}
	for !s.stopped {
		if bringBestForward(children); children[0].settled() {
			return children[:1]
		}
		s.prove(&children[0], never, 2*min(children[0].loss, never/2))
	}
	return nil
}
