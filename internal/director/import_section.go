package director

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// SectionSettings returns the settings of an event that consists of one section, or says why
// there can be none.
func SectionSettings(id, name string, f tournament.Format) (tournament.Settings, error) {
	s := tournament.DefaultSettings()
	s.ID, s.Name = cmp.Or(id, tournament.MakeID(name)), name
	s.System, s.Rounds, s.Games, s.Points, s.Tiebreaks = f.System, f.Rounds, f.Games, f.Points, f.Tiebreaks
	s.TopSeedWhite, s.UnratedRating, s.EarlyWithdrawal = f.TopSeed == referee.White, f.UnratedRating, f.EarlyWithdrawal
	return s, s.Validate()
}

// ImportSection stores an event that another program paired, with its results as reports. It is
// left running if rounds or games remain.
func (d *Director) ImportSection(ctx context.Context, settings tournament.Settings, s tournament.Section) (t *tournament.Tournament, err error) {
	started := s.Paired > 0 || !seededByRating(s.Players) // only a section keeps start numbers of another order
	if s.Format.System == tournament.RoundRobin && started {
		completeSchedule(&s)
	}
	err = d.write(ctx, func(w *work) error {
		if t, err = w.create(settings, journal.Import); err != nil {
			return err
		}
		if err := w.adoptPlayers(t, &s); err != nil {
			return err
		}
		if err := w.importRequests(t, &s); err != nil {
			return err
		}
		if started {
			if err := w.importRounds(t, &s); err != nil {
				return err
			}
		}
		t, err = w.closeImport(t.ID, s.Complete())
		return err
	})
	return t, err
}

// completeSchedule adds the rounds that a round robin has yet to play, if it has kept to the
// Berger tables so far.
func completeSchedule(s *tournament.Section) {
	schedule := pairing.RoundRobin(s)
	if len(schedule) <= s.Paired || slices.ContainsFunc(s.Games, func(g tournament.Game) bool {
		return !slices.Contains(schedule[g.Round-1].Pairs, pairing.Pair{Black: g.Black, White: g.White})
	}) {
		return
	}
	s.Games = slices.Clone(s.Games)
	for _, round := range schedule[s.Paired:] {
		for i, pair := range round.Pairs {
			s.Games = append(s.Games, tournament.Game{Round: round.Number, Board: i + 1, Black: pair.Black, White: pair.White})
		}
	}
	s.Paired = len(schedule)
}

// seededByRating reports whether a first pairing would give the players these same start numbers.
func seededByRating(players []tournament.Player) bool {
	for i, p := range players {
		if p.Start != i+1 || p.Status != tournament.Active || i > 0 && p.Rating > players[i-1].Rating {
			return false
		}
	}
	return true
}

// enterPlayers keeps a player's handle unless the club has it for somebody else, or knows the
// name under another.
func (w *work) enterPlayers(t *tournament.Tournament, players []tournament.Player) ([]string, error) {
	known, err := w.register()
	if err != nil {
		return nil, err
	}
	rows := make([]intake.Row, len(players))
	for i, p := range players {
		rows[i] = importedRow(p.Start, tournament.Entrant{Name: p.Name, Rating: p.Rating})
		if rows[i].Nameless {
			continue
		}
		owner, namesakes := known.withHandle(p.Handle), known.namesakes(p.Name)
		if owner != nil && strings.EqualFold(p.Name, p.Handle) { // online events list handles as names
			rows[i].Handle, rows[i].Name = owner.Handle, owner.Name
		} else if slices.Contains(namesakes, owner) || owner == nil && len(namesakes) == 0 {
			rows[i].Handle = p.Handle
		}
	}
	return w.enterRows(t, rows)
}

// adoptPlayers enters a section's players, and rewrites it with the handles that they have here.
func (w *work) adoptPlayers(t *tournament.Tournament, s *tournament.Section) error {
	handles, err := w.enterPlayers(t, s.Players)
	if err != nil {
		return err
	}
	s.Name, s.Stage = "", 1
	s.Players, s.Games, s.Byes, s.Forbidden = slices.Clone(s.Players), slices.Clone(s.Games), slices.Clone(s.Byes), slices.Clone(s.Forbidden)
	here := map[string]string{}
	for i := range s.Players {
		p := &s.Players[i]
		here[p.Handle], p.Handle = handles[i], handles[i]
		if err := w.UpdateEntry(t.ID, p.Entrant); err != nil {
			return err
		}
	}
	for i, g := range s.Games {
		s.Games[i].Black, s.Games[i].White, s.Games[i].Paired = here[g.Black], here[g.White], w.at
	}
	for i, b := range s.Byes {
		s.Byes[i].Player = here[b.Player]
	}
	for i, f := range s.Forbidden {
		s.Forbidden[i].Players = [2]string{here[f.Players[0]], here[f.Players[1]]}
	}
	return nil
}

func (w *work) importRequests(t *tournament.Tournament, s *tournament.Section) error {
	for _, b := range s.Byes {
		if err := w.SaveBye(t.ID, s.Stage, b, b.Kind != tournament.PairingBye); err != nil {
			return err
		}
	}
	for _, f := range s.Forbidden {
		if err := w.AddForbidden(t.ID, f); err != nil {
			return err
		}
	}
	return nil
}

func (w *work) importRounds(t *tournament.Tournament, s *tournament.Section) error {
	section, err := w.AddSection(t.ID, s)
	if err != nil {
		return err
	}
	for round := range s.Paired {
		if err := section.AddRound(round + 1); err != nil {
			return err
		}
	}
	if err := section.AddGames(s.Games); err != nil {
		return err
	}
	for _, g := range s.Games {
		if !g.Outcome.Decided() {
			continue
		}
		stored := &play.Game{ID: g.ID}
		stored.AdoptResult(w.act("imported"), g.Outcome, tournament.ByReport)
		if err := w.SaveGame(stored); err != nil {
			return err
		}
	}
	return nil
}
