package pages

import (
	"slices"

	"github.com/loatour/loatour/internal/base/stamp"
)

var (
	homeLayout  = newLayout("home", placement{Tab: "tournaments", Scripts: listScripts})
	enterLayout = newLayout("how-to-enter", placement{Tab: "enter", Scripts: listScripts})
)

// frontBundles returns the files that look over the whole club.
func (s *Site) frontBundles() []Bundle {
	everything := s.results()
	for _, sec := range s.sections() {
		everything = everything.With(sec.Games.Stamp())
	}
	return []Bundle{
		single("how-to-enter.html", s.results(), s.page(enterLayout, "How to enter", view(frontPage{s}))),
		single("index.html", everything, s.page(homeLayout, "", view(frontPage{s}))),
		single("feed.xml", s.newsStamp(), s.writeFeed),
	}
}

func (s *Site) newsStamp() stamp.Stamp {
	news := s.results()
	for _, e := range s.events {
		for g := range e.games() {
			if g.Outcome.Decided() {
				news = news.With(g.Stamp) // for the time of its last change
			}
		}
	}
	return news
}

// newestFirst returns the events that pass a test.
func (s *Site) newestFirst(keep func(*event) bool) []*event {
	var events []*event
	for _, e := range slices.Backward(s.events) {
		if keep(e) {
			events = append(events, e)
		}
	}
	return events
}

// frontPage is the home page, or how to enter.
type frontPage struct{ *Site }

// Featured returns the events under way and then those to come or, between seasons, the last one.
func (s frontPage) Featured() []*event {
	underWay := s.newestFirst(func(e *event) bool { return e.Live() && !e.ToCome() })
	if live := slices.Concat(underWay, s.ToCome()); len(live) > 0 {
		return live
	}
	return s.events[max(len(s.events)-1, 0):]
}

// Past returns the events that are over.
func (s frontPage) Past() []*event { return s.newestFirst(func(e *event) bool { return !e.Live() }) }

// ToCome returns the events that have yet to be paired.
func (s frontPage) ToCome() []*event { return s.newestFirst((*event).ToCome) }
