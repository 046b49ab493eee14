package director

import (
	"context"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Attendance says which of the active entrants have checked in. Those with a bye in round 1 are
// not expected yet, and are in neither list.
type Attendance struct{ Present, Missing []tournament.Entrant }

// CheckIn marks entrants as present before round 1, or as not present after all.
func (d *Director) CheckIn(ctx context.Context, tournamentID string, names []string, present bool) (a Attendance, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		if t.Stage() > 0 {
			return problem.New("round 1 of %s is paired, so checking in is over", t.ID)
		}
		for _, name := range names {
			if err := w.checkIn(t, name, present); err != nil {
				return err
			}
		}
		a, err = w.attendance(t)
		return err
	})
	return a, err
}

func (w *work) checkIn(t *tournament.Tournament, name string, present bool) error {
	e, err := w.entrant(t, name)
	if err != nil {
		return err
	}
	if e.Status != tournament.Active {
		return problem.New("%s is %s, and so is not paired", e.Handle, e.Status)
	}
	at, did := w.at, "has checked in"
	if !present {
		at, did = time.Time{}, "is no longer checked in"
	}
	if err := w.SetCheckedIn(t.ID, e.Handle, at); err != nil {
		return err
	}
	return w.log(journal.Event{Kind: journal.CheckIn, Tournament: t.ID, Player: e.Handle}, "%s", did)
}

func (w *work) attendance(t *tournament.Tournament) (a Attendance, err error) {
	present, err := w.CheckedIn(t.ID)
	if err != nil {
		return a, err
	}
	slices.Sort(present)
	field := &t.Current()[0]
	if err := w.LoadRequests(t.ID, field); err != nil {
		return a, err
	}
	for _, p := range field.Players {
		if _, here := slices.BinarySearch(present, p.Handle); here {
			a.Present = append(a.Present, p.Entrant)
		} else if !hasBye(field, p.Handle, 1) {
			a.Missing = append(a.Missing, p.Entrant)
		}
	}
	return a, nil
}

// closeCheckIn keeps round 1 from being paired with players who are not there. Once anybody has
// checked in, it refuses while others have not, or else withdraws those.
func (w *work) closeCheckIn(t *tournament.Tournament, withdraw bool) (warnings []string, err error) {
	a, err := w.attendance(t)
	switch {
	case err != nil:
		return nil, err
	case len(a.Present) == 0 && withdraw:
		return nil, problem.New("nobody has checked in for %s", t.ID)
	case len(a.Present) == 0 || len(a.Missing) == 0:
		return nil, nil
	}
	var handles []string
	for _, e := range a.Missing {
		handles = append(handles, e.Handle)
	}
	if !withdraw {
		return nil, problem.New("not checked in: %s", text.List(handles, "and")).WithRemedy(remedy.Remedy{Do: remedy.CheckInOrLeaveOut})
	}
	for i := range t.Entrants {
		if e := &t.Entrants[i]; slices.Contains(handles, e.Handle) {
			if _, err := w.remove(t, e, tournament.Withdrawn, journal.Withdraw, "did not check in"); err != nil {
				return nil, err
			}
		}
	}
	return []string{"withdrawn, as not checked in: " + text.List(handles, "and")}, nil
}
