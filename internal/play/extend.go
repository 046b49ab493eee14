package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
)

// MaxExtension is the most days that one extension can add.
const MaxExtension = 3650

// Extension is time that the director added: to the move then due, both banks and the end date.
type Extension struct {
	Version int
	At      time.Time
	Days    int
}

// Extend gives an open game more days.
func (g *Game) Extend(a Act, days int) error {
	if err := cmp.Or(g.checkDirector(a), g.checkExtensible()); err != nil {
		return err
	}
	if days < 1 || days > MaxExtension {
		return problem.New("an extension is of 1 to %d days, not %d", MaxExtension, days)
	}
	g.setExtensions(append(g.Extensions, Extension{g.Version, a.At, days}))
	g.log(a, journal.Event{Kind: journal.Extend, Detail: journal.WithReason("extended by "+text.Count(days, "day"), a.Reason)})
	return nil
}

// Unextend takes back the latest extension, unless somebody has moved since, and so used the time.
func (g *Game) Unextend(a Act) (undone bool, err error) {
	if err := cmp.Or(g.checkDirector(a), g.checkExtensible()); err != nil {
		return false, err
	}
	last := len(g.Extensions) - 1
	if last < 0 || g.Extensions[last].Version != g.Version {
		return false, nil
	}
	detail := "took back the extension by " + text.Count(g.Extensions[last].Days, "day")
	g.setExtensions(slices.Clip(g.Extensions[:last]))
	g.log(a, journal.Event{Kind: journal.Unextend, Detail: journal.WithReason(detail, a.Reason)})
	return true, nil
}

func (g *Game) checkExtensible() error {
	if !g.Open() {
		return problem.New("game %d is over", g.ID).WithCode(CodeOver).WithRemedy(remedy.Remedy{Do: remedy.ReopenGame, Game: g.ID})
	}
	return nil
}

func (g *Game) setExtensions(all []Extension) {
	g.Extensions = all
	g.note(ExtensionsChanged{all})
}

// daysAdded sums the extensions that fit.
func (g *Game) daysAdded(fits func(Extension) bool) (added time.Duration) {
	for _, e := range g.Extensions {
		if fits(e) {
			added = min(added+Days(e.Days), longest)
		}
	}
	return added
}

// EndDate returns when play must end, after any extensions, or zero.
func (g *Game) EndDate() time.Time {
	end, _ := g.endDateAndWaits()
	return end
}

// endDateAndWaits also returns the times that the game lay past an earlier end date, waiting for
// the director to extend it.
func (g *Game) endDateAndWaits() (end time.Time, waits []Stoppage) {
	if end = g.Terms.End; end.IsZero() {
		return end, nil
	}
	for _, e := range g.Extensions {
		if e.At.After(end) {
			waits = append(waits, Stoppage{From: end, Until: e.At})
		}
		end = latest(end, e.At).Add(Days(e.Days))
	}
	return end, waits
}

// PastEnd reports whether the end date had come. It waits for a pause to be over.
func (g *Game) PastEnd(at time.Time) bool {
	end := g.EndDate()
	return !end.IsZero() && at.After(end) && !g.Paused(at)
}
