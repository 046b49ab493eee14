// Package rating decides which games are rated together. Package standings does the sums.
package rating

import (
	"cmp"
	"maps"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Friendly is a friendly game that both players agreed to have rated.
type Friendly struct {
	tournament.Game
	Rules referee.Rules
}

// List is the ratings in one variation of the game.
type List struct {
	Variation string             // its title
	Ratings   []standings.Rating // best first; a player of only friendly games is known by handle alone
}

// Lists returns a list for each variation that has a rated game: the standard game's, then the
// others by title.
//
// Each tournament is a rating period, in the order given. So are the friendly games that ended in
// one calendar month, which follow the tournaments that began by the end of that month.
func Lists(tournaments []*tournament.Tournament, friendlies []Friendly) []List {
	periods := map[string][]*tournament.Tournament{} // by variation
	for _, t := range tournaments {
		periods[t.Rules.Title()] = append(periods[t.Rules.Title()], t)
	}
	for _, month := range months(friendlies) {
		periods[month.Rules.Title()] = insert(periods[month.Rules.Title()], month)
	}
	var lists []List
	for _, variation := range slices.SortedFunc(maps.Keys(periods), standardFirst) {
		if ratings := standings.Ratings(periods[variation]); len(ratings) > 0 {
			lists = append(lists, List{variation, ratings})
		}
	}
	return lists
}

// IsStandard reports whether the list is that of the standard game.
func (l *List) IsStandard() bool { return l.Variation == referee.DefaultRules().Title() }

func standardFirst(a, b string) int {
	standard := map[string]int{referee.DefaultRules().Title(): 1}
	return cmp.Or(standard[b]-standard[a], cmp.Compare(a, b))
}

// monthID is the layout of a month's name as a period. No tournament can have such an id, and
// they sort by date.
const monthID = "friendlies of 2006-01"

// months gathers the finished games of each variation and month, as if they were a tournament.
func months(friendlies []Friendly) []*tournament.Tournament {
	type key struct{ variation, id string }
	var all []*tournament.Tournament
	known := map[key]*tournament.Section{}
	for _, g := range friendlies {
		if !g.Outcome.Decided() {
			continue
		}
		k := key{g.Rules.Title(), g.Updated.UTC().Format(monthID)}
		if known[k] == nil {
			month := &tournament.Tournament{Sections: make([]tournament.Section, 1), Created: g.Updated}
			month.ID, month.Rules = k.id, g.Rules
			known[k], all = &month.Sections[0], append(all, month)
		}
		known[k].Games = append(known[k].Games, g.Game)
	}
	return all
}

// insert puts a month before the first period that began in a later one.
func insert(periods []*tournament.Tournament, month *tournament.Tournament) []*tournament.Tournament {
	place := slices.IndexFunc(periods, func(t *tournament.Tournament) bool { return t.Began().UTC().Format(monthID) > month.ID })
	if place < 0 {
		place = len(periods)
	}
	return slices.Insert(periods, place, month)
}
