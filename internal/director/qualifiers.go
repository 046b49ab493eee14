package director

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// MissedQualifiers warns of players who, by the results as corrected, should have gone on to a
// later stage or a play-off, but are not in it. What is paired stands.
func (d *Director) MissedQualifiers(ctx context.Context, tournamentID string) (warnings []*problem.Error, err error) {
	err = d.read(ctx, func(w *work) error {
		t, err := w.heading(tournamentID)
		if err != nil || len(t.Stages) < 2 && !t.PlayOff {
			return err
		}
		if err := w.Load(t); err != nil {
			return err
		}
		for stage := 1; stage < t.Stage(); stage++ {
			if missing := unseatedQualifiers(t, stage); len(missing) > 0 {
				warnings = append(warnings, problem.New("as the results now stand, %s would go on to %s, which is paired without them",
					text.List(missing, "and"), t.Plan(stage+1).Name).WithRemedy(remedy.Remedy{Do: remedy.PairStageAgain}))
			}
		}
		return nil
	})
	return warnings, err
}

// unseatedQualifiers returns those who qualify from a stage, but have no seat in the next. A place that
// passed down from somebody who has left since does not count.
func unseatedQualifiers(t *tournament.Tournament, stage int) (handles []string) {
	seated := map[string]bool{}
	for _, s := range t.Sections {
		for _, p := range s.Players {
			seated[p.Handle] = seated[p.Handle] || s.Stage == stage+1
		}
	}
	for i := range t.Sections {
		s := &t.Sections[i]
		if s.Stage != stage || slices.ContainsFunc(s.Players, func(p tournament.Player) bool { return seated[p.Handle] && p.Status.Left() }) {
			continue
		}
		rows, _, _ := qualifiers(t, s) // 'standings' says why, if a tie-break cannot be used
		for _, row := range rows {
			if !seated[row.Player.Handle] {
				handles = append(handles, row.Player.Handle)
			}
		}
	}
	return handles
}
