// Package schedule does what falls due by the calendar and the clocks: it pairs rounds, starts
// games, enforces deadlines and withdraws those who never show up. It needs no mail. Whatever
// somebody should hear of, it puts in the log.
package schedule

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Doors says how this process can reach the players.
type Doors struct {
	Mail bool
	Web  bool // without it, live games are left alone: nobody could move in them
}

// Keeper keeps a club's schedule.
type Keeper struct {
	club  *club.Club
	doors Doors
}

// New returns the keeper of a club's schedule.
func New(c *club.Club, doors Doors) Keeper { return Keeper{c, doors} }

// pass is one transaction of the schedule.
type pass struct {
	Doors
	tx       *store.Tx
	director *director.Director // acts as the desk
	now      time.Time
}

func (k Keeper) inPass(ctx context.Context, fn func(*pass) error) error {
	return k.club.Atomically(ctx, func(c *club.Club) error {
		c = c.At(c.Now())
		return c.Write(ctx, func(tx *store.Tx) error {
			return fn(&pass{k.doors, tx, director.New(c).ActingFor(journal.Desk), c.Now()})
		})
	})
}

// CatchUp starts the games that are due to start, and enforces nothing.
func (k Keeper) CatchUp(ctx context.Context) error {
	return k.inPass(ctx, func(p *pass) error { return p.catchUp(ctx) })
}

// Keep does all that had fallen due by a time. Every move that had been sent by then must have been
// played first, so a door that collects moves calls it with the time at which it last looked.
func (k Keeper) Keep(ctx context.Context, upTo time.Time) error {
	return k.inPass(ctx, func(p *pass) error {
		if err := p.catchUp(ctx); err != nil {
			return err
		}
		if err := p.keepClocks(upTo); err != nil {
			return err
		}
		if err := p.lapseChallenges(upTo); err != nil {
			return err
		}
		if err := p.keepTournaments(ctx, upTo); err != nil {
			return err
		}
		if err := p.catchUp(ctx); err != nil {
			return err
		}
		return p.keepClocks(upTo) // for the alarms of the games that have just started
	})
}

func (p *pass) keepTournaments(ctx context.Context, upTo time.Time) error {
	active, err := p.activeTournaments()
	if err != nil {
		return err
	}
	for _, t := range active {
		if err := p.chaseNoShows(ctx, t, upTo); err != nil {
			return err
		}
		if err := p.keepCalendar(ctx, t, upTo); err != nil {
			return err
		}
	}
	return p.openSequels(ctx, upTo)
}

// activeTournaments returns the settings of those that are running, and not paused.
func (p *pass) activeTournaments() (active []*tournament.Settings, err error) {
	headings, err := p.tx.Headings()
	if err != nil {
		return nil, err
	}
	for i, t := range headings {
		if !t.Running() {
			continue
		}
		paused, err := p.tx.PausedSince(t.ID)
		if err != nil {
			return nil, err
		}
		if paused.IsZero() {
			active = append(active, &headings[i].Settings)
		}
	}
	return active, nil
}

// signal puts a call for somebody's attention in the log.
func (p *pass) signal(e journal.Event) error {
	e.At, e.By = p.now, journal.Desk
	return p.tx.Log(e)
}

func (p *pass) lapseChallenges(upTo time.Time) error {
	open, err := p.tx.OpenChallenges()
	if err != nil {
		return err
	}
	for _, c := range open {
		if c.IsOpen(upTo) {
			continue
		}
		c.State = play.Lapsed
		if err := p.tx.CloseChallenge(&c); err != nil {
			return err
		}
		e := journal.Event{At: p.now, By: journal.Desk, Kind: journal.Lapse, Player: c.From, Challenge: c.ID, Detail: "nobody answered the challenge"}
		if err := p.tx.Log(e); err != nil {
			return err
		}
	}
	return nil
}
