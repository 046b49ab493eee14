package members

import (
	"context"
	"slices"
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
	Until   time.Time       // when they are back; not in the future unless they are away
	Planned []play.Stoppage // those that begin after that
	Left    int             // days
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
		l.Left = max(l.Left-daysOf(s), 0)
		switch {
		case s.From.Sub(l.Until) > time.Second:
			l.Planned = append(l.Planned, s)
		case s.Until.After(l.Until):
			l.Until = s.Until
		}
	}
	return l, err
}

// daysOf counts a day that is begun as a whole one, but not the hour that summer time may add.
func daysOf(s play.Stoppage) int {
	return max(int((s.Until.Sub(s.From)+play.Day-time.Hour-1)/play.Day), 1)
}

// Vacation stops a player's clocks for so many days, after any that they are taking. With 0 it
// ends their vacation and drops any that they have planned, giving back the whole days that are unused.
func Vacation(ctx context.Context, c *club.Club, tournamentID, handle string, days int) error {
	return changeLeave(ctx, c, tournamentID, handle, func(tx *store.Tx, l Leave) (string, error) {
		switch now := c.Now(); {
		case days > l.Left:
			return "", errTooLong(l, days)
		case days > 0:
			return take(tx, tournamentID, l, play.Stoppage{Player: handle, From: l.Until, Until: l.Until.Add(play.Days(days))})
		case l.Until.After(now) || len(l.Planned) > 0:
			return "is back", tx.EndStoppages(tournamentID, handle, now)
		}
		return "", problem.New("you are not on vacation, and have %s of it left", text.Count(l.Left, "day"))
	})
}

// VacationBetween stops a player's clocks from one time until another. No vacation reaches back.
func VacationBetween(ctx context.Context, c *club.Club, tournamentID, handle string, from, until time.Time) error {
	return changeLeave(ctx, c, tournamentID, handle, func(tx *store.Tx, l Leave) (string, error) {
		if from.Before(l.Until) {
			from = l.Until
		}
		if !until.After(from) {
			return "", problem.New("that vacation would be over before it could begin")
		}
		if from.After(c.Now().AddDate(10, 0, 0)) {
			return "", problem.New("that vacation is too far ahead: check its year")
		}
		return take(tx, tournamentID, l, play.Stoppage{Player: handle, From: from, Until: until})
	})
}

func take(tx *store.Tx, tournamentID string, l Leave, s play.Stoppage) (detail string, err error) {
	switch {
	case daysOf(s) > l.Left:
		return "", errTooLong(l, daysOf(s))
	case slices.ContainsFunc(l.Planned, func(planned play.Stoppage) bool { return s.From.Before(planned.Until) && planned.From.Before(s.Until) }):
		return "", problem.New("that overlaps a vacation that you have planned")
	}
	if detail = "takes " + text.Count(daysOf(s), "day"); s.From.After(l.Until) {
		detail += " from " + text.Date(s.From, "")
	}
	return detail, tx.AddStoppage(tournamentID, s)
}

func errTooLong(l Leave, days int) error {
	return problem.New("you have %s of vacation left, so you cannot take %d", text.Count(l.Left, "day"), days)
}

// changeLeave runs fn on a player's vacation in a transaction, and logs what it says that it did.
func changeLeave(ctx context.Context, c *club.Club, tournamentID, handle string, fn func(*store.Tx, Leave) (string, error)) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		if err := checkVacation(tx, tournamentID, handle); err != nil {
			return err
		}
		l, err := leaveOf(tx, tournamentID, handle, c.Now())
		if err != nil {
			return err
		}
		detail, err := fn(tx, l)
		if err != nil {
			return err
		}
		return tx.Log(journal.Event{At: c.Now(), By: journal.Player(handle), Kind: journal.Vacation, Tournament: tournamentID, Player: handle, Detail: detail})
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
