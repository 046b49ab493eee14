package schedule

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// lastCall is how long before entries close that is signalled.
const lastCall = 3 * play.Day

// signalEntries tells the club's subscribers, once each, that a tournament takes entries, that
// they close soon, and that they have closed.
func (p *pass) signalEntries(s *tournament.Settings, upTo time.Time) error {
	signal := func(kind journal.Kind, topic string) error {
		return p.signal(journal.Event{Kind: kind, Tournament: s.ID, Topic: topic})
	}
	closing := s.Schedule.EntriesClose
	if !closing.IsZero() && upTo.After(closing) {
		return signal(journal.EntriesClosed, fmt.Sprint("entries closed ", closing.Unix()))
	}
	if stage, err := p.tx.Stage(s.ID); err != nil || closing.IsZero() && stage > 0 || upTo.Before(s.Schedule.EntriesOpen) {
		return err
	}
	if !closing.IsZero() && closing.Sub(upTo) <= lastCall {
		return signal(journal.EntriesClosing, fmt.Sprint("entries closing ", closing.Unix()))
	}
	return signal(journal.EntriesOpened, "entries opened")
}
