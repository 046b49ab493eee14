package director

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
)

// Pause stops the clocks and the calendar of one tournament or, with no id, of all, and of the
// friendly games too. It returns the ids of those that it stopped, with an empty one for the friendlies.
func (d *Director) Pause(ctx context.Context, id, reason string) ([]string, error) {
	return d.switchClocks(ctx, id, true, func(w *work, id string) error {
		if err := w.AddStoppage(id, play.Stoppage{From: w.at}); err != nil {
			return err
		}
		return w.log(journal.Event{Kind: journal.Pause, Tournament: id, Reason: reason}, "%s", journal.WithReason("all clocks are stopped", reason))
	})
}

// Resume undoes Pause.
func (d *Director) Resume(ctx context.Context, id, reason string) ([]string, error) {
	return d.switchClocks(ctx, id, false, func(w *work, id string) error {
		if err := w.EndStoppages(id, "", w.at); err != nil {
			return err
		}
		return w.log(journal.Event{Kind: journal.Resume, Tournament: id, Reason: reason}, "%s", journal.WithReason("the clocks are running again", reason))
	})
}

func (d *Director) switchClocks(ctx context.Context, id string, pause bool, flip func(w *work, id string) error) (switched []string, err error) {
	err = d.write(ctx, func(w *work) error {
		ids, err := w.withClocks(id)
		if err != nil {
			return err
		}
		for _, id := range ids {
			since, err := w.PausedSince(id)
			if err == nil && since.IsZero() == pause {
				switched, err = append(switched, id), flip(w, id)
			}
			if err != nil {
				return err
			}
		}
		switch {
		case len(switched) > 0:
			return nil
		case pause:
			return problem.New("the clocks are stopped already").WithRemedy(remedy.Remedy{Do: remedy.ResumeClocks})
		}
		return problem.New("the clocks are not stopped")
	})
	return switched, err
}

// withClocks returns the id of the tournament that is named or, with none, of all that have clocks
// to stop or start.
func (w *work) withClocks(id string) (ids []string, err error) {
	if id == "" {
		if ids, err = w.allWithClocks(); err != nil || len(ids) > 0 {
			return ids, err
		}
	}
	t, err := w.heading(id)
	if err != nil {
		return nil, err
	}
	if !t.Running() {
		return nil, problem.New("%s is finished", t.ID)
	}
	return []string{t.ID}, nil
}

func (w *work) allWithClocks() (ids []string, err error) {
	headings, err := w.Headings()
	if err != nil {
		return nil, err
	}
	for _, t := range headings {
		if t.Running() {
			ids = append(ids, t.ID)
		}
	}
	friendlies, err := w.HasOpenGames("")
	if err != nil {
		return nil, err
	}
	paused, err := w.PausedSince("")
	if friendlies || !paused.IsZero() {
		ids = append(ids, "")
	}
	return ids, err
}
