package publish

import (
	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
)

// changes says what has to be loaded again.
type changes struct {
	everything  bool
	people      bool // anybody's details, or who is a member
	tournaments map[string]bool
	games       map[int]string // each with the ID of its tournament, if it has one
}

func endOfLog(tx *store.Tx) (store.LogMark, error) {
	last, err := tx.LastEvent()
	if err != nil {
		return store.LogMark{}, err
	}
	return tx.LogMarkAt(last)
}

// changesSince reads the log from a snapshot's place, if it is still the same log.
func changesSince(tx *store.Tx, last *snapshot, end store.LogMark) (*changes, error) {
	unknown := &changes{everything: true, people: true}
	if last == nil {
		return unknown, nil
	}
	c := &changes{tournaments: map[string]bool{}, games: map[int]string{}}
	if stamp.Of(end) == last.Log {
		return c, nil
	}
	if mark, err := tx.LogMarkAt(last.Event); err != nil || stamp.Of(mark) != last.Log {
		return unknown, err
	}
	events, err := tx.Events(journal.Filter{After: last.Event, Signals: true})
	for _, e := range events {
		c.note(e)
	}
	for id, tournamentID := range c.games {
		// A first friendly game makes a member.
		c.people = c.people || tournamentID == "" && !last.Archive.HasFriendly(id)
	}
	return c, err
}

// note goes by what an event is about more than by its kind, so that a new kind cannot be missed.
func (c *changes) note(e journal.Event) {
	switch {
	case e.Game != 0:
		c.games[e.Game] = e.Tournament
	case e.Kind.IsSignal(), e.Challenge != 0, e.Kind == journal.Announce: // the site shows none of these
	case e.Kind == journal.Join, e.Kind == journal.Wish:
		c.people = true
	case e.Tournament != "" && e.Kind != journal.Discard && e.Kind != journal.Restore:
		c.people, c.tournaments[e.Tournament] = true, true
	default:
		c.people, c.everything = true, true
	}
}
