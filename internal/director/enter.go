package director

import (
	"context"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/tournament"
)

// Admission is what became of one entry.
type Admission struct {
	tournament.Entrant
	Line   int // in the list, if it came from one
	Effect Effect
	Notes  []string
}

// Effect says what an entry changed.
type Effect string

// The effects.
const (
	Entered   Effect = "entered"
	Returning Effect = "returning" // entered, and known from another tournament
	Updated   Effect = "updated"
	Unchanged Effect = "unchanged"
)

// Enter adds one entrant, recognising a player of earlier years. After the start, it also gives
// them a place.
func (d *Director) Enter(ctx context.Context, tournamentID string, e tournament.Entrant, place Placement) (Admission, error) {
	return d.enterOne(ctx, tournamentID, e, &enrolment{place: place})
}

// EnterProven is like Enter for someone who enters themselves, and has proved only their handle or
// their address. Their name alone never makes them a known player, nor changes one.
func (d *Director) EnterProven(ctx context.Context, tournamentID string, e tournament.Entrant) (Admission, error) {
	return d.enterOne(ctx, tournamentID, e, &enrolment{addressOnly: true})
}

func (d *Director) enterOne(ctx context.Context, tournamentID string, e tournament.Entrant, en *enrolment) (a Admission, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		all, err := en.run(w, t, []intake.Row{{Entrant: e}})
		if err == nil {
			a = all[0]
		}
		return err
	})
	return a, err
}

// ImportEntrants enters every row of a list or none. Those who have entered already are updated.
func (d *Director) ImportEntrants(ctx context.Context, tournamentID, file string, rows []intake.Row, dryRun bool) (all []Admission, err error) {
	err = d.rehearse(ctx, dryRun, func(d *Director) error {
		return d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
			all, err = w.importEntrants(t, file, rows)
			return err
		})
	})
	return all, err
}

func (w *work) importEntrants(t *tournament.Tournament, file string, rows []intake.Row) ([]Admission, error) {
	return (&enrolment{file: file, update: true}).run(w, t, rows)
}
