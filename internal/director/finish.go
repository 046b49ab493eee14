package director

import (
	"context"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Finish closes a tournament, early if rounds remain. Open games prevent it, unless abandoned.
func (d *Director) Finish(ctx context.Context, id string, abandon bool) (finished *tournament.Tournament, err error) {
	err = d.change(ctx, id, func(w *work, t *tournament.Tournament) error {
		finished, t.Finished = t, w.at
		detail := "finished"
		if open := countOpen(t); abandon && open > 0 {
			detail += ", abandoning " + text.Count(open, "game")
		} else if err := refuseOpenGames(t.Sections, remedy.EnterResultsOrAbandon); err != nil {
			return err
		}
		if err := w.SetFinished(t.ID, w.at); err != nil {
			return err
		}
		return w.log(journal.Event{Kind: journal.Finish, Tournament: t.ID}, "%s", detail)
	})
	return finished, err
}

func countOpen(t *tournament.Tournament) (open int) {
	for _, g := range t.Games() {
		if !g.Outcome.Decided() {
			open++
		}
	}
	return open
}

// Unpaired names the round, stage or play-off that a tournament would pair next. It is empty if
// there is none.
func Unpaired(t *tournament.Tournament) string {
	stage := t.Stage()
	for _, s := range t.Sections {
		if s.Stage == stage && hasRoundToPair(&s) {
			return fmt.Sprintf("round %d of %d", s.Paired+1, s.Rounds())
		}
	}
	// If a tie-break cannot be used, who goes on is unknown, but a planned stage is still due.
	field, _, err := nextField(t, stage)
	switch {
	case err == nil && len(field) < 2:
		return ""
	case stage == 0:
		return "round 1"
	case stage < len(t.Stages):
		return fmt.Sprintf("the stage %q", t.Plan(stage+1).Name)
	case err == nil:
		return "a play-off"
	}
	return ""
}

// Unfinish lets a finished tournament run again.
func (d *Director) Unfinish(ctx context.Context, id string) (t *tournament.Tournament, err error) {
	err = d.write(ctx, func(w *work) error {
		if t, err = w.heading(id); err != nil {
			return err
		}
		if t.Running() {
			return problem.New("%s is running already", t.ID).WithRemedy(remedy.Remedy{Do: remedy.NameFinishedTournament})
		}
		if err := w.SetFinished(t.ID, time.Time{}); err != nil {
			return err
		}
		return w.log(journal.Event{Kind: journal.Unfinish, Tournament: t.ID}, "running again")
	})
	return t, err
}
