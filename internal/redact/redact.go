// Package redact makes the copy of an archive that may be published.
//
// Pages and downloads are made from this copy alone, so none of them can give away an email
// address, the name behind an alias, or the moves of a hidden game.
package redact

import (
	"slices"

	"github.com/loatour/loatour/tournament"
)

// Club is what a club says of itself.
type Club struct {
	Title, Intro string
	Desk         string // the address to write to
}

// Archive returns public copies of the tournaments and of the club's own words. No score or
// start number changes, and the originals are left as they are.
func Archive(archive []*tournament.Tournament, club Club) ([]*tournament.Tournament, Club) {
	m := newMask(archive)
	public := make([]*tournament.Tournament, len(archive))
	for i, t := range archive {
		public[i] = m.tournament(*t)
	}
	club.Title, club.Intro = m.withoutPlayersAddresses(club.Title), m.withoutMentions(m.withoutPlayersAddresses(club.Intro))
	if m.isPlayersAddress(club.Desk) {
		club.Desk = ""
	}
	return public, club
}

func (m *mask) tournament(t tournament.Tournament) *tournament.Tournament {
	t.Name = withoutAddresses(t.Name)
	t.Stages = mapped(t.Stages, func(s tournament.Stage) tournament.Stage {
		s.Name = withoutAddresses(s.Name)
		return s
	})
	t.Entrants = slices.DeleteFunc(mapped(t.Entrants, m.entrant), func(e tournament.Entrant) bool {
		return e.Status == tournament.Pending
	})
	t.Sections = mapped(t.Sections, func(s tournament.Section) tournament.Section {
		return m.section(s, t.HideLiveGames)
	})
	return &t
}

func (m *mask) section(s tournament.Section, hideLive bool) tournament.Section {
	s.Name = withoutAddresses(s.Name)
	s.Players = mapped(s.Players, func(p tournament.Player) tournament.Player {
		p.Entrant = m.entrant(p.Entrant)
		return p
	})
	s.Games = mapped(s.Games, func(g tournament.Game) tournament.Game {
		if hideLive && !g.Outcome.Decided() {
			g.Moves = nil
		}
		return m.game(g)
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

func (m *mask) game(g tournament.Game) tournament.Game {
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
