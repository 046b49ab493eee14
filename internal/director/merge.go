package director

import (
	"context"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/problem"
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
				return problem.New("no player has the handle %q", handle).WithHint("'loatour entrant list' shows the handles")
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
		return w.log(Event{Action: ActionMerge, Player: kept.Handle}, "%s", did)
	})
	return did, err
}

// checkMerge refuses two players who were ever in two places at once.
func (w *work) checkMerge(a, b string) error {
	archive, err := w.archive()
	if err != nil {
		return err
	}
	for _, t := range archive {
		taken := map[[2]int]string{} // stage and round, to whichever of the two was in it
		clash := func(s *tournament.Section, round int, handle string) bool {
			if round == 0 || handle != a && handle != b {
				return false
			}
			other := taken[[2]int{s.Stage, round}]
			taken[[2]int{s.Stage, round}] = handle
			return other != "" && other != handle
		}
		for s, g := range t.Games() {
			met := g.Black == a && g.White == b || g.Black == b && g.White == a
			if met || clash(s, g.Round, g.Black) || clash(s, g.Round, g.White) {
				return bothPlay(t, a, b, fmt.Sprintf("game %d", g.ID))
			}
		}
		for i, s := range t.Sections {
			for _, bye := range s.Byes {
				if clash(&t.Sections[i], bye.Round, bye.Player) {
					return bothPlay(t, a, b, fmt.Sprintf("round %d", bye.Round))
				}
			}
		}
	}
	return nil
}

func bothPlay(t *tournament.Tournament, a, b, where string) error {
	return problem.New("%s and %s cannot be one person: in %s they meet, or are in the same round (see %s)", a, b, t.ID, where).
		WithHint("if nothing has been played, unpair it first; otherwise withdraw one of them")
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
			return problem.New("%q is not a handle that was merged into another", handle).WithHint("'loatour log' shows the merges")
		}
		did = fmt.Sprintf("%s is no longer %s", p.Handle, p.MergedInto)
		p.MergedInto = ""
		if err := w.SavePlayer(*p); err != nil {
			return err
		}
		return w.log(Event{Action: ActionUnmerge, Player: p.Handle}, "%s", did)
	})
	return did, err
}
