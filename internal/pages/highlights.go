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

// Leaders returns a few players from the top of each current section that has a result.
func (e *event) Leaders() []*entry {
	const roomFor = 10
	var leaders []*entry
	for _, s := range e.current() {
		if s.Decided > 0 {
			leaders = append(leaders, first(s.Entries, max(1, roomFor/len(e.current())))...)
		}
	}
	return first(leaders, roomFor)
}

const previews = 6

// Latest returns the games whose boards changed last.
func (e *event) Latest() games { return e.recent(func(*game) bool { return true }) }

// Highlights returns as many of the latest games as fit beside the leaders.
func (e *event) Highlights() games {
	if len(e.Leaders()) <= previews {
		return first(e.Latest(), previews/2)
	}
	return e.Latest()
}

// InPlay returns the unfinished games whose boards changed last.
func (e *event) InPlay() games { return e.recent((*game).Open) }

func (e *event) recent(keep func(*game) bool) games {
	var shown games
	for g := range e.games() {
		if g.Plies > 0 && keep(g) {
			shown = append(shown, g)
		}
	}
	return greatest(shown, previews, byLastChange)
}

func byLastChange(a, b *game) int { return cmp.Or(cmp.Compare(a.Updated, b.Updated), a.ID-b.ID) }

// greatest returns the n greatest items, greatest first, without sorting the rest. Of equal ones,
// the later wins. It is quickest when the great ones come last.
func greatest[S ~[]T, T any](items S, n int, compare func(a, b T) int) S {
	var top S
	for _, item := range slices.Backward(items) {
		place := len(top)
		for place > 0 && compare(item, top[place-1]) > 0 {
			place--
		}
		if place < n {
			top = first(slices.Insert(top, place, item), n)
		}
	}
	return top
}

func first[S ~[]T, T any](items S, n int) S { return items[:min(len(items), n)] }
