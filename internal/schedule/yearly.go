package schedule

import (
	"cmp"
	"context"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// leastDaysToEnter is how long next year's entries are open if this year's event runs late.
const leastDaysToEnter = 30

// openSequels creates next year's event for each yearly one whose time has come.
func (p *pass) openSequels(ctx context.Context, upTo time.Time) error {
	headings, err := p.tx.Headings()
	if err != nil {
		return err
	}
	for _, t := range headings {
		if t.Schedule.Repeat != tournament.Yearly {
			continue
		}
		followed, err := p.tx.HasSequel(t.ID)
		if err != nil {
			return err
		}
		if next := sequelTo(t.Settings, upTo); !followed && isTimeToOpen(&next, &t, upTo) {
			if err := p.openSequel(ctx, &t, next, upTo); err != nil {
				return err
			}
		}
	}
	return nil
}

// sequelTo passes over the years that went by while nobody kept the schedule.
func sequelTo(s tournament.Settings, now time.Time) tournament.Settings {
	next := yearLater(s)
	for StartOf(&next).Before(now) {
		next = yearLater(next)
	}
	return next
}

func isTimeToOpen(next *tournament.Settings, last *tournament.Tournament, now time.Time) bool {
	if opening := next.Schedule.EntriesOpen; !opening.IsZero() {
		return !now.Before(opening)
	}
	return !last.Running() || !now.AddDate(0, 0, leastDaysToEnter).Before(StartOf(next))
}

// openSequel leaves it at that if the director has made the event already.
func (p *pass) openSequel(ctx context.Context, last *tournament.Tournament, next tournament.Settings, upTo time.Time) error {
	if _, err := club.FindHeading(p.tx, next.ID); !problem.Is(err) {
		return cmp.Or(err, p.tx.SetSequel(last.ID, next.ID))
	}
	if err := next.Validate(); err != nil {
		reason := "next year's settings would be wrong: " + err.Error()
		return p.signal(journal.Event{Kind: journal.CannotPair, Tournament: last.ID, Reason: reason, Topic: "sequel " + reason})
	}
	if _, err := p.director.Init(ctx, "", intake.Event{Settings: next}); err != nil {
		return err
	}
	return cmp.Or(p.tx.SetSequel(last.ID, next.ID), p.invite(last.ID, next.ID), p.signalEntries(&next, upTo))
}

// invite names the director and each of last year's players, but for those who left.
func (p *pass) invite(lastID, nextID string) error {
	entrants, err := p.tx.Entrants(lastID)
	if err != nil {
		return err
	}
	invited := []string{""}
	for _, e := range entrants {
		if e.Status == tournament.Active {
			invited = append(invited, e.Handle)
		}
	}
	return p.signalEach(journal.Event{Kind: journal.Invited, Tournament: nextID}, invited)
}
