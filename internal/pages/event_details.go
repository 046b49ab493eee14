package pages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/prize"
	"github.com/loatour/loatour/tournament"
)

// Paragraphs returns the event's description.
func (e *event) Paragraphs() []string {
	return slices.DeleteFunc(strings.Split(e.Description, "\n\n"), func(s string) bool { return strings.TrimSpace(s) == "" })
}

// Details says where the event is held, and who runs it.
func (e *event) Details() terms {
	var ts terms
	ts.add(e.Venue != "", "Venue", "%s", e.Venue)
	ts.add(e.Director != tournament.Director{}, "Director", "%s", e.Director)
	return ts
}

// PrizeList returns the prizes on offer and, once the event is decided, who won them.
func (e *event) PrizeList() (terms, error) {
	awards := prize.OnOffer(&e.Settings)
	if len(awards) > 0 && len(e.Champions) > 0 {
		var err error
		if awards, err = prize.Awards(e.WithResults()); err != nil {
			return nil, err
		}
	}
	var ts terms
	for _, a := range awards {
		winners := a.WinnersNames()
		if len(e.Champions) > 0 {
			winners = cmp.Or(winners, "Not awarded")
		}
		ts.add(true, a.Name(), "%s", text.Join(": ", winners, a.Worth()))
	}
	return ts, nil
}

func (e *event) PrizeRule() string { return prize.Rule(e.PrizeRules) }

// stageDates lists the dates that stages have of their own.
func (e *event) stageDates() terms {
	var ts terms
	for _, stage := range e.Stages {
		ts.add(!stage.Start.IsZero(), stage.Name+": start", "%s", e.Moment(stage.Start))
		ts.add(!stage.End.IsZero(), stage.Name+": end", "%s", e.Moment(stage.End))
		ts.add(stage.AppealDays > 0, stage.Name+": appeals", "%s after the last result.", text.Count(stage.AppealDays, "day"))
	}
	return ts
}

// hasEnd reports whether any play stops at a date.
func (e *event) hasEnd() bool {
	return !e.Schedule.End.IsZero() || slices.ContainsFunc(e.Stages, func(s tournament.Stage) bool { return !s.End.IsZero() })
}
