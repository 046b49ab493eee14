package director

import (
	"context"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// Import stores a past event as finished, with no rounds.
func (d *Director) Import(ctx context.Context, p *PastEvent) (t *tournament.Tournament, err error) {
	err = d.write(ctx, func(w *work) error {
		if t, err = w.create(p.Settings, journal.Import); err != nil {
			return err
		}
		handles, err := w.enterByName(t, p.players)
		if err != nil {
			return err
		}
		section, err := w.AddSection(t.ID, &t.Current()[0])
		if err != nil {
			return err
		}
		games := make([]tournament.Game, len(p.games))
		for i, g := range p.games {
			games[i] = tournament.Game{Black: handles[g.black], White: handles[g.white], Paired: w.at}
		}
		if err := section.AddGames(games); err != nil {
			return err
		}
		for i, g := range p.games {
			if _, err := w.amend(games[i].ID, func(stored *play.Game, a play.Act) error {
				stored.Adopt(a, g.judgement, g.source)
				return nil
			}); err != nil {
				return err
			}
		}
		t, err = w.closeImport(t.ID, true)
		return err
	})
	return t, err
}

// enterByName enters players of whom little but a name is known, and returns their handles. A
// name that is a known handle, as in the archives of game servers, is that player.
func (w *work) enterByName(t *tournament.Tournament, players []tournament.Entrant) ([]string, error) {
	known, err := w.register()
	if err != nil {
		return nil, err
	}
	rows := make([]intake.Row, len(players))
	for i, e := range players {
		rows[i] = importedRow(i+1, tournament.Entrant{Name: e.Name, Email: e.Email, Rating: e.Rating})
		if rows[i].Nameless {
			continue
		}
		if p := known.withHandle(e.Name); p != nil && !slices.ContainsFunc(rows, func(r intake.Row) bool { return r.Handle == p.Handle }) {
			rows[i].Handle, rows[i].Name = p.Handle, p.Name
		}
	}
	return w.enterRows(t, rows)
}

// importedRow takes an address given as a name for the address, which must never be published.
func importedRow(line int, e tournament.Entrant) intake.Row {
	row := intake.Row{Line: line, Entrant: e}
	if address, err := intake.Email(e.Name); err == nil {
		row.Name, _, _ = strings.Cut(address, "@")
		row.Email, row.Nameless = address, true
	}
	return row
}

// enterRows enters the players of an imported event, and returns their handles.
func (w *work) enterRows(t *tournament.Tournament, rows []intake.Row) ([]string, error) {
	entered, err := (&enrolment{}).run(w, t, rows)
	handles := make([]string, len(entered))
	for i, a := range entered {
		handles[i] = a.Handle
	}
	return handles, err
}

func (w *work) closeImport(id string, finished bool) (*tournament.Tournament, error) {
	if finished {
		if err := w.SetFinished(id, w.at); err != nil {
			return nil, err
		}
	}
	return w.tournament(id)
}
