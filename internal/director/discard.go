package director

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Discard takes a tournament out of every list, page and rating, and frees its id. Nothing is deleted.
func (d *Director) Discard(ctx context.Context, id string) (t *tournament.Tournament, err error) {
	err = d.write(ctx, func(w *work) error {
		if t, err = w.heading(id); err != nil {
			return err
		}
		if err := w.log(journal.Event{Kind: journal.Discard, Tournament: t.ID}, "discarded %s (%s)", t.Name, t.ID); err != nil {
			return err
		}
		return w.Discard(t.ID, w.at)
	})
	return t, err
}

// Restore brings back the tournament that was last discarded with an id. For its clocks, the time
// between is a pause.
func (d *Director) Restore(ctx context.Context, id string) (t *tournament.Tournament, err error) {
	err = d.write(ctx, func(w *work) error {
		discarded, err := w.restorable(id)
		if err != nil {
			return err
		}
		if err := w.Restore(discarded); err != nil {
			return err
		}
		if t, err = w.heading(id); err != nil {
			return err
		}
		if err := w.refuseWrongMerges(t.ID); err != nil {
			return err
		}
		if t.Running() && w.at.After(discarded.At) {
			if err := w.AddStoppage(t.ID, play.Stoppage{From: discarded.At, Until: w.at}); err != nil {
				return err
			}
		}
		return w.log(journal.Event{Kind: journal.Restore, Tournament: t.ID}, "restored %s (%s)", t.Name, t.ID)
	})
	return t, err
}

func (w *work) restorable(id string) (store.Discarded, error) {
	all, err := w.Discarded()
	if err != nil {
		return store.Discarded{}, err
	}
	i := slices.IndexFunc(all, func(d store.Discarded) bool { return strings.EqualFold(d.ID, id) })
	if i < 0 {
		return store.Discarded{}, notDiscarded(id, all)
	}
	switch _, err = w.Settings(id); {
	case errors.Is(err, store.ErrNotFound):
		err = nil
	case err == nil:
		err = problem.New("another tournament has the id %s now", id).
			WithHint("keep that one, or go back to a backup from before it was made")
	}
	return all[i], err
}

func notDiscarded(id string, all []store.Discarded) error {
	refusal := problem.New("no tournament %q has been discarded", id)
	if len(all) == 0 {
		return refusal.WithRemedy(remedy.Remedy{Do: remedy.ListTournaments})
	}
	var ids []string
	for _, d := range all {
		ids = append(ids, d.ID)
	}
	slices.Sort(ids)
	return refusal.WithHint("choose from %s", text.List(slices.Compact(ids), "or"))
}

// refuseWrongMerges finds a merge that Merge would have refused, had it seen the tournament.
func (w *work) refuseWrongMerges(id string) error {
	handle, err := w.WronglyMerged(id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return err
	}
	return problem.New("%s has since been merged with a player who is another person in %s", handle, id).
		WithRemedy(remedy.Remedy{Do: remedy.Unmerge, Player: handle})
}
