package tournament

import (
	"cmp"
	"time"
)

// Schedule lets an event run itself. Each part is optional. The times are instants: a date in a
// settings file means the start of that day for EntriesOpen and Start, and its end for the others.
type Schedule struct {
	EntriesClose time.Time `json:"entries-close,omitzero"`
	Start        time.Time `json:"start,omitzero"`
	End          time.Time `json:"end,omitzero"`
	Timezone     string    `json:"timezone"` // an IANA name, for reading and showing dates
	GamesAtOnce  int       `json:"games-at-once"`
	AtEnd        AtEnd     `json:"at-end"`

	EntriesOpen time.Time `json:"entries-open,omitzero"`
	AppealDays  int       `json:"appeal-days,omitzero"`  // from a stage's last result to what follows it
	WarningDays int       `json:"warning-days,omitzero"` // before an end date; 0 is a week
	Repeat      Repeat    `json:"repeat,omitzero"`
}

// AtEnd says what becomes of the games that are unfinished at the end date.
type AtEnd string

// The policies for the end date.
const (
	AtEndDirector    AtEnd = "director"
	AtEndDraw        AtEnd = "draw"
	AtEndBothLose    AtEnd = "both-lose"
	AtEndSlowerLoses AtEnd = "slower-loses" // the player who has used more time
	AtEndAdjudicate  AtEnd = "adjudicate"   // a proved win wins, and any other game is drawn
)

// Repeat says how often an event is held. It is empty for one that is held once.
type Repeat string

// Yearly has the next event follow with every date a year later.
const Yearly Repeat = "yearly"

// StageSchedule returns the schedule with the start, the end and the days for appeals of one
// stage. A later stage with no start of its own has none: it follows the one before.
func (s *Settings) StageSchedule(stage int) Schedule {
	plan, schedule := s.Plan(max(stage, 1)), s.Schedule
	if stage > 1 {
		schedule.Start = time.Time{}
	}
	schedule.Start = cmp.Or(plan.Start, schedule.Start)
	schedule.End = cmp.Or(plan.End, schedule.End)
	schedule.AppealDays = cmp.Or(plan.AppealDays, schedule.AppealDays)
	return schedule
}

// Location returns the schedule's time zone, or UTC if the system does not know it.
func (s Schedule) Location() *time.Location {
	if zone, err := time.LoadLocation(s.Timezone); err == nil {
		return zone
	}
	return time.UTC
}

// day returns the local day of an instant, in the form that [Dates] holds.
func (s Schedule) day(t time.Time) time.Time {
	if t.IsZero() {
		return t
	}
	year, month, day := t.In(s.Location()).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}
