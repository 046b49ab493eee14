package member

import (
	"cmp"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/tournament"
)

// event is a tournament, with the member's part in it.
type event struct {
	tournament.Tournament
	Standing string // empty unless they have entered
	Leave    members.Leave
	Away     bool
}

var standings = map[tournament.Status]string{tournament.Active: "Entered", tournament.Pending: "Awaits approval"}

func (l *lounge) eventsToEnter(c *route.Call) ([]event, error) {
	open, err := members.TakingEntries(c.Context(), l.club)
	if err != nil {
		return nil, err
	}
	return l.withStanding(c, open)
}

func (l *lounge) eventsEntered(c *route.Call) ([]event, error) {
	entered, err := members.TournamentsOf(c.Context(), l.club, c.Who.Handle)
	if err != nil {
		return nil, err
	}
	events, err := l.withStanding(c, entered)
	for i := 0; i < len(events) && err == nil; i++ {
		e := &events[i]
		e.Leave, err = members.LeaveOf(c.Context(), l.club, e.ID, c.Who.Handle)
		e.Away = e.Leave.Until.After(l.club.Now())
	}
	return events, err
}

func (l *lounge) withStanding(c *route.Call, tournaments []tournament.Tournament) ([]event, error) {
	entries, err := l.club.Entries(c.Context(), c.Who.Handle)
	events := make([]event, len(tournaments))
	for i, t := range tournaments {
		events[i].Tournament = t
		if status, entered := entries[t.ID]; entered {
			events[i].Standing = standings[status]
		}
	}
	return events, err
}

// eventNamed finds the tournament of a form. Without the check, none would mean the one that is running.
func (l *lounge) eventNamed(c *route.Call, f *input.Fields) (*tournament.Tournament, error) {
	if f.Require("event"); f.Err() != nil {
		return nil, f.Err()
	}
	return l.club.Heading(c.Context(), f.Text("event"))
}

func (l *lounge) enter(c *route.Call, f *input.Fields) (page.Next, error) {
	t, err := l.eventNamed(c, f)
	if err != nil {
		return page.Next{}, err
	}
	next := page.Next{Path: "/me", Message: "You have entered " + t.Name}
	if t.Entries.Approval {
		next.Message = "Your entry for " + t.Name + " awaits the director's approval"
	}
	_, err = members.Enter(c.Context(), l.club, t.ID, c.Who.Player)
	return next, err
}

func (l *lounge) withdraw(c *route.Call, f *input.Fields) (page.Next, error) {
	f.Require("sure")
	t, err := l.eventNamed(c, f)
	if err != nil {
		return page.Next{}, err
	}
	return backToAccount("You have left " + t.Name), members.Withdraw(c.Context(), l.club, t.ID, c.Who.Handle, "")
}

// vacation takes so many days, from now or from a date. With 0 days it ends a vacation.
func (l *lounge) vacation(c *route.Call, f *input.Fields) (page.Next, error) {
	f.Require("days")
	days := f.Int("days")
	t, err := l.eventNamed(c, f)
	switch {
	case err != nil:
		return page.Next{}, err
	case days < 0 || days > longestVacation:
		return page.Next{}, problem.New("give a number of days from 1 to %d", longestVacation)
	case days == 0:
		return backToAccount("You are back"), members.Vacation(c.Context(), l.club, t.ID, c.Who.Handle, 0)
	case !f.Has("from"):
		return backToAccount("Your vacation is noted"), members.Vacation(c.Context(), l.club, t.ID, c.Who.Handle, days)
	}
	zone, _ := time.LoadLocation(t.Schedule.Timezone)
	from, err := time.ParseInLocation(time.DateOnly, f.Text("from"), cmp.Or(zone, time.UTC))
	if err != nil {
		return page.Next{}, problem.New("write the first day as in 2026-12-24")
	}
	return backToAccount("Your vacation is noted"), members.VacationBetween(c.Context(), l.club, t.ID, c.Who.Handle, from, from.AddDate(0, 0, days))
}

const longestVacation = 9999 // days; a tournament's own allowance is checked by the use case
