// Package outline holds what a site knows of a club without opening a game: everything public but
// the moves and rulings, ranked and rated.
//
// An outline is small enough to keep from one publish to the next. It never changes: a revised one
// shares what it can with the last, and ranks only the sections whose results differ.
package outline

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/rating"
	"github.com/loatour/loatour/tournament"
)

// Archive is a club's whole history in outline.
type Archive struct {
	Members     []Member // those in no tournament too
	Renamed     []Renaming
	Tournaments []*Tournament // oldest first
	Friendlies  []Line        // by number
	// LastChange is when the latest fact was stored. A page may not read the clock, so this is
	// how it knows that a date has passed.
	LastChange time.Time

	Ratings []rating.List
	Rated   stamp.Stamp // of the results that they rest on
}

// Member is a person of the club, as they are known in public.
type Member struct{ Handle, Name string }

// Renaming is a handle that a person has given up, with the one that they have now.
type Renaming struct{ From, To string }

// HasFriendly reports whether the outline has the friendly game of some number.
func (a *Archive) HasFriendly(id int) bool {
	_, found := slices.BinarySearchFunc(a.Friendlies, id, func(l Line, id int) int { return l.ID - id })
	return found
}

// ReviseFriendlies returns a list of friendly games after some have changed, begun or, if nil, gone.
func ReviseFriendlies(lines []Line, changed map[int]*Game) []Line {
	if len(changed) == 0 {
		return lines
	}
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
		_, outdated := changed[l.ID]
		return outdated
	})
	for _, g := range changed {
		if g != nil {
			lines = append(lines, g.Line())
		}
	}
	slices.SortFunc(lines, func(a, b Line) int { return a.ID - b.ID })
	return lines
}

// Rate brings the ratings up to date.
func (a *Archive) Rate() {
	results := a.results()
	if results == a.Rated {
		return
	}
	tournaments := make([]*tournament.Tournament, len(a.Tournaments))
	for i, t := range a.Tournaments {
		tournaments[i] = t.WithResults()
	}
	var friendlies []rating.Friendly
	for _, l := range a.Friendlies {
		if l.Friendly.Rated {
			friendlies = append(friendlies, rating.Friendly{Game: l.result(), Rules: l.Friendly.Rules})
		}
	}
	a.Ratings, a.Rated = rating.Lists(tournaments, friendlies), results
}

func (a *Archive) results() (s stamp.Stamp) {
	for _, t := range a.Tournaments {
		s = s.With(t.Results)
	}
	for _, l := range a.Friendlies {
		if l.Friendly.Rated && l.Outcome.Decided() {
			s = s.With(l.Stamp)
		}
	}
	return s
}
