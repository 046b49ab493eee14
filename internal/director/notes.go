package director

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
)

// noteLife is how long a note stays in the status, unless the director dismisses it.
const noteLife = 30 * play.Day

// Notes is like Status for what people have written: their messages to the director, those that
// the desk could not understand, and entries that their senders have not confirmed.
func (d *Director) Notes(ctx context.Context) (items []Item, err error) {
	err = d.read(ctx, func(w *work) error {
		notes, since, err := w.unreadNotes()
		if err != nil {
			return err
		}
		for _, e := range notes {
			items = append(items, noteItem(e))
		}
		waiting, err := w.UnconfirmedEntries(since)
		for _, entry := range waiting {
			items = append(items, Item{Kind: "unconfirmed-entry", Message: fmt.Sprintf("%s wrote %q, and has not confirmed it", entry.Address, entry.Command)})
		}
		if len(items) > 0 {
			items[len(items)-1].Next = remedy.Remedy{Do: remedy.DismissNotes}
		}
		return err
	})
	return items, err
}

// unreadNotes also returns the time from which anything is unread.
func (w *work) unreadNotes() (notes []journal.Event, since time.Time, err error) {
	since = w.at.Add(-noteLife)
	notes, err = w.Notes(since)
	for i, e := range slices.Backward(notes) {
		if e.Kind == journal.NotesRead {
			return notes[i+1:], e.At, err
		}
	}
	return notes, since, err
}

func noteItem(e journal.Event) Item {
	const longest = 200
	words := []rune(text.Line(e.Message))
	if len(words) > longest {
		words = append(words[:longest], []rune(" [...]")...)
	}
	item := Item{Kind: "unclear", Game: e.Game, Message: fmt.Sprintf("%s wrote %q", cmp.Or(e.Player, e.Address), string(words))}
	if e.Kind == journal.Note {
		item.Kind = "message"
	}
	if e.Player != "" && e.By.Role != journal.PlayerRole {
		item.Message += " (in their name, without proof)"
	}
	return item
}

// DismissNotes takes all that Notes lists out of the status.
func (d *Director) DismissNotes(ctx context.Context) error {
	return d.write(ctx, func(w *work) error { return w.log(journal.Event{Kind: journal.NotesRead}, "") })
}
