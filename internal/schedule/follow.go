package schedule

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

var (
	// reopenings can take away a game's result.
	reopenings = []journal.Kind{journal.Reopen, journal.Takeback, journal.Resolve, journal.Replace}
	// timeChanges can move the deadlines of all a tournament's games.
	timeChanges = []journal.Kind{journal.Pair, journal.Settings, journal.Resume, journal.Vacation, journal.Unfinish, journal.Restore, journal.Enter}
)

// news is what the log's latest events mean for each tournament, by its ID.
type news struct {
	mayStart    map[string]bool // a game may have room to start
	paired      map[string]bool
	reopened    map[string]bool
	timeChanged map[string]bool // the empty ID is the friendly games
	games       map[int]bool    // whose deadlines may have moved
}

// catchUp acts on the log until that adds nothing more to it.
func (p *pass) catchUp(ctx context.Context) error {
	for first := true; ; first = false {
		events, isNew, err := p.tx.Follow(journal.ScheduleFollower)
		if err != nil || !first && len(events) == 0 {
			return err
		}
		headings, err := p.tx.Headings()
		if err != nil {
			return err
		}
		if isNew {
			events = pairingsOf(headings)
		}
		n, err := p.readNews(events)
		if err != nil {
			return err
		}
		if err := p.ringAlarms(n); err != nil {
			return err
		}
		for i := range headings {
			if err := p.followTournament(ctx, &headings[i], n); err != nil {
				return err
			}
		}
	}
}

// pairingsOf stands in for the log before the schedule's first pass.
func pairingsOf(headings []tournament.Tournament) []journal.Event {
	events := []journal.Event{{Kind: journal.Pair}} // for the friendly games
	for _, t := range headings {
		if t.Running() {
			events = append(events, journal.Event{Kind: journal.Pair, Tournament: t.ID})
		}
	}
	return events
}

func (p *pass) readNews(events []journal.Event) (news, error) {
	n := news{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[int]bool{}}
	for _, e := range events {
		id := e.Tournament
		if e.Kind.IsSignal() && e.Kind != journal.Start {
			continue
		}
		if e.Game == 0 {
			n.mayStart[id] = true
			n.paired[id] = n.paired[id] || e.Kind == journal.Pair
			n.timeChanged[id] = n.timeChanged[id] || slices.Contains(timeChanges, e.Kind)
			continue
		}
		n.games[e.Game] = true
		if id == "" || n.mayStart[id] && !slices.Contains(reopenings, e.Kind) {
			continue
		}
		// Most events are moves that leave the game open, and so make room for no other.
		open, err := p.tx.IsOpen(e.Game)
		if err != nil {
			return n, err
		}
		n.mayStart[id] = n.mayStart[id] || !open || e.Kind != journal.Move
		n.reopened[id] = n.reopened[id] || open && slices.Contains(reopenings, e.Kind)
	}
	return n, nil
}

func (p *pass) ringAlarms(n news) error {
	for id, changed := range n.timeChanged {
		if !changed {
			continue
		}
		if err := p.tx.RingAlarms(id); err != nil {
			return err
		}
	}
	for id := range n.games {
		if err := p.tx.RingAlarm(id); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) followTournament(ctx context.Context, t *tournament.Tournament, n news) error {
	if !t.Running() {
		if !n.reopened[t.ID] || !isScheduled(&t.Settings) {
			return nil
		}
		_, err := p.director.Unfinish(ctx, t.ID) // the calendar closed it, and has a game to see through again
		return err
	}
	// While some games are under way, only news can make room for another.
	busy, err := p.tx.HasTurns(t.ID)
	if err != nil || busy && !n.mayStart[t.ID] {
		return err
	}
	started, err := p.startGames(&t.Settings)
	if err != nil || !n.paired[t.ID] && (busy || started == 0) {
		return err
	}
	full, err := club.FindTournament(p.tx, t.ID)
	if err != nil {
		return err
	}
	return p.signalPairings(full)
}
