package pages

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// site is the whole archive, ranked and rated. Nothing in it changes once it is made, so pages can
// be rendered side by side.
type site struct {
	Options
	events []*event  // oldest first
	People []*person // by rating, then by name
}

func newSite(archive []Tournament, opts Options) (*site, error) {
	s := &site{Options: opts}
	people := map[string]*person{}
	meet := func(e tournament.Entrant) *person {
		p := people[e.Handle]
		if p == nil {
			p = &person{Handle: e.Handle}
			people[e.Handle] = p
			s.People = append(s.People, p)
		}
		p.Name = e.Name
		return p
	}
	for _, t := range archive {
		e, err := newEvent(t)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t.ID, err)
		}
		s.events = append(s.events, e)
		for _, entrant := range t.Entrants {
			meet(entrant)
		}
		for _, sec := range e.Sections {
			for _, en := range sec.Entries {
				en.person = meet(en.Entrant)
				en.person.Entries = append(en.person.Entries, en)
			}
		}
	}
	s.rate(people)
	return s, nil
}

// rate gives people their ratings, and puts them in that order.
func (s *site) rate(people map[string]*person) {
	archive := make([]*tournament.Tournament, len(s.events))
	for i, e := range s.events {
		archive[i] = e.Tournament
	}
	ratings := standings.Ratings(archive)
	for i, r := range ratings {
		p := people[r.Player.Handle]
		p.Rating, p.Place = &ratings[i], i+1
	}
	slices.SortStableFunc(s.People, func(a, b *person) int {
		if a.Place+b.Place == 0 {
			return cmp.Compare(text.Fold(a.Name), text.Fold(b.Name))
		}
		return cmp.Compare(cmp.Or(a.Place, len(people)), cmp.Or(b.Place, len(people)))
	})
}

// newestFirst returns the events that pass a test.
func (s *site) newestFirst(keep func(*event) bool) []*event {
	var events []*event
	for _, e := range slices.Backward(s.events) {
		if keep(e) {
			events = append(events, e)
		}
	}
	return events
}

// Featured returns the events under way and then those to come or, between seasons, the last one.
func (s *site) Featured() []*event {
	underWay := s.newestFirst(func(e *event) bool { return e.Live() && !e.TakingEntries() })
	if live := slices.Concat(underWay, s.Open()); len(live) > 0 {
		return live
	}
	return s.events[max(len(s.events)-1, 0):]
}

func (s *site) Past() []*event { return s.newestFirst(func(e *event) bool { return !e.Live() }) }
func (s *site) Open() []*event { return s.newestFirst((*event).TakingEntries) }
