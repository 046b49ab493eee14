package schedule

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// usualNoShowDays apply if a tournament has a clock, but sets none of its own.
const usualNoShowDays = 14

// NoShowTopic is the topic of the letters that remind a silent player. Their time waits for one.
func NoShowTopic(tournamentID, handle string) string { return "no-show " + tournamentID + " " + handle }

// chaseNoShows warns the players of whom nothing has been heard since they were first asked to
// move, and in the end withdraws them.
func (p *pass) chaseNoShows(ctx context.Context, s *tournament.Settings, upTo time.Time) error {
	if s.Clock.NoShowDays == 0 && s.Clock.DaysPerMove == 0 && s.Clock.BankDays == 0 {
		return nil
	}
	if needMail, err := p.tx.ClocksNeedMail(s.ID); err != nil || needMail && !p.Mail {
		return err
	}
	absentees, err := p.tx.Absentees(s.ID, p.Mail)
	if err != nil {
		return err
	}
	for _, a := range absentees {
		if err := p.chase(ctx, s, a, upTo); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) chase(ctx context.Context, s *tournament.Settings, a store.Absentee, upTo time.Time) error {
	timer, reminders, err := p.noShowTimer(s, a)
	if err != nil || !timer.Expired(upTo) && !timer.NeedsReminder(upTo) {
		return err
	}
	if absent, err := p.isAbsent(s, a.Handle); err != nil || !absent {
		return err
	}
	if !timer.Expired(upTo) {
		return p.signal(journal.Event{
			Kind: journal.NoShow, Tournament: s.ID, Player: a.Handle, Due: timer.Deadline(p.now), Topic: fmt.Sprint("no-show ", reminders),
		})
	}
	reason := "no move in any game"
	if p.Mail {
		reason = "no reply to any letter"
	}
	if _, err := p.director.Withdraw(ctx, s.ID, a.Handle, reason); !problem.Is(err) {
		return err
	}
	return nil
}

// noShowTimer also returns how many reminders have been written.
func (p *pass) noShowTimer(s *tournament.Settings, a store.Absentee) (*play.Timer, int, error) {
	stoppages, err := p.tx.Stoppages(s.ID)
	if err != nil {
		return nil, 0, err
	}
	pauses := slices.DeleteFunc(stoppages, func(s play.Stoppage) bool { return s.Player != "" })
	timer := play.NewTimer(a.Asked, play.Days(cmp.Or(s.Clock.NoShowDays, usualNoShowDays)), pauses)
	reminders, err := p.tx.RemindersOn(NoShowTopic(s.ID, a.Handle))
	if p.Mail {
		timer.RequireReminder(play.Days(s.Clock.ReminderDays), reminders)
	}
	return timer, len(reminders), err
}

// isAbsent is false for a silent player who plays elsewhere, with the director filing the records.
// Without no-show-days, it is also false until they have let a clock run out.
func (p *pass) isAbsent(s *tournament.Settings, handle string) (bool, error) {
	theirs, err := club.FindGamesOf(p.tx, handle, false)
	timedOut := false
	for _, g := range theirs {
		if g.Place.Tournament != s.ID {
			continue
		}
		side, _ := g.Side(handle)
		if reported := g.Outcome.Played && g.Outcome.Reason == referee.ByReport; reported || g.HasMoved(side) {
			return false, err
		}
		timedOut = timedOut || g.Outcome.Reason == referee.ByTime && g.ToMove() == handle
	}
	return timedOut || s.Clock.NoShowDays > 0, err
}
