package pages

import (
	"maps"
	"slices"
	"strconv"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/tournament"
)

// round is a round of a section. An imported event has one, numbered 0.
type round struct {
	Number          int
	Anchor          string
	Games           games
	Byes            []*bye
	Decided, InPlay int  // games
	Open            bool // shown unfolded
}

// Stamp covers all that the round shows.
func (r *round) Stamp() stamp.Stamp {
	s := stamp.Of(r.Anchor, r.Open).With(r.Games.Stamp())
	for _, b := range r.Byes {
		s = s.With(b.stamp()).With(b.Section.terms)
	}
	return s
}

// Rounds returns the games and byes, round by round.
func (s *section) Rounds() []*round {
	byNumber := map[int]*round{}
	numbered := func(n int) *round {
		if byNumber[n] == nil {
			byNumber[n] = &round{Number: n, Anchor: s.Anchor("round-" + strconv.Itoa(n))}
		}
		return byNumber[n]
	}
	for _, g := range s.Games {
		numbered(g.Round).add(g)
	}
	for _, b := range s.byes {
		r := numbered(b.round)
		r.Byes = append(r.Byes, b)
	}
	rounds := slices.SortedFunc(maps.Values(byNumber), func(a, b *round) int { return a.Number - b.Number })
	s.unfold(rounds)
	return rounds
}

func (r *round) add(g *game) {
	r.Games = append(r.Games, g)
	if g.Outcome.Decided() {
		r.Decided++
	} else if g.InPlay() {
		r.InPlay++
	}
}

// How many games a page shows unfolded: of any kind, and for the sake of those in play.
const mostUnfolded, mostUnfoldedInPlay = 60, 600

// Unfolded reports whether there are few enough games to show every round at once.
func (s *section) Unfolded() bool { return len(s.Games) <= mostUnfolded && !s.HasSiblings() }

// unfold opens the current round, and those with games in play.
func (s *section) unfold(rounds []*round) {
	current := slices.IndexFunc(rounds, func(r *round) bool { return r.Decided < len(r.Games) })
	if current < 0 || s.Format.System == tournament.Swiss {
		current = len(rounds) - 1
	}
	room := mostUnfoldedInPlay
	for i, r := range rounds {
		r.Open = s.Unfolded() || i == current && s.Stage == s.event.Stage && len(r.Games) <= mostUnfolded
		if r.InPlay > 0 && len(r.Games) <= room {
			r.Open, room = true, room-len(r.Games)
		}
	}
}
