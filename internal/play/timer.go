package play

import (
	"cmp"
	"slices"
	"time"
)

// Day is the unit of a correspondence clock: 24 hours, whatever the time zone does.
const Day = 24 * time.Hour

// longest keeps every sum of days within a Duration.
const longest = 36500 * Day

// Days returns so many days, or a hundred years if that is less.
func Days(n int) time.Duration { return time.Duration(min(n, int(longest/Day))) * Day }

// Timer is a time limit that runs from a start, except during stoppages.
type Timer struct {
	Start     time.Time // zero until the player has been told
	allowed   time.Duration
	spent     time.Duration // before Start
	stoppages []Stoppage    // earliest first; they may overlap

	notice   time.Duration // that a reminder is meant to give; 0 if none is needed
	reminder *Delivery     // the one that counts, if it is written
	answers  []Delivery    // to messages that came in time
}

// NewTimer returns a limit that needs no reminder.
func NewTimer(start time.Time, allowed time.Duration, stoppages []Stoppage) *Timer {
	byStart := func(a, b Stoppage) int { return a.From.Compare(b.From) }
	return &Timer{Start: start, allowed: allowed, stoppages: slices.SortedFunc(slices.Values(stoppages), byStart)}
}

// used returns how long the timer had run by a time.
func (t *Timer) used(at time.Time) (used time.Duration) {
	if used = t.spent; t.Start.IsZero() {
		return used
	}
	from := t.Start
	for _, s := range t.stoppages {
		if s.From.After(at) {
			break
		}
		used += max(s.From.Sub(from), 0)
		if s.Until.IsZero() {
			return used
		}
		from = latest(from, s.Until)
	}
	return used + max(at.Sub(from), 0)
}

// reaches returns when the timer will have run for so long, supposing that it starts now if it has
// not yet. It is zero if a stoppage without an end comes first.
func (t *Timer) reaches(run time.Duration, now time.Time) time.Time {
	from := cmp.Or(t.Start, now)
	run = max(run-t.spent, 0)
	for _, s := range t.stoppages {
		before := max(s.From.Sub(from), 0)
		if before > run {
			break
		}
		if s.Until.IsZero() {
			return time.Time{}
		}
		run, from = run-before, latest(from, s.Until)
	}
	return from.Add(run)
}

// RequireReminder makes the limit wait for a reminder that gives so much notice. A reminder that
// is written counts only if time was short then, and no stoppage has ended since. So an extension,
// a pause, or a vacation that was taken in time calls for another.
func (t *Timer) RequireReminder(notice time.Duration, written []Delivery) {
	t.notice = notice
	for i, d := range written {
		if !t.hasRespiteAfter(d.Written) && t.isShort(d.Written) {
			t.reminder = &written[i]
		}
	}
}

// hasRespiteAfter reports whether a pause, or a vacation that begins in time, ends after a time.
func (t *Timer) hasRespiteAfter(at time.Time) bool {
	return slices.ContainsFunc(t.stoppages, func(s Stoppage) bool {
		return s.Until.After(at) && (s.Player == "" || t.used(s.From) < t.allowed)
	})
}

// remindAfter is how long the timer runs before a reminder is due: never less than half the limit.
func (t *Timer) remindAfter() time.Duration { return t.allowed - min(t.notice, t.allowed/2) }

// isShort reports whether so little time was left that a reminder is called for.
func (t *Timer) isShort(at time.Time) bool { return !t.Start.IsZero() && t.used(at) >= t.remindAfter() }

// NeedsReminder reports whether a reminder should be written.
func (t *Timer) NeedsReminder(at time.Time) bool {
	stopped := slices.ContainsFunc(t.stoppages, func(s Stoppage) bool { return s.Covers(at) })
	return t.awaitsReminder() && t.isShort(at) && !stopped && !t.hasRespiteAfter(at)
}

func (t *Timer) awaitsReminder() bool { return t.notice > 0 && t.reminder == nil }

// awaitAnswers makes the limit wait for our answers to what a player wrote in time about a
// position. They may have to confirm it, or to try again.
func (t *Timer) awaitAnswers(deliveries []Delivery, handle string, version int) {
	for _, d := range deliveries {
		if d.Player == handle && d.Version == version && !d.Failed && !d.Answers.IsZero() && t.used(d.Answers) <= t.allowed {
			t.answers = append(t.answers, d)
		}
	}
}

// limit is the time allowed, supposing that whatever it waits for goes out now. A reminder or an
// answer that goes out too late to be of use, because the desk was down, adds time from then.
func (t *Timer) limit(now time.Time) time.Duration {
	limit := t.allowed
	allowFor := func(d *Delivery) {
		sent := now
		if d != nil && d.Arrived() {
			sent = d.Sent
		}
		if used := t.used(sent); used >= t.allowed {
			limit = max(limit, used+max(t.notice, Day))
		}
	}
	if t.notice > 0 {
		allowFor(t.reminder)
	}
	for i := range t.answers {
		allowFor(&t.answers[i])
	}
	return limit
}

// Expired reports whether the time had run out, and due warning had been given.
func (t *Timer) Expired(at time.Time) bool { return !t.Start.IsZero() && t.used(at) > t.limit(at) }

// Deadline returns when the time runs out, supposing that whatever it waits for goes out now. It
// is zero during a stoppage without an end.
func (t *Timer) Deadline(now time.Time) time.Time { return t.reaches(t.limit(now), now) }

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// earliest takes a zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
