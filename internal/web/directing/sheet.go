package directing

import (
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// sheet is one section's games in a round.
type sheet struct {
	Section string
	Games   []pairing
	Byes    []string // names
}

type pairing struct {
	ID, Table    int
	Black, White string // names
	Score        string // empty while the game is open
	Forfeit      bool
}

// namer says what a player is called on a page.
type namer func(tournament.Entrant) string

func newSheet(s *tournament.Section, round int, nameOf namer) sheet {
	names := map[string]string{}
	for _, p := range s.Players {
		names[p.Handle] = nameOf(p.Entrant)
	}
	sh := sheet{Section: s.Name}
	for _, table := range slip.Tables([]tournament.Section{*s}, round) {
		for _, g := range table.Games {
			p := pairing{ID: g.ID, Table: table.Number, Black: names[g.Black], White: names[g.White]}
			if g.Outcome.Decided() {
				points := func(side referee.Side) string { return text.Fraction(s.Format.Points.ForGame(g.Outcome, side)) }
				p.Score, p.Forfeit = points(referee.Black)+"–"+points(referee.White), !g.Outcome.Played
			}
			sh.Games = append(sh.Games, p)
		}
	}
	for _, bye := range s.Byes {
		if bye.Round == round {
			sh.Byes = append(sh.Byes, names[bye.Player])
		}
	}
	return sh
}
