package director

import (
	"cmp"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/store"
)

// Day is the unit of the clock settings: 24 hours, whatever the time zone does.
const Day = 24 * time.Hour

// maxDays keeps every sum of days within a Duration.
const maxDays = 36500

func days(n int) time.Duration { return time.Duration(min(n, maxDays)) * Day }

// Timer is a time limit that runs from when a letter went out, except during stoppages.
type Timer struct {
	Start   time.Time // zero until the letter has gone out
	allowed time.Duration
	stops   []store.Stoppage // earliest first; they may overlap

	notice   time.Duration // that a reminder is meant to give; 0 if none is needed
	reminder *Letter       // the one that counts, if it is written
	answers  []Letter      // to messages that came in time
}

func newTimer(start time.Time, allowed time.Duration, stops []store.Stoppage) *Timer {
	slices.SortFunc(stops, func(a, b store.Stoppage) int { return a.From.Compare(b.From) })
	return &Timer{Start: start, allowed: allowed, stops: stops}
}

// firstDelivery returns when the first went out of the letters that fit and have not come back.
func firstDelivery(letters []Letter, fits func(Letter) bool) (first time.Time) {
	for _, l := range letters {
		if l.Delivered() && fits(l) && (first.IsZero() || l.Sent.Before(first)) {
			first = l.Sent
		}
	}
	return first
}

// used returns how long the timer has run by a time.
func (t *Timer) used(at time.Time) (used time.Duration) {
	if t.Start.IsZero() {
		return 0
	}
	from := t.Start
	for _, s := range t.stops {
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

func stopped(stops []store.Stoppage, at time.Time) bool {
	return slices.ContainsFunc(stops, func(s store.Stoppage) bool {
		return !at.Before(s.From) && (s.Until.IsZero() || at.Before(s.Until))
	})
}

// requireReminder makes the limit wait for a reminder. Of those written, one counts only if time
// was short then, and no stoppage has ended since: an extension, a pause, or a vacation that was
// taken in time calls for another.
func (t *Timer) requireReminder(notice time.Duration, written []Letter) {
	t.notice = notice
	for i, l := range written {
		outdated := slices.ContainsFunc(t.stops, func(s store.Stoppage) bool {
			return s.Until.After(l.Created) && (s.Player == "" || t.used(s.From) < t.allowed)
		})
		if !outdated && t.short(l.Created) {
			t.reminder = &written[i]
		}
	}
}

// short reports whether it is time for a reminder, which never comes in a limit's first half.
func (t *Timer) short(at time.Time) bool {
	return !t.Start.IsZero() && t.used(at) >= t.allowed-min(t.notice, t.allowed/2)
}

// awaitAnswers makes the limit wait for our answers to what a player wrote in time about a
// position. They may have to confirm it, or to try again.
func (t *Timer) awaitAnswers(letters []Letter, handle string, version int) {
	for _, l := range letters {
		if l.Player == handle && l.Version == version && l.Failed.IsZero() && !l.Asked.IsZero() && t.used(l.Asked) <= t.allowed {
			t.answers = append(t.answers, l)
		}
	}
}

// limit is the time allowed, supposing that any letter it waits for goes out now. A reminder or
// an answer that goes out too late to be of use, because the desk was down, adds time from then.
func (t *Timer) limit(now time.Time) time.Duration {
	limit := t.allowed
	allowFor := func(l *Letter) {
		sent := now
		if l != nil && l.Delivered() {
			sent = l.Sent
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

// NeedsReminder reports whether a reminder should be written.
func (t *Timer) NeedsReminder(at time.Time) bool {
	return t.notice > 0 && t.reminder == nil && t.short(at) && !stopped(t.stops, at)
}

// Expired reports whether the time had run out, and due warning had been given.
func (t *Timer) Expired(at time.Time) bool { return t.used(at) > t.limit(at) }

// Deadline returns when the time runs out, supposing that any letter it waits for goes out now.
// It is zero during a stoppage without an end.
func (t *Timer) Deadline(now time.Time) time.Time {
	from, left := cmp.Or(t.Start, now), t.limit(now)
	for _, s := range t.stops {
		run := max(s.From.Sub(from), 0)
		if run > left {
			break
		}
		if s.Until.IsZero() {
			return time.Time{}
		}
		left, from = left-run, latest(from, s.Until)
	}
	return from.Add(left)
}
