package pages

import (
	"cmp"
	"slices"
)

// Podium returns the first three of the last stage, with any who share their places.
func (e *event) Podium() []*entry {
	const roomFor = 6
	if len(e.Champions) == 0 {
		return nil
	}
	ranked := e.Champions[0].Section.Entries
	for places := 3; places > 1; places-- {
		if top := slices.DeleteFunc(slices.Clone(ranked), func(en *entry) bool { return en.Rank > places }); len(top) <= roomFor {
			return top
		}
	}
	return e.Champions
}

// Title says how the title was won.
func (e *event) Title() string {
	if len(e.Champions) > 1 {
		return "Joint champion"
	}
	s := e.Champions[0].Section
	if len(s.Entries) > 1 && s.Entries[0].Points == s.Entries[1].Points {
		for i, tiebreak := range s.Format.Tiebreaks {
			if s.Entries[0].Tiebreaks[i] != s.Entries[1].Tiebreaks[i] {
				return "Champion on " + tiebreak.Name()
			}
		}
	}
	return "Champion"
}

// Leaders returns a few players from the top of each current section.
func (e *event) Leaders() []*entry {
	const roomFor = 10
	if e.Decided == 0 {
		return nil
	}
	var leaders []*entry
	for _, s := range e.current() {
		leaders = append(leaders, first(s.Entries, max(1, roomFor/len(e.current())))...)
	}
	return first(leaders, roomFor)
}

const previews = 6

// Latest returns the games whose boards changed last.
func (e *event) Latest() []game { return e.recent(func(game) bool { return true }) }

// Highlights returns as many of the latest games as fit beside the leaders.
func (e *event) Highlights() []game {
	if len(e.Leaders()) <= previews {
		return first(e.Latest(), previews/2)
	}
	return e.Latest()
}

// InPlay returns the unfinished games whose boards changed last.
func (e *event) InPlay() []game {
	return e.recent(func(g game) bool { return e.Running() && !g.Outcome.Decided() })
}

func (e *event) recent(keep func(game) bool) []game {
	games := slices.DeleteFunc(e.games(), func(g game) bool { return len(g.Moves) == 0 || !keep(g) })
	slices.SortFunc(games, func(a, b game) int { return cmp.Or(b.lastChange().Compare(a.lastChange()), b.ID-a.ID) })
	return first(games, previews)
}

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }
