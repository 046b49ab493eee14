package director

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// Placement says where to put someone who joins after the start. The zero value is the smallest
// section, at nobody's expense.
type Placement struct {
	Section  string
	Replaces string // a round-robin player who has not played
	Now      bool   // a Swiss's latecomer is about to be given a table in the latest round
}

// place finds room for an entrant who has no seat, and says how. Existing games stay as they are.
func (w *work) place(t *tournament.Tournament, e tournament.Entrant, p Placement) (string, error) {
	switch {
	case t.Stage() == 0 && p != Placement{}:
		return "", problem.New("%s is not paired yet, so there are no places to choose from", t.ID).
			WithRemedy(remedy.Remedy{Do: remedy.OmitPlacement})
	case t.Stage() == 0:
		return "", nil
	case t.Stage() > 1:
		return "", problem.New("%s is past its first stage, so %s cannot join", t.ID, e.Name)
	case t.Sections[0].Paired == 0 && t.Sections[0].Format.System != tournament.Swiss:
		return "", problem.New("%s was imported from its games, and has no rounds to join", t.ID)
	case p.Replaces != "":
		return w.substitute(t, e, p.Replaces)
	}
	s := &t.Sections[0]
	for i := range t.Sections {
		if len(t.Sections[i].Players) < len(s.Players) {
			s = &t.Sections[i]
		}
	}
	if p.Section != "" {
		var err error
		if s, err = FindSection(t.Sections, p.Section); err != nil {
			return "", err
		}
	}
	if s.Format.System == tournament.Swiss {
		how, err := w.joinSwiss(t, s, e, p.Now)
		return inSection(s, how), err
	}
	how, err := w.joinRoundRobin(t, s, e)
	return inSection(s, how), err
}

// joinSwiss gives a latecomer their place by rating, moving the others down (C.04.2, 2.4 and 2.5).
func (w *work) joinSwiss(t *tournament.Tournament, s *tournament.Section, e tournament.Entrant, now bool) (string, error) {
	first := s.Paired + 1
	if now {
		first = s.Paired
	}
	if first > s.Rounds() {
		return "", problem.New("the last round is paired, so %s cannot join", e.Name).WithRemedy(remedy.Remedy{Do: remedy.AddRound})
	}
	at := len(s.Players)
	for at > 0 && s.Players[at-1].Rating < e.Rating {
		at--
	}
	s.Players = slices.Insert(s.Players, at, tournament.Player{Entrant: e})
	for i := range s.Players {
		s.Players[i].Start = i + 1
	}
	if err := w.seat(t, s); err != nil {
		return "", err
	}
	for round := 1; round < first && t.LateEntry != tournament.ZeroBye; round++ {
		if err := w.SaveBye(t.ID, s.Stage, tournament.Bye{Round: round, Player: e.Handle, Kind: t.LateEntry}, false); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("joins in round %d with start number %d", first, at+1), nil
}

func (w *work) seat(t *tournament.Tournament, s *tournament.Section) error {
	section, err := w.Section(t.ID, s)
	if err != nil {
		return err
	}
	return section.Seat(s.Players)
}

// joinRoundRobin adds a latecomer's games, with the colours of the next larger Berger table. If
// players have been resting, that table puts each game in its opponent's rest round.
func (w *work) joinRoundRobin(t *tournament.Tournament, s *tournament.Section, e tournament.Entrant) (string, error) {
	if err := checkSize(s, len(s.Players)+1); err != nil {
		return "", err
	}
	s.Players = append(s.Players, tournament.Player{Entrant: e, Start: s.Players[len(s.Players)-1].Start + 1})
	if err := w.seat(t, s); err != nil {
		return "", err
	}
	rounds, plan := s.Paired, newTimetable(s.Games)
	var added []tournament.Game
	for _, round := range pairing.RoundRobin(s) {
		for _, g := range w.newGames(round, 1) {
			if _, theirs := g.Side(e.Handle); theirs {
				added = append(added, plan.fit(g, s.Paired))
				s.Paired = max(s.Paired, added[len(added)-1].Round)
			}
		}
	}
	section, err := w.Section(t.ID, s)
	if err != nil {
		return "", err
	}
	if err := section.AddGames(added); err != nil {
		return "", err
	}
	s.Games = append(s.Games, added...)
	for _, p := range s.Players {
		if p.Status.Left() {
			if _, err := w.forfeit(p.Handle, added, p.Handle+" had left"); err != nil {
				return "", err
			}
		}
	}
	if s.Paired == rounds {
		return "takes the rest slot, with " + text.Count(len(added), "game"), nil
	}
	return fmt.Sprintf("gets %s, with %s added", text.Count(len(added), "game"), text.Count(s.Paired-rounds, "round")), nil
}

// substitute hands a round-robin player's whole schedule to a latecomer.
func (w *work) substitute(t *tournament.Tournament, e tournament.Entrant, name string) (string, error) {
	old, err := w.entrant(t, name)
	if err != nil {
		return "", err
	}
	s := seatOf(t, old.Handle)
	if s == nil || s.Format.System != tournament.RoundRobin {
		return "", problem.New("%s has no place in a round robin to hand over", old.Handle).WithRemedy(remedy.Remedy{Do: remedy.OmitReplaced})
	}
	games := gamesOf(s, old.Handle)
	played := slices.DeleteFunc(slices.Clone(games), func(g tournament.Game) bool {
		side, _ := g.Side(old.Handle)
		hasMoved := len(g.Moves) > int(side) // a paired game starts with Black
		return !hasMoved && (!g.Outcome.Decided() || forfeitedByWithdrawal(&g))
	})
	if len(played) > 0 {
		return "", problem.New("%s cannot be replaced, having moves or results in:\n%s", old.Handle, listGames(played)).
			WithRemedy(remedy.Remedy{Do: remedy.GiveOwnGames, Player: e.Name})
	}
	if _, err := w.restore(s, old.Handle); err != nil {
		return "", err
	}
	section, err := w.Section(t.ID, s)
	if err != nil {
		return "", err
	}
	if err := section.Substitute(old.Handle, e.Handle); err != nil {
		return "", err
	}
	for _, g := range games { // they start again, which tells both players who they have
		if _, err := w.amend(g.ID, func(g *play.Game, a play.Act) error { g.Suspend(a.At); return nil }); err != nil {
			return "", err
		}
	}
	if !old.Status.Left() {
		old.Status = tournament.Withdrawn
		if err := w.saveEntry(t, *old, journal.Withdraw, "replaced by "+e.Handle); err != nil {
			return "", err
		}
	}
	return inSection(s, fmt.Sprintf("takes over %s from %s", text.Count(len(games), "game"), old.Handle)), nil
}

// seatOf returns a player's section in the latest stage, or nil.
func seatOf(t *tournament.Tournament, handle string) *tournament.Section {
	for i := range t.Sections {
		if _, seated := t.Sections[i].Player(handle); seated && t.Sections[i].Stage == t.Stage() {
			return &t.Sections[i]
		}
	}
	return nil
}

func gamesOf(s *tournament.Section, handle string) (games []tournament.Game) {
	for _, g := range s.Games {
		if _, theirs := g.Side(handle); theirs {
			games = append(games, g)
		}
	}
	return games
}
