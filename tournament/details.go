package tournament

import (
	"cmp"
	"time"

	"github.com/loatour/loatour/internal/base/text"
)

// Director says who runs an event. Both parts are published.
type Director struct {
	Name    string `json:"name"`
	Contact string `json:"contact"` // an address, a telephone number or a web page
}

// String gives the name with the contact, or whichever of them is known.
func (d Director) String() string { return text.Join(", ", d.Name, d.Contact) }

// Dates are the first and the last day of an event, each as midnight in UTC. Unlike a [Schedule]
// they set no deadline. Either may be unknown.
type Dates struct {
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
}

// String writes the days as a poster would: "3–4 October 2026". It is empty if none is known.
func (d Dates) String() string {
	const day = "2 January 2006"
	switch {
	case d.First.IsZero() && d.Last.IsZero():
		return ""
	case d.Last.IsZero():
		return "from " + d.First.Format(day)
	case d.First.IsZero():
		return "until " + d.Last.Format(day)
	case d.First.Equal(d.Last):
		return d.Last.Format(day)
	case d.First.YearDay() == 1 && d.Last.Equal(d.First.AddDate(1, 0, -1)):
		return d.First.Format("2006")
	case d.First.Day() == 1 && d.Last.Equal(d.First.AddDate(0, 1, -1)):
		return d.First.Format("January 2006")
	case d.First.Year() != d.Last.Year():
		return d.First.Format(day) + " – " + d.Last.Format(day)
	case d.First.Month() != d.Last.Month():
		return d.First.Format("2 January") + " – " + d.Last.Format(day)
	}
	return d.First.Format("2") + "–" + d.Last.Format(day)
}

// Days returns the event's stated dates or, if it has none, the days of its schedule.
func (s *Settings) Days() Dates {
	if !s.Dates.First.IsZero() || !s.Dates.Last.IsZero() {
		return s.Dates
	}
	return Dates{
		First: s.Schedule.day(s.StageSchedule(1).Start),
		Last:  s.Schedule.day(s.StageSchedule(max(len(s.Stages), 1)).End),
	}
}

// Began returns the time that gives a tournament its place in a club's history: its first day,
// or else when it was created.
func (t *Tournament) Began() time.Time { return cmp.Or(t.Dates.First, t.Dates.Last, t.Created) }
