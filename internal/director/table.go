package director

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// Seating is a change to the tables of a round that is paired already.
type Seating struct {
	Section  *tournament.Section
	Games    []tournament.Game // that are new
	Summary  []string
	Warnings []string // of the pairing rules that it breaks
}

// AddTable gives a game in a Swiss's latest round to a player who has none, against another or
// else the player with the bye. One who had withdrawn, or never checked in, is brought back.
func (d *Director) AddTable(ctx context.Context, tournamentID, name, opponent string) (seating Seating, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		s, handle, err := w.spareInRound(t, name)
		if err != nil {
			return err
		}
		other, err := w.opponentFor(t, s, handle, opponent)
		if err != nil {
			return err
		}
		for _, player := range []string{handle, other} {
			if err := w.DeleteBye(t.ID, s.Stage, tournament.Bye{Round: s.Paired, Player: player}); err != nil {
				return err
			}
		}
		seating.Section = s
		board := 1 + slices.MaxFunc(append(gamesIn(s, s.Paired), tournament.Game{}), byBoard).Board
		return w.setTable(t, &seating, s.Paired, board, fairColours(s, other, handle))
	})
	return seating, err
}

// spareInRound returns the Swiss section of a player who has no game in its latest round.
func (w *work) spareInRound(t *tournament.Tournament, name string) (*tournament.Section, string, error) {
	e, err := w.entrant(t, name)
	switch {
	case err != nil:
		return nil, "", err
	case t.Stage() == 0 || t.Current()[0].Format.System != tournament.Swiss || t.Current()[0].Paired == 0:
		return nil, "", problem.New("a table is added to a Swiss round that is paired already, and %s has none", t.ID)
	case e.Status == tournament.Withdrawn:
		if _, err := w.activate(t, e, Placement{Now: seatOf(t, e.Handle) == nil}, journal.Return, "is back"); err != nil {
			return nil, "", err
		}
	}
	s, err := w.swissOf(t, e)
	if err != nil {
		return nil, "", err
	}
	if table, playing := tableOf(s, s.Paired, e.Handle); playing {
		return nil, "", problem.New("%s plays at table %d in round %d", e.Handle, table.Number, s.Paired)
	}
	return s, e.Handle, nil
}

func (w *work) opponentFor(t *tournament.Tournament, s *tournament.Section, handle, name string) (string, error) {
	if name == "" {
		if name = pairingByeIn(s, s.Paired); name == "" || name == handle {
			return "", problem.New("nobody else has the bye in round %d, to play %s", s.Paired, handle).
				WithRemedy(remedy.Remedy{Do: remedy.NameOpponent, Player: handle})
		}
	}
	theirs, other, err := w.spareInRound(t, name)
	switch {
	case err != nil:
		return "", err
	case other == handle:
		return "", problem.New("both names are %s", handle)
	case theirs != s:
		return "", problem.New("%s and %s are in different sections", handle, other)
	}
	return other, nil
}

// fairColours gives Black to the player who is owed it more, or else to the first.
func fairColours(s *tournament.Section, first, second string) pairing.Pair {
	blacks := map[string]int{}
	for _, g := range s.Games {
		if g.Outcome.Played || !g.Outcome.Decided() {
			blacks[g.Black]++
			blacks[g.White]--
		}
	}
	if blacks[second] < blacks[first] {
		return pairing.Pair{Black: second, White: first}
	}
	return pairing.Pair{Black: first, White: second}
}

// setTable stores and logs the games of a pair, from a board on. Breaking a pairing rule earns only a warning.
func (w *work) setTable(t *tournament.Tournament, seating *Seating, round, board int, pair pairing.Pair) error {
	s, paired, each := seating.Section, pairing.Round{Number: round, Pairs: []pairing.Pair{pair}}, 1
	if s.Format.System == tournament.Swiss {
		each = s.Format.Games
		seating.Warnings = append(seating.Warnings, pairing.Objections(s, paired)...)
	}
	games := w.newGames(paired, each)
	for i := range games {
		games[i].Board = board + i
	}
	section, err := w.Section(t.ID, s)
	if err != nil {
		return err
	}
	if err := errors.Join(section.AddGames(games), reexplain(section, paired)); err != nil {
		return err
	}
	seating.Games = append(seating.Games, games...)
	return w.logSeating(t, seating, fmt.Sprintf("Round %d, table %d: %s", round, s.Table(&games[0]), roster.Colours(pair.Black, pair.White)))
}

func (w *work) logSeating(t *tournament.Tournament, seating *Seating, did string) error {
	did = inSection(seating.Section, did)
	seating.Summary = append(seating.Summary, did)
	return w.log(journal.Event{Kind: journal.Pair, Tournament: t.ID}, "%s, set by hand", did)
}

// reexplain brings a round's stored explanation up to date with what the director has changed.
func reexplain(section *store.SectionWriter, changed pairing.Round) error {
	var notes []pairing.Note
	switch err := section.LoadExplanation(changed.Number, &notes); {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return err
	}
	for _, pair := range changed.Pairs {
		for _, handle := range []string{pair.Black, pair.White} {
			if !slices.ContainsFunc(notes, func(n pairing.Note) bool { return n.Player == handle }) {
				notes = append(notes, pairing.Note{Player: handle})
			}
		}
	}
	return section.SaveExplanation(changed.Number, creditDirector(notes, changed))
}

func tableOf(s *tournament.Section, round int, handle string) (slip.Table, bool) {
	for _, table := range slip.Tables([]tournament.Section{*s}, round) {
		if _, theirs := table.Games[0].Side(handle); theirs {
			return table, true
		}
	}
	return slip.Table{}, false
}

func pairingByeIn(s *tournament.Section, round int) (handle string) {
	for _, b := range s.Byes {
		if b.Round == round && b.Kind == tournament.PairingBye {
			return b.Player
		}
	}
	return ""
}

func gamesIn(s *tournament.Section, round int) []tournament.Game {
	return slices.DeleteFunc(slices.Clone(s.Games), func(g tournament.Game) bool { return g.Round != round })
}

func byBoard(a, b tournament.Game) int { return a.Board - b.Board }
