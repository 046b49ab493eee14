package desk

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// keepClocks enforces a tournament's deadlines, and writes its reminders.
func (s *sitting) keepClocks(t *tournament.Settings, upTo time.Time) error {
	if s.Address == "" {
		return nil
	}
	var unfinished []*director.LiveGame
	err := each(s.gamesToWatch(t, upTo))(func(id int) error {
		g, err := s.d.Live(s.ctx, id)
		switch {
		case err != nil:
			return unlessRefused(err)
		case g.Due(upTo):
			return s.d.As(author, upTo).Enforce(s.ctx, id)
		case !g.Open() || g.Pending() != nil:
		case g.PastEnd(upTo):
			unfinished = append(unfinished, g)
		case needsReminder(g, upTo):
			return s.tellAs(director.Reminder, g.ToMove(), id, "Reminder: your time is running out. Without your move by the deadline, you lose this game on time.")
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := s.tellEnded(t, unfinished); err != nil {
		return err
	}
	return each(s.d.NoShows(s.ctx, t))(func(n director.NoShow) error { return s.chase(t, n, upTo) })
}

// needsReminder is false if the end date comes first, as nobody then loses on time.
func needsReminder(g *director.LiveGame, at time.Time) bool {
	t, end := g.MoveTimer(), g.EndDate()
	return t != nil && t.NeedsReminder(at) && (end.IsZero() || t.Deadline(at).Before(end))
}

// gamesToWatch returns the games in which something may be due, without working out their clocks.
func (s *sitting) gamesToWatch(t *tournament.Settings, upTo time.Time) (ids []int, err error) {
	if end := t.Schedule.End; !end.IsZero() && upTo.After(end) {
		open, err := s.post.OpenGames(t.ID)
		for _, g := range open {
			ids = append(ids, g.ID)
		}
		return ids, err
	}
	// No reminder is due until a limit, less the reminder's notice, has gone by.
	since := func(limit int) time.Time {
		if limit == 0 {
			return time.Time{}
		}
		return upTo.AddDate(0, 0, t.Clock.ReminderDays-limit)
	}
	if ids, err = s.post.SlowGames(t.ID, since(t.Clock.DaysPerMove), since(t.Clock.BankDays)); err != nil {
		return nil, err
	}
	claimed, err := s.post.GamesWith(t.ID, director.ResultClaim)
	return slices.Compact(slices.Sorted(slices.Values(append(ids, claimed...)))), err
}

// tellEnded hands the director the games that are unfinished at the end date.
func (s *sitting) tellEnded(t *tournament.Settings, games []*director.LiveGame) error {
	if len(games) == 0 {
		return nil
	}
	var lines []string
	var last time.Time
	for _, g := range games {
		if g.EndDate().After(last) {
			last = g.EndDate()
		}
		lines = append(lines, fmt.Sprintf("  game %d: %s - %s, %s", g.ID, g.Black, g.White, text.Count(len(g.Moves), "ply")))
		err := each([]string{g.Black, g.White}, nil)(func(handle string) error {
			to, err := s.post.Player(handle)
			if err == nil && g.Started() {
				_, err = s.draftOnce(fmt.Sprint("ended ", g.ID, " ", g.EndDate().Unix()), to, director.Notice, g.ID)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return s.alert(fmt.Sprint("ended ", t.ID, " ", last.Unix()), "The end date has passed: "+t.Name,
		"These games of "+t.Name+" are unfinished, and their clocks are stopped:", strings.Join(lines, "\n"),
		"Rule on each, or give them more time:",
		"  loatour result GAME black|white|draw|none --reason TEXT\n  loatour extend --all --days N -t "+t.ID)
}

// chase reminds a player who has never shown up, and in the end withdraws them.
func (s *sitting) chase(t *tournament.Settings, n director.NoShow, upTo time.Time) error {
	if !n.Timer.Expired(upTo) && !n.Timer.NeedsReminder(upTo) {
		return nil
	}
	if absent, err := s.isAbsent(t, n.Handle); err != nil || !absent {
		return err
	}
	if n.Timer.Expired(upTo) {
		_, err := s.d.Withdraw(s.ctx, t.ID, n.Handle, "no reply to any letter")
		return unlessRefused(err)
	}
	to, err := s.post.Player(n.Handle)
	if err != nil || to.Email == "" {
		return err
	}
	d := s.newDraft(to, 0).about(t, "Are you there?")
	d.kind, d.topic = director.Reminder, n.Topic
	d.add(fmt.Sprintf("Reminder: your games in %s have started, and we have not heard from you. Unless you reply by %s, you are withdrawn.",
		t.Name, director.Date(n.Timer.Deadline(s.now), t)), `Reply "games" for a list of them.`)
	return nil
}

// isAbsent is false for a silent player who plays elsewhere, with the director filing the records.
// Without no-show-days, it is also false until they have let a clock run out.
func (s *sitting) isAbsent(t *tournament.Settings, handle string) (bool, error) {
	played, timedOut := false, false
	err := each(s.post.GamesOf(handle, false))(func(id int) error {
		g, err := s.d.Live(s.ctx, id)
		if err == nil && g.Tournament == t.ID {
			played = played || g.HasPlayed(handle)
			timedOut = timedOut || g.Outcome.Reason == referee.ByTime && g.ToMove() == handle
		}
		return unlessRefused(err)
	})
	return !played && (timedOut || t.Clock.NoShowDays > 0), err
}
