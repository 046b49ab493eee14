package solver

// prove is depth-first proof-number search (df-pn). It works on n until that is settled, or one of
// its numbers reaches its limit, which means that work is better spent elsewhere.
func (s *search[P]) prove(n *node[P], winLimit, lossLimit uint32) {
	nodesBefore := s.nodes
	children := s.enter(n)
	for i := range children {
		if children[i].isDrawn() {
			s.countAsDraw(&children[i])
		}
	}
	for {
		best, runnerUp := n.gather(children)
		if n.win >= winLimit || n.loss >= lossLimit || s.stopped {
			break
		}
		if s.repeats(best) || len(s.path) >= deepest {
			s.countAsDraw(best)
			continue
		}
		if s.table.recall(best); best.settled() { // by way of a sibling
			continue
		}
		// Letting the best child run well past the runner-up saves switching between them
		// (Pawlewicz and Lew's 1+ε).
		s.prove(best, lossLimit-n.loss+best.win, min(winLimit, runnerUp+runnerUp/3+1))
	}
	s.leave()
	s.remember(n, nodesBefore)
}

// gather works out n's numbers from its children's: it wins if one child loses, and loses if all
// win. It returns the child that is nearest to losing, and the next child's number.
func (n *node[P]) gather(children []node[P]) (best *node[P], runnerUp uint32) {
	var sum uint64
	var longest uint8
	best, runnerUp = &children[0], never
	for i := range children {
		c := &children[i]
		sum += uint64(c.win)
		longest = max(longest, c.plies)
		switch {
		case c == best:
		case c.nearerToLosing(best.value):
			best, runnerUp = c, best.loss
		default:
			runnerUp = min(runnerUp, c.loss)
		}
	}
	switch {
	case best.loss == 0:
		n.settle(n.turn, longer(best.plies))
	case sum == 0:
		n.settle(n.turn.Opponent(), longer(longest))
	default:
		n.win, n.loss = best.loss, uint32(min(sum, never-1))
	}
	return best, runnerUp
}

func (s *search[P]) countAsDraw(n *node[P]) { n.settle(s.attacker.Opponent(), byDraw) }

// repeats reports whether a child of the path's last position is on the path already.
func (s *search[P]) repeats(child *node[P]) bool {
	for i := len(s.path) - 2; i >= 0; i -= 2 {
		if s.path[i] == child.position {
			return true
		}
	}
	return false
}
