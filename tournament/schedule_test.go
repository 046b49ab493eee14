package tournament

import (
	"strings"
	"testing"
	"time"
)

func day(month time.Month, day int) time.Time {
	return time.Date(2026, month, day, 0, 0, 0, 0, time.UTC)
}

func TestStagesHaveTheirOwnDates(t *testing.T) {
	s := stagedSettings()
	s.Schedule.End, s.Schedule.AppealDays = day(12, 31), 3
	s.Stages[0].End, s.Stages[2].Start, s.Stages[2].AppealDays = day(10, 31), day(12, 1), 7
	for i, want := range []Schedule{
		{Start: day(10, 1), End: day(10, 31), AppealDays: 3},
		{End: day(12, 31), AppealDays: 3},
		{Start: day(12, 1), End: day(12, 31), AppealDays: 7},
		{End: day(12, 31), AppealDays: 3}, // a play-off
	} {
		want.Timezone, want.AtEnd = "UTC", AtEndDirector
		if got := s.StageSchedule(i + 1); got != want {
			t.Errorf("stage %d: got %+v", i+1, got)
		}
	}
	if err := s.Validate(); err != nil {
		t.Error(err)
	}
}

func TestDatesOutOfOrderAreRefused(t *testing.T) {
	for key, spoil := range map[string]func(*Settings){
		"stages.1.end":          func(s *Settings) { s.Stages[0].End = day(9, 1) },
		"stages.3.start":        func(s *Settings) { s.Stages[0].End, s.Stages[2].Start = day(11, 2), day(11, 1) },
		"stages.3.end":          func(s *Settings) { s.Schedule.End, s.Stages[2].End = day(11, 1), day(11, 2) },
		"schedule.entries-open": func(s *Settings) { s.Schedule.EntriesOpen = day(10, 2) },
		"schedule.repeat":       func(s *Settings) { s.Schedule.Start, s.Schedule.Repeat = time.Time{}, Yearly },
		"dates":                 func(s *Settings) { s.Dates = Dates{day(10, 2), day(10, 1)} },
	} {
		s := stagedSettings()
		spoil(&s)
		if err := s.Validate(); err == nil || !strings.HasPrefix(err.Error(), key+": ") {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

func TestDatesInWords(t *testing.T) {
	for want, dates := range map[string]Dates{
		"":                                {},
		"3 October 2026":                  {day(10, 3), day(10, 3)},
		"3–4 October 2026":                {day(10, 3), day(10, 4)},
		"3 October – 1 November 2026":     {day(10, 3), day(11, 1)},
		"3 October 2026 – 1 January 2027": {day(10, 3), day(13, 1)},
		"from 3 October 2026":             {First: day(10, 3)},
	} {
		if got := dates.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
