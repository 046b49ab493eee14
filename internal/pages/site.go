package pages

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/rating"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/tournament"
)

// Options are what a club adds to its results.
type Options struct {
	redact.Club
	Stylesheet []byte
	URL        string
	Door       string // where the web door is, with a slash at the end; empty if there is none
	// TRF returns a section as a Tournament Report File, or nil if that format cannot hold it.
	TRF func(name string, s *tournament.Section) []byte
}

// Loader returns a game that the outline lists. Several pages may call it at once.
type Loader func(id int) (*outline.Game, error)

// Site is an outline as the pages see it. Making one ranks nothing and loads no game, and its
// files can be rendered side by side.
type Site struct {
	Options
	archive    *outline.Archive
	load       Loader
	events     []*event // oldest first
	friendlies *section
	people     []*person // by rating, then by name
	byHandle   map[string]*person
	frames     sync.Map // each layout's frame, once it is rendered
}

// New returns the site of an outline.
func New(archive *outline.Archive, load Loader, opts Options) (*Site, error) {
	opts.Title = cmp.Or(opts.Title, "Lines of Action")
	s := &Site{Options: opts, archive: archive, load: load, byHandle: map[string]*person{}}
	for _, m := range archive.Members {
		s.meet(m.Handle, m.Name)
	}
	for _, t := range archive.Tournaments {
		e, err := newEvent(s, t)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t.ID, err)
		}
		s.events = append(s.events, e)
	}
	if err := s.addFriendlies(); err != nil {
		return nil, err
	}
	s.rate()
	return s, nil
}

// Edition is the stamp of what any file may show, besides the facts in its own bundle's stamp.
func (s *Site) Edition() stamp.Stamp { return stamp.Of(s.Club, string(s.Stylesheet), s.URL, s.Door) }

// meet returns the person who has a handle, by the latest name that they are given.
func (s *Site) meet(handle, name string) *person {
	p := s.byHandle[handle]
	if p == nil {
		p = &person{Handle: handle}
		s.byHandle[handle], s.people = p, append(s.people, p)
	}
	p.Name = name
	return p
}

// rate gives people their ratings, and puts them in the order of the first list.
func (s *Site) rate() {
	for i, list := range s.archive.Ratings {
		for place, r := range list.Ratings {
			p := s.byHandle[r.Player.Handle]
			own := &clubRating{Rating: &list.Ratings[place], Place: place + 1, Variation: s.variationOf(&list)}
			if p.Ratings = append(p.Ratings, own); i == 0 {
				p.Main = own
			}
		}
	}
	for _, p := range s.people {
		p.sortName = text.Fold(p.Name)
	}
	slices.SortStableFunc(s.people, func(a, b *person) int {
		return cmp.Or(cmp.Compare(a.place(), b.place()), cmp.Compare(a.sortName, b.sortName))
	})
}

// variationOf names a list's variation, unless the club rates only the standard game.
func (s *Site) variationOf(list *rating.List) string {
	if len(s.archive.Ratings) == 1 && list.IsStandard() {
		return ""
	}
	return list.Variation
}

// sections returns those of every event, and then the one that holds the friendly games.
func (s *Site) sections() []*section {
	var all []*section
	for _, e := range s.events {
		all = append(all, e.Sections...)
	}
	return append(all, s.friendlies)
}

// results is the stamp of every tournament's results, which a move leaves alone.
func (s *Site) results() (results stamp.Stamp) {
	for _, e := range s.events {
		results = results.With(e.results())
	}
	return results
}
