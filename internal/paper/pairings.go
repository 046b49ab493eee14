package paper

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// pairings is one round of a section, by table and by name.
type pairings struct {
	Section  string
	Round    int
	Tables   []table
	Resting  []*seat // those with no table
	ByName   []*seat
	TwoGames bool
}

type table struct {
	Number       int
	Black, White *seat    // in the first game
	Results      []string // for each game, the two players' points in that order, or ""
}

// seat is where a player spends a round.
type seat struct {
	Name     string
	Rating   int
	Points   tournament.Points // before the round
	Table    int
	Side     string // in the first game
	Opponent string
	Rest     string // why there is no table
}

// OnePage reports whether both lists fit on one sheet.
func (p pairings) OnePage() bool { return len(p.ByName) <= 24 }

func newPairings(s *tournament.Section, round int) (pairings, error) {
	p := pairings{Section: s.Name, Round: round}
	seats, err := seatsBefore(s, round)
	if err != nil {
		return p, err
	}
	for _, t := range slip.Tables([]tournament.Section{*s}, round) {
		black, white := seats[t.Games[0].Black], seats[t.Games[0].White]
		black.Table, black.Side, black.Opponent = t.Number, "Black", white.Name
		white.Table, white.Side, white.Opponent = t.Number, "White", black.Name
		p.Tables = append(p.Tables, table{t.Number, black, white, results(t)})
		p.TwoGames = len(t.Games) > 1
	}
	for _, player := range s.Players {
		seat := seats[player.Handle]
		if seat.Table == 0 && player.Status.Left() {
			continue
		}
		if seat.Table == 0 {
			seat.Rest, p.Resting = whyResting(s, player, round), append(p.Resting, seat)
		}
		p.ByName = append(p.ByName, seat)
	}
	slices.SortStableFunc(p.ByName, func(a, b *seat) int { return cmp.Compare(text.Fold(a.Name), text.Fold(b.Name)) })
	return p, nil
}

// seatsBefore returns the players by handle, with the scores that they take into a round.
func seatsBefore(s *tournament.Section, round int) (map[string]*seat, error) {
	before := s.Through(round - 1)
	before.Format.Tiebreaks = nil
	rows, err := standings.Rank(before)
	seats := map[string]*seat{}
	for _, row := range rows {
		seats[row.Player.Handle] = &seat{Name: shownName(row.Player), Rating: row.Player.Rating, Points: row.Points}
	}
	return seats, err
}

func results(t slip.Table) []string {
	results := make([]string, len(t.Games))
	for i, g := range t.Games {
		if side, _ := g.Side(t.Games[0].Black); g.Outcome.Decided() {
			points := func(side referee.Side) string { return text.Fraction(t.Section.Format.Points.ForGame(g.Outcome, side)) }
			results[i] = points(side) + " – " + points(side.Opponent())
		}
	}
	return results
}

func whyResting(s *tournament.Section, p tournament.Player, round int) string {
	i := slices.IndexFunc(s.Byes, func(b tournament.Bye) bool { return b.Round == round && b.Player == p.Handle })
	switch {
	case i < 0:
		return "not paired"
	case s.Byes[i].Kind == tournament.PairingBye:
		return "bye"
	}
	return string(s.Byes[i].Kind) + "-point bye"
}
