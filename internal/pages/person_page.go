package pages

import (
	"cmp"
	"math"
	"slices"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/rating"
	"github.com/loatour/loatour/internal/scene"
)

var (
	playerLayout  = newLayout("player", placement{Root: "../", Tab: "players"})
	playersLayout = newLayout("players", placement{Tab: "players", Scripts: listScripts})
)

type personPage struct {
	*person
	canvas
}

type peoplePage struct {
	People []*person
	Lists  []rating.List
	canvas
	site *Site
}

// Person finds a player by handle.
func (p peoplePage) Person(handle string) *person { return p.site.byHandle[handle] }

// Long reports whether there are more people than a screen holds.
func (p peoplePage) Long() bool { return len(p.People) > screenful }

func (s *Site) playerBundles() []Bundle {
	bundles := make([]Bundle, 0, len(s.people)+1)
	var list stamp.Stamp
	for _, p := range s.people {
		page := s.page(playerLayout, p.Name, func(c canvas) (any, error) { return personPage{p, c}, nil })
		bundles = append(bundles, single("players/"+p.Handle+".html", p.pageStamp(), page))
		list = list.With(p.RowStamp()).With(stamp.Stamp(p.place()))
	}
	page := s.page(playersLayout, "Players", func(c canvas) (any, error) { return peoplePage{s.people, s.archive.Ratings, c, s}, nil })
	return append(bundles, single("players.html", list, page))
}

// RowStamp covers the player's line in the list of players, but for their place in it.
func (p *person) RowStamp() stamp.Stamp {
	s := stamp.Of(p.Handle, p.Name, p.Main != nil, len(p.Titles()), p.Tournaments(), p.Tally())
	for _, r := range p.Ratings {
		s = s.With(stamp.Of(r.Rating, r.Variation))
	}
	return s
}

// pageStamp goes by the player's own places, so that others' results seldom change it.
func (p *person) pageStamp() stamp.Stamp {
	s := p.RowStamp()
	for _, en := range p.Entries {
		sec := en.Section
		s = s.With(en.games.Stamp()).With(en.ResultsStamp()).With(stamp.Of(
			en.Rank, en.SharesRank(), en.Points, en.Champion, en.Remark(),
			len(sec.Entries), sec.Decided > 0, sec.HasSiblings(), en.Event().Status(),
		))
	}
	if p.Friendlies != nil {
		s = s.With(p.Friendlies.games.Stamp())
	}
	return s
}

// appointment is an open game, from one player's side.
type appointment struct {
	*game
	Colour   string // as the stylesheet has it
	Side     string
	Opponent *entry
	ToMove   bool // it is this player's move
}

// openGames returns the player's games that have no result yet, friendly ones too.
func (p *person) openGames() (open games) {
	entries := p.Entries
	if p.Friendlies != nil {
		entries = append(slices.Clip(entries), p.Friendlies)
	}
	for _, en := range entries {
		for _, g := range en.games {
			if g.Open() {
				open = append(open, g)
			}
		}
	}
	return open
}

// AppointmentsStamp covers what Appointments returns.
func (p *person) AppointmentsStamp() stamp.Stamp { return p.openGames().Stamp() }

// Appointments returns the open games: first those that wait for the player's move, by deadline,
// then the others in play, then those still to start.
func (p *person) Appointments() []appointment {
	var all []appointment
	for _, g := range p.openGames() {
		own := g.Black
		if g.White.person == p {
			own = g.White
		}
		r := g.resultFor(own)
		all = append(all, appointment{g, scene.Colour(r.side), r.side.String(), r.opponent, g.Mover() == own})
	}
	slices.SortStableFunc(all, func(a, b appointment) int {
		return cmp.Or(cmp.Compare(b.urgency(), a.urgency()), cmp.Compare(a.due(), b.due()))
	})
	return all
}

func (a appointment) urgency() int {
	switch {
	case a.ToMove:
		return 2
	case a.InPlay():
		return 1
	}
	return 0
}

func (a appointment) due() outline.Moment { return cmp.Or(a.Turn.Due, math.MaxInt64) }
