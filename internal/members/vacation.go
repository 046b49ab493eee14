package members

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// Leave is a player's vacation in one tournament.
type Leave struct {
	Until time.Time // when they are back; not in the future unless they are away
	Left  int       // days
}

// LeaveOf returns how a player's vacation stands.
func LeaveOf(ctx context.Context, c *club.Club, tournamentID, handle string) (Leave, error) {
	return club.Query(ctx, c, func(tx *store.Tx) (Leave, error) { return leaveOf(tx, tournamentID, handle, c.Now()) })
}

func leaveOf(tx *store.Tx, tournamentID, handle string, now time.Time) (Leave, error) {
	settings, err := tx.Settings(tournamentID)
	if err != nil {
		return Leave{}, err
	}
	stoppages, err := tx.Stoppages(tournamentID)
	l := Leave{Until: now, Left: settings.Clock.VacationDays}
	for _, s := range stoppages {
		if s.Player != handle || !s.Until.After(s.From) {
			continue
		}
		daysBegun := int((s.Until.Sub(s.From) + play.Day - 1) / play.Day)
		if l.Left = max(l.Left-daysBegun, 0); s.Until.After(l.Until) {
			l.Until = s.Until
		}
	}
	return l, err
}

// Vacation stops a player's clocks for so many days, after any that they are taking. With 0 it
// ends their vacation, and gives back its whole days that are unused.
func Vacation(ctx context.Context, c *club.Club, tournamentID, handle string, days int) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		if err := checkVacation(tx, tournamentID, handle); err != nil {
			return err
		}
		now := c.Now()
		l, err := leaveOf(tx, tournamentID, handle, now)
		detail := "takes " + text.Count(days, "day")
		switch {
		case err != nil:
		case days > l.Left:
			err = problem.New("you have %s of vacation left, so you cannot take %d", text.Count(l.Left, "day"), days)
		case days > 0:
			err = tx.AddStoppage(tournamentID, play.Stoppage{Player: handle, From: l.Until, Until: l.Until.Add(play.Days(days))})
		case l.Until.After(now):
			detail, err = "is back", tx.EndStoppages(tournamentID, handle, now)
		default:
			err = problem.New("you are not on vacation, and have %s of it left", text.Count(l.Left, "day"))
		}
		if err != nil {
			return err
		}
		return tx.Log(journal.Event{At: now, By: journal.Player(handle), Kind: journal.Vacation, Tournament: tournamentID, Player: handle, Detail: detail})
	})
}

func checkVacation(tx *store.Tx, tournamentID, handle string) error {
	t, err := club.FindHeading(tx, tournamentID)
	if err != nil {
		return err
	}
	entries, err := tx.Entries(handle)
	switch status, entered := entries[tournamentID]; {
	case err != nil:
		return err
	case !entered || status.Left() || !t.Running():
		return problem.New("you are not taking part in %s", t.Name)
	case t.Clock.VacationDays == 0:
		return problem.New("%s allows no vacation", t.Name)
	}
	return nil
}
