// Package redact makes the copies of a club's facts that may be published.
//
// Pages and downloads are made from these copies alone, so none of them can give away an email
// address or the name behind an alias. No score or start number changes, and the originals are
// left as they are.
package redact

import (
	"slices"

	"github.com/loatour/loatour/tournament"
)

// Club is what a club says of itself.
type Club struct {
	Title, Intro string
	Desk         string // the address that takes entries and moves
}

// prose keeps the addresses that the director wrote on purpose, unless they are a player's.
func (m *Mask) prose(s string) string { return m.withoutMentions(m.withoutPlayersAddresses(s)) }

// Club has no desk if its address is a player's.
func (m *Mask) Club(club Club) Club {
	club.Title, club.Intro = m.withoutPlayersAddresses(club.Title), m.prose(club.Intro)
	if m.isPlayersAddress(club.Desk) {
		club.Desk = ""
	}
	return club
}

// Tournament leaves out the seed of the lots, the entries that wait for approval, and the games: see [Mask.Game].
func (m *Mask) Tournament(t tournament.Tournament) *tournament.Tournament {
	t.Name, t.Seed = withoutAddresses(t.Name), 0
	t.Description, t.Venue = m.prose(t.Description), m.withoutPlayersAddresses(t.Venue)
	t.Director.Name = m.withoutPlayersAddresses(t.Director.Name)
	if m.withoutPlayersAddresses(t.Director.Contact) != t.Director.Contact {
		t.Director.Contact = ""
	}
	t.Stages = mapped(t.Stages, func(s tournament.Stage) tournament.Stage {
		s.Name = withoutAddresses(s.Name)
		return s
	})
	t.Prizes = mapped(t.Prizes, func(p tournament.Prize) tournament.Prize {
		p.Name, p.Award = withoutAddresses(p.Name), withoutAddresses(p.Award)
		return p
	})
	t.Entrants = slices.DeleteFunc(mapped(t.Entrants, m.Entrant), func(e tournament.Entrant) bool {
		return e.Status == tournament.Pending
	})
	t.Sections = mapped(t.Sections, m.section)
	return &t
}

// WithGames is like [Mask.Tournament], but keeps public copies of the games.
func (m *Mask) WithGames(t *tournament.Tournament) *tournament.Tournament {
	public := m.Tournament(*t)
	for i, s := range t.Sections {
		public.Sections[i].Games = mapped(s.Games, func(g tournament.Game) tournament.Game { return m.Game(g, t.HideLiveGames) })
	}
	return public
}

func (m *Mask) section(s tournament.Section) tournament.Section {
	s.Name, s.Games = withoutAddresses(s.Name), nil
	s.Players = mapped(s.Players, func(p tournament.Player) tournament.Player {
		p.Entrant = m.Entrant(p.Entrant)
		return p
	})
	s.Byes = mapped(s.Byes, func(b tournament.Bye) tournament.Bye {
		b.Player = m.handle(b.Player)
		return b
	})
	s.Forbidden = mapped(s.Forbidden, func(f tournament.Forbidden) tournament.Forbidden {
		f.Players = [2]string{m.handle(f.Players[0]), m.handle(f.Players[1])}
		return f
	})
	return s
}

// Game drops the moves of a game that is hidden until it has a result.
func (m *Mask) Game(g tournament.Game, hideLive bool) tournament.Game {
	if hideLive && !g.Outcome.Decided() {
		g.Moves, g.Updated = nil, g.Paired
	}
	g.Rulings = mapped(g.Rulings, func(r tournament.Ruling) tournament.Ruling {
		r.Author = m.handle(r.Author)
		r.Note = m.withoutMentions(withoutAddresses(r.Note), g.Black, g.White)
		return r
	})
	g.Black, g.White = m.handle(g.Black), m.handle(g.White)
	return g
}

func mapped[T any](items []T, change func(T) T) []T {
	items = slices.Clone(items)
	for i := range items {
		items[i] = change(items[i])
	}
	return items
}
