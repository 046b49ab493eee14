package record

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/referee"
)

// The search for a slip is bounded, so that a file of bad games costs about as much as good ones.
const (
	slipLookBack     = 40  // plies before the illegal one
	slipStepsPerPly  = 400 // moves tried, for each ply of the record
	slipMostSwapSpan = 2   // a move changes places with the next, or with its side's next
)

// slipSearch tries small changes to a record's moves.
type slipSearch struct {
	*replay
	moves []referee.Move
	steps int
	found []string
}

// findSlip describes the small change that makes the whole game legal, if there is exactly one.
// It blames an earlier move only if no change to the illegal one will do.
func (p *replay) findSlip() string {
	s := slipSearch{replay: p, steps: slipStepsPerPly * len(p.entries)}
	for _, e := range p.entries {
		if !e.whole() {
			return ""
		}
		s.moves = append(s.moves, e.move)
	}
	failed := len(p.plies)
	s.tryOtherSquares(failed)
	for span := 1; span <= slipMostSwapSpan; span++ {
		s.trySwap(failed, failed+span)
		s.trySwap(failed-span, failed)
	}
	if len(s.found) == 0 {
		for i := failed - 1; i >= max(0, failed-slipLookBack) && len(s.found) < 2; i-- {
			s.tryOtherSquares(i)
			s.trySwap(i-slipMostSwapSpan, i)
		}
	}
	if len(s.found) != 1 || s.steps < 0 {
		return ""
	}
	return s.found[0]
}

// tryOtherSquares replaces a move by each that shares its start or its end, and by its reverse.
func (s *slipSearch) tryOtherSquares(i int) {
	written := s.moves[i]
	if written.IsPass() {
		return
	}
	var buf [96]referee.Move
	for _, m := range passIfBlocked(s.before(i)).AppendMoves(buf[:0]) {
		reversed := m.From() == written.To() && m.To() == written.From()
		if (m.From() == written.From()) == (m.To() == written.To()) && !reversed || !sameDrop(m, written) {
			continue
		}
		if s.moves[i] = m; s.legalFromEntry(i) {
			s.found = append(s.found, fmt.Sprintf("the whole game is legal if %s on line %d is a slip for %s", written, s.entries[i].line, m))
		}
	}
	s.moves[i] = written
}

func (s *slipSearch) trySwap(i, j int) {
	if i < 0 || j >= len(s.moves) {
		return
	}
	a, b := s.moves[i], s.moves[j]
	if s.moves[i], s.moves[j] = b, a; s.legalFromEntry(i) {
		s.found = append(s.found, fmt.Sprintf("the whole game is legal if %s and %s are swapped", a, b))
	}
	s.moves[i], s.moves[j] = a, b
}

func (s *slipSearch) before(i int) referee.Position { return s.game.PositionAt(s.pliesAfter(i)) }

// legalFromEntry plays the changed moves quickly, and gives the few that get through a full hearing.
func (s *slipSearch) legalFromEntry(i int) bool {
	position := s.before(i)
	for _, m := range s.moves[i:] {
		next, ok := position.After(m)
		if !ok {
			next, ok = passIfBlocked(position).After(m)
		}
		if s.steps--; !ok || s.steps < 0 {
			return false
		}
		position = next
	}
	s.steps -= len(s.moves)
	changed := *s.Record
	changed.entries = slices.Clone(s.entries)
	for k, m := range s.moves {
		changed.entries[k].move = m
	}
	again := changed.newReplay(referee.NewGame(s.game.PositionAt(0), s.rules))
	if again.playAll() != nil {
		return false
	}
	_, err := again.conclude()
	return err == nil
}

func sameDrop(a, b referee.Move) bool {
	first, _ := a.Drop()
	second, _ := b.Drop()
	return first == second
}

// passIfBlocked plays the forced passes. With two armies a side, there can be three.
func passIfBlocked(p referee.Position) referee.Position {
	for passes, passed := 0, true; passed && passes < 3; passes++ {
		p, passed = p.After(referee.Pass())
	}
	return p
}
