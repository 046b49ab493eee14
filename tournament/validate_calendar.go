package tournament

import (
	"cmp"
	"time"
)

// inOrder reports whether one time is no later than another, or either is not set.
func inOrder(a, b time.Time) bool { return a.IsZero() || b.IsZero() || !a.After(b) }

func (v *validator) calendar(settings *Settings) {
	s, first := settings.Schedule, settings.StageSchedule(1)
	const longestDay = 25 * time.Hour // when the clocks go back
	v.require(inOrder(s.Start, s.End), "schedule.end", "the event would end before its start")
	v.require(inOrder(s.EntriesClose, first.End), "schedule.entries-close", "entries would close after the end")
	v.require(settings.Format(1).System == Swiss || first.Start.IsZero() || s.EntriesClose.Before(first.Start.Add(longestDay)),
		"schedule.entries-close", "entries would close after the start, when a round robin is already paired")
	v.require(inOrder(s.EntriesOpen, cmp.Or(s.EntriesClose, first.Start)), "schedule.entries-open", "entries would open after they close")
	v.between("schedule.games-at-once", s.GamesAtOnce, 0, MaxEntrants)
	oneOf(v, "schedule.at-end", s.AtEnd, AtEndDirector, AtEndDraw, AtEndBothLose, AtEndSlowerLoses, AtEndAdjudicate)
	v.between("schedule.appeal-days", s.AppealDays, 0, maxDays)
	v.between("schedule.warning-days", s.WarningDays, 0, maxDays)
	if s.Repeat != "" {
		oneOf(v, "schedule.repeat", s.Repeat, Yearly)
		v.require(!cmp.Or(first.Start, s.EntriesClose).IsZero(), "schedule.repeat", "only an event with a date can repeat: set its start")
	}
	v.stageDates(settings)
}

// stageDates checks that the stages follow each other within the event's own dates.
func (v *validator) stageDates(s *Settings) {
	latest := s.Schedule.Start
	for i, stage := range s.Stages[:min(len(s.Stages), maxStages)] {
		v.require(inOrder(latest, stage.Start), stageKey(i, "start"), "%q would start before what comes before it is over", stage.Name)
		v.require(inOrder(stage.Start, s.Schedule.End), stageKey(i, "start"), "%q would start after the event's end", stage.Name)
		latest = cmp.Or(stage.Start, latest)
		v.require(inOrder(latest, stage.End), stageKey(i, "end"), "%q would end before it can start", stage.Name)
		v.require(inOrder(stage.End, s.Schedule.End), stageKey(i, "end"), "%q would end after the event's end", stage.Name)
		latest = cmp.Or(stage.End, latest)
		v.between(stageKey(i, "appeal-days"), stage.AppealDays, 0, maxDays)
	}
}
