package director

import (
	"context"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// ImportSection stores an event that another program paired, with its results as rulings. It is
// left running if rounds or games remain. The settings give its name; the section gives its format.
func (d *Director) ImportSection(ctx context.Context, settings tournament.Settings, s tournament.Section) (t *tournament.Tournament, err error) {
	f := s.Format
	settings.System, settings.Rounds, settings.Games, settings.Points = f.System, f.Rounds, max(f.Games, 1), f.Points
	settings.Tiebreaks, settings.TopSeedWhite = f.Tiebreaks, f.TopSeed == referee.White
	if f.EarlyWithdrawal != "" {
		settings.EarlyWithdrawal = f.EarlyWithdrawal
	}
	err = d.write(ctx, func(w *work) error {
		if t, err = w.create(settings, ActionImport); err != nil {
			return err
		}
		if err := w.adoptPlayers(t, &s); err != nil {
			return err
		}
		if err := w.importRequests(t, &s); err != nil {
			return err
		}
		if s.Paired > 0 {
			if err := w.importRounds(t, &s); err != nil {
				return err
			}
		}
		t, err = w.closeImport(t.ID, s.Complete())
		return err
	})
	return t, err
}

// adoptPlayers enters a section's players, and rewrites it with the handles that they have here.
func (w *work) adoptPlayers(t *tournament.Tournament, s *tournament.Section) error {
	entrants := make([]tournament.Entrant, len(s.Players))
	for i, p := range s.Players {
		entrants[i] = p.Entrant
	}
	handles, err := w.enterByName(t, entrants)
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
		r := tournament.Ruling{Outcome: g.Outcome, Authority: tournament.ByDirector, Author: w.author, Note: "imported", At: w.at}
		if err := w.AddRuling(g.ID, r); err != nil {
			return err
		}
	}
	return nil
}
