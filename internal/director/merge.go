package director

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Merge records that two players are one person, in every tournament. The first handle stays.
func (d *Director) Merge(ctx context.Context, keep, duplicate string) (did string, err error) {
	err = d.write(ctx, func(w *work) error {
		known, err := w.register()
		if err != nil {
			return err
		}
		for _, handle := range []string{keep, duplicate} {
			if known.withHandle(handle) == nil {
				return problem.New("no player has the handle %q", handle).WithRemedy(remedy.Remedy{Do: remedy.ListPlayers})
			}
		}
		kept, other := known.withHandle(keep), known.withHandle(duplicate)
		if kept == other {
			return problem.New("%s and %s are one player already", keep, duplicate)
		}
		if err := w.checkMerge(kept.Handle, other.Handle); err != nil {
			return err
		}
		for _, p := range known.byHandle {
			if p == other || p.MergedInto == other.Handle {
				p.MergedInto = kept.Handle
				if err := w.SavePlayer(*p); err != nil {
					return err
				}
			}
		}
		// A wish not to be named outlives the merge.
		if kept.Alias == "" {
			kept.Alias = other.Alias
		}
		if err := w.SavePlayer(*kept); err != nil {
			return err
		}
		did = fmt.Sprintf("%s is now %s", other.Handle, kept.Handle)
		return w.log(journal.Event{Kind: journal.Merge, Player: kept.Handle}, "%s", did)
	})
	return did, err
}

// checkMerge refuses two players who ever met, or were in one round.
func (w *work) checkMerge(a, b string) error {
	friendlies, err := w.Friendlies()
	if err != nil {
		return err
	}
	for _, g := range friendlies {
		if g.Has(a) && g.Has(b) {
			return problem.New("%s and %s cannot be one person: they met in game %d", a, b, g.ID)
		}
	}
	archive, err := club.LoadArchive(w.Tx)
	if err != nil {
		return err
	}
	for _, t := range archive {
		if err := checkMergeOfPartners(t, a, b); err != nil {
			return err
		}
		first := engagements(t, a)
		for _, e := range engagements(t, b) {
			if slices.Contains(first, e) {
				return problem.New("%s and %s cannot be one person: both are in %s of %s", a, b, e, t.ID).
					WithHint("if nothing has been played, unpair it first; otherwise withdraw one of them")
			}
		}
	}
	return nil
}

// engagements names the games and rounds that a player is in.
func engagements(t *tournament.Tournament, handle string) (names []string) {
	for i, s := range t.Sections {
		round := func(n int) string { return strings.TrimSpace(fmt.Sprintf("%s round %d", t.Plan(s.Stage).Name, n)) }
		for _, g := range gamesOf(&t.Sections[i], handle) {
			if names = append(names, fmt.Sprint("game ", g.ID)); g.Round > 0 {
				names = append(names, round(g.Round))
			}
		}
		for _, bye := range s.Byes {
			if bye.Player == handle {
				names = append(names, round(bye.Round))
			}
		}
	}
	return names
}

// Unmerge makes a merged player their own person again, with the games that were theirs.
func (d *Director) Unmerge(ctx context.Context, handle string) (did string, err error) {
	err = d.write(ctx, func(w *work) error {
		known, err := w.register()
		if err != nil {
			return err
		}
		p := known.byHandle[strings.ToLower(handle)]
		if p == nil || p.MergedInto == "" {
			return problem.New("%q is not a handle that was merged into another", handle).WithRemedy(remedy.Remedy{Do: remedy.ListMerges})
		}
		did = fmt.Sprintf("%s is no longer %s", p.Handle, p.MergedInto)
		p.MergedInto = ""
		if err := w.SavePlayer(*p); err != nil {
			return err
		}
		return w.log(journal.Event{Kind: journal.Unmerge, Player: p.Handle}, "%s", did)
	})
	return did, err
}
