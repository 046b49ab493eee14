// Package tournament holds the nouns of an event: settings, entrants, sections, games and outcomes.
//
// The values are plain facts. Scores, ranks and pairings are derived from a [Section] by the
// standings and pairing packages.
package tournament

import (
	"cmp"
	"iter"
	"slices"
	"time"
)

// Tournament is one event with everything that has happened in it.
type Tournament struct {
	Settings
	Entrants []Entrant // in order of entry
	Sections []Section // stage by stage; none before the first pairing
	Created  time.Time
	Finished time.Time // zero while it runs
}

// Running reports whether the tournament has yet to be closed.
func (t *Tournament) Running() bool { return t.Finished.IsZero() }

// Stage returns the number of the latest stage that has begun, or 0.
func (t *Tournament) Stage() int {
	if len(t.Sections) == 0 {
		return 0
	}
	return t.Sections[len(t.Sections)-1].Stage
}

// Current returns the sections of the latest stage, or the whole field as one section before
// the first pairing.
func (t *Tournament) Current() []Section {
	if len(t.Sections) == 0 {
		field := slices.DeleteFunc(slices.Clone(t.Entrants), func(e Entrant) bool { return e.Status != Active })
		return []Section{{Stage: 1, Format: t.Format(1), Players: Seed(field)}}
	}
	first := slices.IndexFunc(t.Sections, func(s Section) bool { return s.Stage == t.Stage() })
	return t.Sections[first:]
}

// Games yields every game with its section.
func (t *Tournament) Games() iter.Seq2[*Section, *Game] {
	return func(yield func(*Section, *Game) bool) {
		for i := range t.Sections {
			s := &t.Sections[i]
			for j := range s.Games {
				if !yield(s, &s.Games[j]) {
					return
				}
			}
		}
	}
}

// Seed gives out start numbers by rating, then in the order given.
func Seed(entrants []Entrant) []Player {
	players := make([]Player, len(entrants))
	for i, e := range entrants {
		players[i].Entrant = e
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Rating, a.Rating) })
	for i := range players {
		players[i].Start = i + 1
	}
	return players
}
