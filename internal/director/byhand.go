package director

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// setByHand checks and logs the part of a Swiss round that the director fixes. Breaking a
// pairing rule earns only a warning: it may be the one way to go on.
func (w *work) setByHand(t *tournament.Tournament, p *Pairing, r PairRequest) (round pairing.Round, err error) {
	s := p.Section
	round.Number = s.Paired + 1
	if !r.byHand() {
		return round, nil
	}
	var names, parts []string
	for _, pair := range r.Games {
		names = append(names, pair.Black, pair.White)
	}
	if r.Bye != "" {
		names = append(names, r.Bye)
	}
	handles, err := w.available(t, s, names)
	if err != nil {
		return round, err
	}
	for pair := range slices.Chunk(handles, 2) {
		if len(pair) == 1 {
			round.Bye = pair[0]
			parts = append(parts, "bye for "+round.Bye)
			break
		}
		round.Pairs = append(round.Pairs, pairing.Pair{Black: pair[0], White: pair[1]})
		parts = append(parts, roster.Colours(pair[0], pair[1]))
	}
	objections := pairing.Objections(s, round)
	p.Warnings = append(p.Warnings, objections...)
	return round, w.log(journal.Event{Kind: journal.Pair, Tournament: t.ID},
		"round %d, set by hand: %s", round.Number, strings.Join(append(parts, objections...), "; "))
}

// available resolves names to players who are free in a section's next round.
func (w *work) available(t *tournament.Tournament, s *tournament.Section, names []string) (handles []string, err error) {
	round := s.Paired + 1
	for _, name := range names {
		e, err := w.entrant(t, name)
		if err != nil {
			return nil, err
		}
		_, seated := s.Player(e.Handle)
		switch {
		case e.Status != tournament.Active:
			return nil, problem.New("%s is %s, and cannot be paired", e.Handle, e.Status)
		case !seated:
			return nil, problem.New("%s is not in the section being paired", e.Handle)
		case slices.Contains(handles, e.Handle):
			return nil, problem.New("%s is named twice for round %d", e.Handle, round)
		case hasBye(s, e.Handle, round):
			return nil, problem.New("%s has a bye in round %d", e.Handle, round).
				WithRemedy(remedy.Remedy{Do: remedy.CancelBye, Player: e.Handle, Round: round})
		}
		handles = append(handles, e.Handle)
	}
	return handles, nil
}

func hasBye(s *tournament.Section, handle string, round int) bool {
	return slices.ContainsFunc(s.Byes, func(b tournament.Bye) bool { return b.Player == handle && b.Round == round })
}
