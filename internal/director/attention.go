package director

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/tournament"
)

// Attention is like Status for games in play: what is paused, late, claimed, disputed, past its
// end date or undeliverable.
func (d *Director) Attention(ctx context.Context, id string) (items []Item, err error) {
	err = d.read(ctx, func(w *work) error {
		events, err := w.eventsToAttend(id)
		if err != nil {
			return err
		}
		for i := range events {
			found, err := w.attention(&events[i])
			if err != nil {
				return err
			}
			items = append(items, found...)
		}
		failed, err := w.Undeliverable()
		for _, l := range failed {
			items = append(items, undeliverable(l))
		}
		if err != nil {
			return err
		}
		waiting, err := w.lettersWaiting()
		items = append(items, waiting...)
		return err
	})
	return items, err
}

// eventsToAttend returns the tournament with an id, or else all, and one without an id that stands
// for the friendly games.
func (w *work) eventsToAttend(id string) ([]tournament.Tournament, error) {
	if id == "" {
		headings, err := w.Headings()
		return append(headings, tournament.Tournament{}), err
	}
	t, err := w.heading(id)
	if err != nil {
		return nil, err
	}
	return []tournament.Tournament{*t}, nil
}

// lettersWaiting says why letters wait, if that is no recipient's fault.
func (w *work) lettersWaiting() ([]Item, error) {
	desk, err := w.Post().State()
	if err != nil || desk.Fault == "" {
		return nil, err
	}
	return []Item{{Kind: "outbox", Message: "letters wait, because " + desk.Fault, Next: remedy.Remedy{Do: remedy.ListLetters}}}, nil
}

func undeliverable(l post.Letter) Item {
	item := Item{Kind: "undeliverable", Message: fmt.Sprintf("mail to %s failed: %s", l.Address, l.Failure)}
	if l.Failed.IsZero() {
		item.Message = fmt.Sprintf("mail to %s is put off, and will be tried again: %s", l.Address, l.Failure)
	} else if l.Player != "" {
		item.Next = changeAddress(l.Player, l.Tournament == "" && l.Game != 0)
	}
	return item
}

func changeAddress(handle string, inFriendly bool) remedy.Remedy {
	if inFriendly {
		return remedy.Remedy{Do: remedy.ChangePlayerAddress, Player: handle}
	}
	return remedy.Remedy{Do: remedy.ChangeAddress, Player: handle}
}

func (w *work) attention(t *tournament.Tournament) (items []Item, err error) {
	since, err := w.PausedSince(t.ID)
	if err != nil {
		return nil, err
	}
	if t.Running() && !since.IsZero() {
		message := "the clocks have been stopped since " + text.Date(since, t.Schedule.Timezone)
		items = append(items, Item{Tournament: t.ID, Kind: "paused", Message: message, Next: remedy.Remedy{Do: remedy.Resume}})
	}
	games, err := w.gamesInPlay(t)
	if err != nil {
		return nil, err
	}
	for _, g := range games {
		// Until the desk has read of a turn, its lack of a letter is no fault.
		written, err := w.HasFollowed(journal.MailFollower, g.ID)
		if err != nil {
			return nil, err
		}
		if item := gameItem(g, w.at, written); item.Kind != "" {
			item.Tournament, item.Game = t.ID, g.ID
			items = append(items, item)
		}
	}
	return items, nil
}

// gamesInPlay returns those that are started, claimed, disputed or open at the end date.
func (w *work) gamesInPlay(t *tournament.Tournament) ([]*play.Game, error) {
	ids, err := w.GamesWith(t.ID, play.Dispute)
	if err != nil {
		return nil, err
	}
	if !t.Running() {
		return w.Games(ids)
	}
	claimed, err := w.GamesWith(t.ID, play.ResultClaim)
	if err != nil {
		return nil, err
	}
	open, err := w.OpenGames(t.ID)
	if err != nil {
		return nil, err
	}
	for _, g := range open {
		if end := t.StageSchedule(g.Stage).End; g.Started || !end.IsZero() && w.at.After(end) {
			ids = append(ids, g.ID)
		}
	}
	return w.Games(append(ids, claimed...))
}

// gameItem returns the zero Item for a game that needs no attention.
func gameItem(g *play.Game, now time.Time, written bool) Item {
	resolve := remedy.Remedy{Do: remedy.ResolveDispute, Game: g.ID, Player: g.Black, Other: g.White}
	player, unreached := g.Unreached()
	unreached = unreached && written
	switch timer := g.MoveTimer(); {
	case g.Disputed():
		return Item{Kind: "disputed", Message: describeDisputes(g), Next: resolve}
	case g.Doubt() != nil:
		return Item{Kind: "disputed", Message: g.Doubt().Detail, Next: resolve}
	case g.Pending() != nil && unreached:
		return Item{Kind: "claimed", Message: describeClaim(g) + ", whom no letter has reached", Next: resolve}
	case g.Pending() != nil:
		item := Item{Kind: "claimed", Message: describeClaim(g)}
		if t := g.ClaimTimer(); t != nil && !t.Deadline(now).IsZero() {
			item.Message += " until " + text.Date(t.Deadline(now), g.Terms.Timezone)
		}
		return item
	case g.AwaitsAdjudication(now):
		return Item{Kind: "end-date", Message: "unfinished at the end date; the schedule's next pass will adjudicate it"}
	case g.PastEnd(now):
		return Item{
			Kind: "end-date", Message: "unfinished at the end date, " + text.Date(g.EndDate(), g.Terms.Timezone),
			Next: remedy.Remedy{Do: remedy.RuleOnGame, Game: g.ID},
		}
	case unreached:
		return Item{
			Kind: "undeliverable", Message: "no letter has reached " + player + ", who is to move, so no clock runs",
			Next: changeAddress(player, g.Friendly()),
		}
	case timer != nil && !g.Terms.Live() && g.TimeIsShort(now) && !g.Paused(now):
		return Item{Kind: "late", Message: g.ToMove() + " must move by " + text.Date(timer.Deadline(now), g.Terms.Timezone)}
	}
	return Item{}
}

func describeDisputes(g *play.Game) string {
	var details []string
	for _, c := range g.Disputes() {
		if !slices.Contains(details, c.Detail) {
			details = append(details, c.Detail)
		}
	}
	return strings.Join(details, "; ")
}

func describeClaim(g *play.Game) string {
	c := g.Pending()
	return fmt.Sprintf("%s's record says %q, and awaits %s", c.Player, g.Describe(c.Verdict), g.Opponent(c.Player))
}
