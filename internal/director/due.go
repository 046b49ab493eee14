package director

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// CodePastEnd marks the refusal to pair games that would be over before they began.
const CodePastEnd = "past-end"

// RoundsDue returns the sections of the current stage that have a round left to pair. One with a
// single player left has none. Nor has a stage whose end date has passed, if another follows and
// the schedule does not leave such things to the director.
func RoundsDue(t *tournament.Tournament, now time.Time) []tournament.Section {
	if t.Stage() == 0 || isCutShort(t, now) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Current()), func(s tournament.Section) bool { return !hasRoundToPair(&s) })
}

func hasRoundToPair(s *tournament.Section) bool {
	active := 0
	for _, p := range s.Players {
		if p.Status == tournament.Active {
			active++
		}
	}
	return s.Paired < s.Rounds() && active > 1
}

func isCutShort(t *tournament.Tournament, now time.Time) bool {
	stage := t.Stage()
	return stage < len(t.Stages) && t.Schedule.AtEnd != tournament.AtEndDirector &&
		checkEnd(&t.Settings, stage, now) != nil && checkEnd(&t.Settings, stage+1, now) == nil
}

// stageDue returns the stage that the next pairing belongs to.
func stageDue(t *tournament.Tournament, now time.Time) int {
	if len(RoundsDue(t, now)) > 0 {
		return t.Stage()
	}
	return t.Stage() + 1
}

// checkEnd refuses a stage whose end date has passed.
func checkEnd(s *tournament.Settings, stage int, now time.Time) error {
	end := s.StageSchedule(stage).End
	if end.IsZero() || !now.After(end) {
		return nil
	}
	return problem.New("%s ended on %s, so games paired now would be over before they began",
		text.Join(": ", s.Name, s.Plan(stage).Name), text.Date(end, s.Schedule.Timezone)).
		WithCode(CodePastEnd).WithRemedy(remedy.Remedy{Do: remedy.MoveEndDate})
}
