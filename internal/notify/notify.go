// Package notify turns the log's events into notices: it says who is to hear of what, whichever
// door caused it. The door that follows the log words the notices and carries them.
package notify

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Notice is an event that one person is to hear of, with what it concerns as that now stands.
type Notice struct {
	Event journal.Event
	To    roster.Player // zero for the director; somebody who may be no member has only an address
	// Subscription is the token by which a subscriber can stop the club's news.
	Subscription string

	Tournament *tournament.Tournament // without entrants and sections; nil if it concerns none
	Game       *play.Game             // nil if it concerns none, or one that is gone
	Challenge  *play.Challenge
}

// ForDirector reports whether the notice is the director's.
func (n Notice) ForDirector() bool { return n.To.Handle == "" && n.To.Email == "" }

// Take returns the notices for the events that a follower has not had yet, and moves its place in
// the log. Earlier history is no news to a new follower, but the games in progress are.
func Take(ctx context.Context, c *club.Club, follower string) ([]Notice, error) {
	return club.Change(ctx, c, func(tx *store.Tx) ([]Notice, error) {
		events, isNew, err := tx.Follow(follower)
		events = slices.DeleteFunc(events, func(e journal.Event) bool { return e.Kind == journal.Reached })
		if err != nil || len(events) == 0 && !isNew {
			return nil, err
		}
		r := &router{tx: tx, now: c.Now(), games: map[int]*play.Game{}}
		if r.headings, err = tx.Headings(); err != nil {
			return nil, err
		}
		if r.programs, err = tx.Programs(); err != nil {
			return nil, err
		}
		if isNew {
			if events, err = r.gamesInProgress(); err != nil {
				return nil, err
			}
		}
		for _, e := range events {
			if err := r.route(e); err != nil {
				return nil, err
			}
		}
		return r.notices, nil
	})
}

// router finds the audience of each event.
type router struct {
	tx       *store.Tx
	now      time.Time
	headings []tournament.Tournament
	programs roster.Programs
	games    map[int]*play.Game
	notices  []Notice
}

// gamesInProgress returns an event for each, as if it had just started.
func (r *router) gamesInProgress() (events []journal.Event, err error) {
	ids := []string{""} // for the friendly games
	for _, t := range r.headings {
		if t.Running() {
			ids = append(ids, t.ID)
		}
	}
	for _, id := range ids {
		open, err := r.tx.OpenGames(id)
		if err != nil {
			return nil, err
		}
		for _, g := range open {
			if g.OnMove {
				events = append(events, journal.Event{At: r.now, By: journal.Desk, Kind: journal.Start, Tournament: id, Game: g.ID})
			}
		}
	}
	return events, nil
}

func (r *router) route(e journal.Event) (err error) {
	n := Notice{Event: e}
	if i := slices.IndexFunc(r.headings, func(t tournament.Tournament) bool { return t.ID == e.Tournament }); i >= 0 {
		n.Tournament = &r.headings[i]
	}
	switch {
	case e.Kind == journal.Analysed:
		return nil
	case e.Kind == journal.Note, e.Kind == journal.Unclear:
		r.tellDirector(n)
		return nil
	case e.Challenge != 0:
		return r.routeChallenge(n)
	case e.Kind == journal.Unpair && e.Game != 0:
		return r.routeCancelledGame(n)
	case e.Game == 0:
		return r.routeGeneral(n)
	}
	if n.Game, err = r.game(e.Game); err != nil || n.Game == nil {
		return err
	}
	return r.routeGame(n)
}

// game returns nil for one that is gone or damaged, so that it holds up no other.
func (r *router) game(id int) (*play.Game, error) {
	if g, loaded := r.games[id]; loaded {
		return g, nil
	}
	g, err := r.tx.Game(id)
	if errors.Is(err, store.ErrNotFound) || err == nil && g.Damage != nil {
		g, err = nil, nil
	}
	r.games[id] = g
	return g, err
}

// tell addresses a notice to each of some players, unless they are programs.
func (r *router) tell(n Notice, handles ...string) (err error) {
	for _, handle := range handles {
		if _, isProgram := r.programs.Find(n.Event.Tournament, handle); isProgram {
			continue
		}
		if n.To, err = r.tx.Player(handle); err != nil {
			return err
		}
		if n.To.Handle != "" {
			r.notices = append(r.notices, n)
		}
	}
	return nil
}

func (r *router) tellDirector(n Notice) { r.notices = append(r.notices, n) }
