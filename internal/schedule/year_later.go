package schedule

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// yearLater returns the settings of the event that follows: the same, with every date a year on.
func yearLater(s tournament.Settings) tournament.Settings {
	zone := s.Schedule.Location()
	year := StartOf(&s).In(zone).Year()
	s.Name, s.ID = withNextYear(s.Name, year, " "), withNextYear(s.ID, year, "-")
	s.Seed++
	s.Stages = slices.Clone(s.Stages)
	instants := []*time.Time{&s.Schedule.EntriesOpen, &s.Schedule.EntriesClose, &s.Schedule.Start, &s.Schedule.End}
	for i := range s.Stages {
		instants = append(instants, &s.Stages[i].Start, &s.Stages[i].End)
	}
	for _, t := range instants {
		*t = anniversary(*t, zone)
	}
	s.Dates = tournament.Dates{First: anniversary(s.Dates.First, time.UTC), Last: anniversary(s.Dates.Last, time.UTC)}
	return s
}

// anniversary keeps the time on the local clock, and takes 29 February to the 28th.
func anniversary(t time.Time, zone *time.Location) time.Time {
	if t.IsZero() {
		return t
	}
	t = t.In(zone)
	if t.Month() == time.February && t.Day() == 29 {
		t = t.AddDate(0, 0, -1)
	}
	return t.AddDate(1, 0, 0).UTC()
}

// A season is written as 2026, 2026/27 or 2026-2027.
var season = text.Pattern(`\b(\d{4})(?:([-/–])(\d\d)\b)?\b`)

// withNextYear raises the years in a name that are near the event's own, or else adds the next.
func withNextYear(name string, year int, separator string) string {
	next := season().ReplaceAllStringFunc(name, func(written string) string {
		m := season().FindStringSubmatch(written)
		first, _ := strconv.Atoi(m[1])
		switch {
		case first < year-1 || first > year+1: // as in "Under 1800"
			return written
		case m[3] == fmt.Sprintf("%02d", (first+1)%100):
			return fmt.Sprintf("%d%s%02d", first+1, m[2], (first+2)%100)
		}
		return strconv.Itoa(first+1) + m[2] + m[3]
	})
	if next == name {
		return name + separator + strconv.Itoa(year+1)
	}
	return next
}
