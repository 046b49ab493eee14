// Package trf reads and writes FIDE's Tournament Report File: TRF-16, TRF-2026, and the
// extensions of JaVaFo and bbpPairings.
//
// TRF's "w" is the side that moves first, which is Black in Lines of Action. This package is the
// one place that converts between the two.
package trf

import (
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/tournament"
)

// File is an event as a TRF describes it.
type File struct {
	Name     string // of the tournament; may be empty, as may the next two
	Venue    string
	Director string // the chief arbiter
	Section  tournament.Section
	Warnings []*problem.Error // what looks wrong, but leaves the results clear

	path              string
	roundsStated      bool
	firstDay, lastDay string // as written
}

// Before returns the Swiss section from which a round was paired, or is to be. Whoever was left
// out of a past round has a requested bye for it.
func (f *File) Before(round int) *tournament.Section {
	s := f.Section.Through(round)
	if round > f.Section.Paired {
		return s
	}
	settled := map[string]bool{}
	for _, g := range s.Games {
		if g.Round == round {
			settled[g.Black], settled[g.White] = true, true
		}
	}
	for _, b := range s.Byes {
		if b.Round == round {
			settled[b.Player] = true
		}
	}
	s.Paired = round - 1
	s.Games = slices.DeleteFunc(s.Games, func(g tournament.Game) bool { return g.Round == round })
	s.Byes = slices.DeleteFunc(s.Byes, func(b tournament.Bye) bool {
		return b.Round == round && b.Kind == tournament.PairingBye
	})
	s.Players = slices.Clone(s.Players)
	for i, p := range s.Players {
		s.Players[i].Status = tournament.Active // the file does not say when a player left
		if !settled[p.Handle] {
			s.Byes = append(s.Byes, tournament.Bye{Round: round, Player: p.Handle, Kind: tournament.ZeroBye})
		}
	}
	return s
}

// Next returns the Swiss section from which the next round is to be paired.
func (f *File) Next() (*tournament.Section, error) {
	s := &f.Section
	switch {
	case !f.roundsStated:
		// The last round is paired by other rules, so a guess could give a wrong pairing.
		return nil, problem.New("the file does not say how many rounds the event has").
			At(f.path, 0).WithHint("add a line such as \"142 %d\"", max(s.Rounds(), s.Paired+1))
	case s.Paired >= s.Rounds():
		return nil, problem.New("round %d was the last, so there is none to pair", s.Paired).
			At(f.path, 0).WithHint("to play on, raise the number of rounds on the 142 or XXR line")
	}
	return f.Before(s.Paired + 1), nil
}
