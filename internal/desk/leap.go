package desk

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/tournament"
)

// A system clock that leaps cannot be told from a desk that was switched off, until it leaps back.
const (
	greatLeap = 7 * play.Day
	seenEvery = time.Hour // so that an idle desk seldom writes
)

// wakeUp puts right what happened to the database since the desk last ran: a restore from a
// backup, or a spell with the wrong time.
func (b *batch) wakeUp() error {
	state, err := b.office.State()
	if err != nil || b.Address == "" {
		return err
	}
	if !state.BackedUp.IsZero() {
		if err := b.holdClocks(state.BackedUp); err != nil {
			return err
		}
	}
	gap := b.now.Sub(state.Seen).Abs()
	switch {
	case gap < seenEvery:
		return nil
	case gap < greatLeap || state.Seen.IsZero():
	case hasLeaptBack(state, b.now):
		if err := b.undoLeap(state.LeapTo, state.Seen.Add(seenEvery)); err != nil {
			return err
		}
		state.LeapFrom, state.LeapTo, state.HeldUntil = time.Time{}, time.Time{}, time.Time{}
	default:
		state.LeapFrom, state.LeapTo = state.Seen, b.now
	}
	state.Seen = b.now
	return b.office.SetState(state)
}

// hasLeaptBack reports whether a new leap ends a short spell that the last one began.
func hasLeaptBack(s post.State, now time.Time) bool {
	opposite := s.LeapTo.After(s.LeapFrom) == now.Before(s.Seen)
	return !s.LeapFrom.IsZero() && opposite && s.Seen.Sub(s.LeapTo) < greatLeap && !now.Before(s.LeapFrom.Add(-seenEvery))
}

// undoLeap dates what was done in a wrong span of time as now, and reopens the games that were lost by it.
func (b *batch) undoLeap(from, until time.Time) error {
	from = from.Truncate(time.Second)
	if err := b.office.Redate(from, until, b.now); err != nil {
		return err
	}
	events, err := b.club.Log(b.ctx, journal.Filter{})
	if err != nil {
		return err
	}
	var done []string
	for _, e := range events {
		if e.By != journal.Desk || e.At.Before(from) || e.At.After(until) || !from.After(b.now) {
			continue
		}
		line, err := b.undoEarly(e)
		if err != nil {
			return err
		}
		done = append(done, line)
	}
	return b.alert("", "The system clock was wrong",
		letter.Paragraph("For a while this machine's clock said "+text.Date(from, "")+". The deadlines that were counted from then now count from today."),
		letter.List{Title: "The desk did these things too early. Check those that are not undone:", Items: done})
}

// undoEarly undoes an event if it is a result by the clock, and describes it for the director.
func (b *batch) undoEarly(e journal.Event) (string, error) {
	line := e.Detail
	if e.Game != 0 {
		line = fmt.Sprintf("game %d: %s", e.Game, e.Detail)
	}
	if e.Ruling == nil || e.Ruling.Authority != tournament.ByClock {
		return line, nil
	}
	_, err := director.New(b.club).ActingFor(journal.Desk).Reopen(b.ctx, e.Game, "the system clock was wrong")
	if problem.Is(err) {
		return line, nil
	}
	return line + " (undone)", err
}
