package director

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/problem"
	"github.com/loatour/loatour/internal/text"
	"github.com/loatour/loatour/tournament"
)

// Finish closes a tournament, early if rounds remain. Open games prevent it, unless abandoned.
func (d *Director) Finish(ctx context.Context, id string, abandon bool) (finished *tournament.Tournament, err error) {
	err = d.change(ctx, id, func(w *work, t *tournament.Tournament) error {
		finished, t.Finished = t, w.at
		detail := "finished"
		if open := countOpen(t); abandon && open > 0 {
			detail += ", abandoning " + text.Count(open, "game")
		} else if err := refuseOpenGames(t.Sections, "enter their results, or leave them unfinished with --abandon"); err != nil {
			return err
		}
		if err := w.SetFinished(t.ID, w.at); err != nil {
			return err
		}
		return w.log(Event{Action: ActionFinish, Tournament: t.ID}, "%s", detail)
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

// Unfinish lets a finished tournament run again.
func (d *Director) Unfinish(ctx context.Context, id string) (t *tournament.Tournament, err error) {
	err = d.write(ctx, func(w *work) error {
		if t, err = w.heading(id); err != nil {
			return err
		}
		if t.Running() {
			return problem.New("%s is running already", t.ID).WithHint("name a finished tournament with -t")
		}
		if err := w.SetFinished(t.ID, time.Time{}); err != nil {
			return err
		}
		return w.log(Event{Action: ActionUnfinish, Tournament: t.ID}, "running again")
	})
	return t, err
}
