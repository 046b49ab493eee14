package solver

import "time"

const (
	// A brief effort tries every line of up to briefPlies. After an easy proof, which suggests a
	// short win, it goes one move further.
	briefPlies = 7
	easyNodes  = 40_000
	// briefNodes bounds it where the search is slow, as in the variations.
	briefNodes = 500_000
)

// shorten looks for the quickest win from a root that is won, and returns its line.
func (s *search[P]) shorten(root *node[P], thorough bool) (line []P, found bool) {
	longest := int(root.plies)
	if !thorough {
		if longest > briefPlies+2 && s.nodes > easyNodes {
			longest = briefPlies
		}
		longest = min(longest, briefPlies+2)
		s.allow(min(s.limit, s.nodes+briefNodes))
	}
	winner := root.winner()
	plies, found := s.quickest(winner, root, longest)
	if !found {
		return nil, false
	}
	root.ruleOut(winner, max(plies-1, 0))
	s.overrun()
	line = s.bestLine(winner, *root, plies)
	return line, len(line) == plies
}

// overrun lets a result that is in hand be written out beyond the limits, though not without end.
func (s *search[P]) overrun() {
	s.deadline = time.Time{}
	s.allow(2*s.nodes + briefNodes)
}
