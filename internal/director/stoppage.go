package director

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// running returns the tournament with an id or, with none, all that are running.
func (w *work) running(id string) (all []*tournament.Tournament, err error) {
	headings, err := w.Headings()
	if err != nil {
		return nil, err
	}
	for i, h := range headings {
		if h.Running() {
			all = append(all, &headings[i].Tournament)
		}
	}
	if id == "" && len(all) > 0 {
		return all, nil
	}
	t, err := w.heading(id)
	if err != nil {
		return nil, err
	}
	if !t.Running() {
		return nil, problem.New("%s is finished", t.ID)
	}
	return []*tournament.Tournament{t}, nil
}

// pausedSince returns when a tournament's pause began, or zero if it is not paused.
func (w *work) pausedSince(tournamentID string) (time.Time, error) {
	pauses, err := w.Stoppages(tournamentID, "", "")
	if i := slices.IndexFunc(pauses, func(s store.Stoppage) bool { return s.Until.IsZero() }); i >= 0 {
		return pauses[i].From, err
	}
	return time.Time{}, err
}

// Paused reports whether a tournament's clocks and calendar stand still.
func (d *Director) Paused(ctx context.Context, tournamentID string) (paused bool, err error) {
	err = d.read(ctx, func(w *work) error {
		since, err := w.pausedSince(tournamentID)
		paused = !since.IsZero()
		return err
	})
	return paused, err
}

// Pause stops the clocks and the calendar of one tournament or, with no id, of all. It returns
// those that it stopped.
func (d *Director) Pause(ctx context.Context, id, reason string) ([]string, error) {
	return d.switchClocks(ctx, id, true, func(w *work, id string) error {
		if err := w.AddStoppage(id, store.Stoppage{From: w.at}); err != nil {
			return err
		}
		return w.log(Event{Action: ActionPause, Tournament: id}, "%s", withReason("all clocks are stopped", reason))
	})
}

// Resume undoes Pause.
func (d *Director) Resume(ctx context.Context, id, reason string) ([]string, error) {
	return d.switchClocks(ctx, id, false, func(w *work, id string) error {
		if err := w.EndStoppages(id, "", w.at); err != nil {
			return err
		}
		return w.log(Event{Action: ActionResume, Tournament: id}, "%s", withReason("the clocks are running again", reason))
	})
}

func (d *Director) switchClocks(ctx context.Context, id string, pause bool, fn func(w *work, id string) error) (switched []string, err error) {
	err = d.write(ctx, func(w *work) error {
		all, err := w.running(id)
		if err != nil {
			return err
		}
		for _, t := range all {
			since, err := w.pausedSince(t.ID)
			if err == nil && since.IsZero() == pause {
				switched, err = append(switched, t.ID), fn(w, t.ID)
			}
			if err != nil {
				return err
			}
		}
		switch {
		case len(switched) > 0:
			return nil
		case pause:
			return problem.New("the clocks are stopped already").WithHint("start them with 'loatour resume'")
		}
		return problem.New("the clocks are not stopped")
	})
	return switched, err
}

// Leave is a player's vacation in one tournament.
type Leave struct {
	Until time.Time // when they are back; not in the future unless they are away
	Left  int       // days
}

// PlanVacation says what Vacation would come to, and changes nothing.
func (d *Director) PlanVacation(ctx context.Context, tournamentID, handle string, n int) (l Leave, err error) {
	err = d.rehearse(ctx, true, func(d *Director) error {
		l, err = d.Vacation(ctx, tournamentID, handle, n)
		return err
	})
	return l, err
}

// Vacation stops a player's clocks for so many days, after any that they are taking. With 0 it
// ends their vacation, and gives back its whole days that are unused.
func (d *Director) Vacation(ctx context.Context, tournamentID, handle string, n int) (l Leave, err error) {
	err = d.write(ctx, func(w *work) error {
		if l, err = w.leave(tournamentID, handle); err != nil {
			return err
		}
		detail := "takes " + text.Count(n, "day")
		switch {
		case n > l.Left:
			return problem.New("you have %s of vacation left, so you cannot take %d", text.Count(l.Left, "day"), n)
		case n > 0:
			err = w.AddStoppage(tournamentID, store.Stoppage{Player: handle, From: l.Until, Until: l.Until.Add(days(n))})
		case l.Until.After(w.at):
			detail, err = "is back", w.EndStoppages(tournamentID, handle, w.at)
		default:
			return problem.New("you are not on vacation, and have %s of it left", text.Count(l.Left, "day"))
		}
		if err != nil {
			return err
		}
		if l, err = w.leave(tournamentID, handle); err != nil {
			return err
		}
		return w.log(Event{Action: ActionVacation, Tournament: tournamentID, Player: handle}, "%s", detail)
	})
	return l, err
}

func (w *work) leave(tournamentID, handle string) (Leave, error) {
	settings, err := w.Settings(tournamentID)
	if err != nil {
		return Leave{}, err
	}
	if settings.Clock.VacationDays == 0 {
		return Leave{}, problem.New("%s allows no vacation", settings.Name)
	}
	stops, err := w.Stoppages(tournamentID, handle, "")
	l := Leave{Until: w.at, Left: settings.Clock.VacationDays}
	for _, s := range stops {
		if s.Player != "" && s.Until.After(s.From) {
			l.Until, l.Left = latest(l.Until, s.Until), max(l.Left-int((s.Until.Sub(s.From)+Day-1)/Day), 0)
		}
	}
	return l, err
}

// NoShow is a player of whom nothing has been heard since they were first asked to move.
type NoShow struct {
	Handle string
	Timer  *Timer // until they are withdrawn
	Topic  string // of their reminder
}

// usualNoShowDays apply if a tournament has a clock, but sets none of its own.
const usualNoShowDays = 14

// NoShows returns the players whom a tournament's no-show-days apply to.
func (d *Director) NoShows(ctx context.Context, s *tournament.Settings) (all []NoShow, err error) {
	if s.Clock.NoShowDays == 0 && s.Clock.DaysPerMove == 0 && s.Clock.BankDays == 0 {
		return nil, nil
	}
	err = d.read(ctx, func(w *work) error {
		absentees, err := w.Absentees(s.ID)
		if err != nil {
			return err
		}
		pauses, err := w.Stoppages(s.ID, "", "")
		if err != nil {
			return err
		}
		for _, a := range absentees {
			n := NoShow{a.Handle, newTimer(a.Asked, days(cmp.Or(s.Clock.NoShowDays, usualNoShowDays)), pauses), "no-show " + s.ID + " " + a.Handle}
			reminders, err := w.LettersOn(n.Topic)
			if err != nil {
				return err
			}
			n.Timer.requireReminder(days(s.Clock.ReminderDays), reminders)
			all = append(all, n)
		}
		return nil
	})
	return all, err
}

// HasPlayed reports whether a player has moved in the game, through the desk or not.
func (g *LiveGame) HasPlayed(handle string) bool {
	side, theirs := g.Side(handle)
	return theirs && hasMoved(g.Moves, side)
}
