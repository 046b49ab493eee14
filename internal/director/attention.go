package director

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// Date writes a time for people, in a tournament's time zone.
func Date(at time.Time, s *tournament.Settings) string {
	if zone, err := time.LoadLocation(s.Schedule.Timezone); err == nil {
		at = at.In(zone)
	}
	return at.Format("Mon 2006-01-02 15:04 MST")
}

// CannotPair tells a refusal to pair from a failure of the database.
func CannotPair(err error) bool {
	_, refused := errors.AsType[*problem.Error](err)
	return refused || errors.Is(err, pairing.ErrNoPairing)
}

// Attention is like Status for play by mail: what is paused, late, claimed, disputed, past its
// end date or undeliverable.
func (d *Director) Attention(ctx context.Context, id string) (items []Item, err error) {
	err = d.read(ctx, func(w *work) error {
		headings, err := w.Headings()
		if err != nil {
			return err
		}
		if id != "" {
			t, err := w.heading(id)
			if err != nil {
				return err
			}
			headings = []Heading{{Tournament: *t}}
		}
		for _, h := range headings {
			found, err := w.attention(&h.Tournament)
			if err != nil {
				return err
			}
			items = append(items, found...)
		}
		failed, err := w.Post().Undeliverable()
		for _, l := range failed {
			items = append(items, undeliverable(l))
		}
		return err
	})
	return items, err
}

func undeliverable(l Letter) Item {
	item := Item{Kind: "undeliverable", Message: fmt.Sprintf("mail to %s failed: %s", l.Address, l.Failure)}
	if l.Failed.IsZero() {
		item.Message = fmt.Sprintf("mail to %s is put off, and will be tried again: %s", l.Address, l.Failure)
	} else if l.Player != "" {
		item.Next = "loatour entrant edit " + l.Player + " --email ADDRESS"
	}
	return item
}

func (w *work) attention(t *tournament.Tournament) (items []Item, err error) {
	since, err := w.pausedSince(t.ID)
	if err != nil {
		return nil, err
	}
	if t.Running() && !since.IsZero() {
		items = append(items, Item{Kind: "paused", Message: "the clocks have been stopped since " + Date(since, &t.Settings), Next: "loatour resume"})
	}
	games, err := w.gamesByMail(t)
	if err != nil {
		return nil, err
	}
	for _, id := range games {
		g, err := w.live(id)
		if err != nil {
			return nil, err
		}
		if item, ok := g.attention(w.at); ok {
			item.Game = id
			items = append(items, item)
		}
	}
	for i := range items {
		items[i].Tournament = t.ID
	}
	return items, nil
}

// gamesByMail returns the games that are started, claimed, disputed or open at the end date.
func (w *work) gamesByMail(t *tournament.Tournament) ([]int, error) {
	ids, err := w.Post().GamesWith(t.ID, Dispute)
	if err != nil || !t.Running() {
		return ids, err
	}
	claimed, err := w.Post().GamesWith(t.ID, ResultClaim)
	if err != nil {
		return nil, err
	}
	open, err := w.Post().OpenGames(t.ID)
	for _, g := range open {
		if end := t.Schedule.End; g.Started || !end.IsZero() && w.at.After(end) {
			ids = append(ids, g.ID)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(append(ids, claimed...)))), err
}

func (g *LiveGame) attention(now time.Time) (Item, bool) {
	resolve := fmt.Sprintf("loatour resolve %d --accept %s|%s --reason TEXT", g.ID, g.Black, g.White)
	switch timer, turn := g.MoveTimer(), g.Turn(); {
	case g.Disputed():
		return Item{Kind: "disputed", Message: g.disputes(), Next: resolve}, true
	case g.Pending() != nil:
		return g.claimItem(now, resolve), true
	case g.PastEnd(now):
		return Item{
			Kind: "end-date", Message: "unfinished at the end date, " + Date(g.EndDate(), &g.Settings),
			Next: fmt.Sprintf("loatour result %d black|white|draw|none --reason TEXT", g.ID),
		}, true
	case turn != nil && !g.reachable(func(l Letter) bool { return l.Turn == turn.ID && l.Player == turn.Player }):
		return Item{
			Kind: "undeliverable", Message: "no letter has reached " + turn.Player + ", who is to move, so no clock runs",
			Next: "loatour entrant edit " + turn.Player + " --email ADDRESS",
		}, true
	case timer != nil && timer.short(now) && !g.Paused(now):
		return Item{Kind: "late", Message: g.ToMove() + " must move by " + Date(timer.Deadline(now), &g.Settings)}, true
	}
	return Item{}, false
}

// disputes says in a line all that is disputed.
func (g *LiveGame) disputes() string {
	var details []string
	for i, c := range g.Claims {
		if c.Settled.IsZero() && g.isLiveDispute(&g.Claims[i]) && !slices.Contains(details, c.Detail) {
			details = append(details, c.Detail)
		}
	}
	return strings.Join(details, "; ")
}

// reachable reports whether some letter that fits has gone out, or still may.
func (g *LiveGame) reachable(fits func(Letter) bool) bool {
	return slices.ContainsFunc(g.Letters, func(l Letter) bool { return fits(l) && l.Failed.IsZero() })
}

func (g *LiveGame) claimItem(now time.Time, resolve string) Item {
	c := g.Pending()
	item := Item{Kind: "claimed", Message: fmt.Sprintf("%s's record says %q, and awaits %s", c.Player, g.Describe(c.Verdict), g.Opponent(c.Player))}
	switch t := g.ClaimTimer(); {
	case !g.reachable(func(l Letter) bool { return l.Claim == c.ID }):
		item.Message, item.Next = item.Message+", whom no letter has reached", resolve
	case t != nil && !t.Deadline(now).IsZero():
		item.Message += " until " + Date(t.Deadline(now), &g.Settings)
	}
	return item
}
