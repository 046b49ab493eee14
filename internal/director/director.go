// Package director holds the director's use cases: entries, pairings, records and rulings. Each is
// one transaction. What players do for themselves is in packages games and members.
//
// Wherever a use case takes a tournament's id, an empty one means the tournament that is running.
package director

import (
	"context"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Director acts on a club with the director's authority.
type Director struct {
	club  *club.Club
	actor journal.Actor
}

// New returns the director of a club.
func New(c *club.Club) *Director { return &Director{c, journal.Director} }

// ActingFor returns a Director whose actions are logged as another's. It is for the use cases
// above this package, which have checked that the actor may do what they ask.
func (d *Director) ActingFor(actor journal.Actor) *Director { return &Director{d.club, actor} }

// rehearse turns fn into a dry run if asked: all is done, then rolled back.
func (d *Director) rehearse(ctx context.Context, dryRun bool, fn func(*Director) error) error {
	if !dryRun {
		return fn(d)
	}
	return d.club.Rehearse(ctx, func(c *club.Club) error { return fn(&Director{c, d.actor}) })
}

// work is one action in progress: its transaction, its actor and its time.
type work struct {
	*store.Tx
	actor journal.Actor
	at    time.Time

	directories map[string]*roster.Directory // by tournament; only for filing records, which changes no entrant
}

func (d *Director) write(ctx context.Context, fn func(*work) error) error {
	return d.club.Write(ctx, func(tx *store.Tx) error { return fn(d.begin(tx)) })
}

func (d *Director) read(ctx context.Context, fn func(*work) error) error {
	return d.club.Read(ctx, func(tx *store.Tx) error { return fn(d.begin(tx)) })
}

func (d *Director) begin(tx *store.Tx) *work {
	return &work{Tx: tx, actor: d.actor, at: d.club.Now(), directories: map[string]*roster.Directory{}}
}

// change runs fn, in a transaction, on a tournament that is still running.
func (d *Director) change(ctx context.Context, id string, fn func(*work, *tournament.Tournament) error) error {
	return d.write(ctx, func(w *work) error {
		t, err := w.tournament(id)
		if err != nil {
			return err
		}
		if !t.Running() {
			return problem.New("%s is finished", t.ID).WithRemedy(remedy.Remedy{Do: remedy.ReopenTournament, Tournament: t.ID})
		}
		return fn(w, t)
	})
}

// log records what was done. Every change logs something, since the log's followers see no other.
func (w *work) log(e journal.Event, format string, args ...any) error {
	e.At, e.By, e.Detail = w.at, w.actor, fmt.Sprintf(format, args...)
	return w.Log(e)
}

// nameNewcomer gives an actor who had no handle yet the one that this action has made for them.
func (w *work) nameNewcomer(handle string) {
	if w.actor == journal.Player("") {
		w.actor.Handle = handle
	}
}

func (w *work) act(reason string) play.Act { return play.Act{By: w.actor, At: w.at, Reason: reason} }

func (w *work) heading(id string) (*tournament.Tournament, error) { return club.FindHeading(w.Tx, id) }

func (w *work) tournament(id string) (*tournament.Tournament, error) {
	return club.FindTournament(w.Tx, id)
}

// entrant finds the one entrant whom a director's argument names.
func (w *work) entrant(t *tournament.Tournament, written string) (*tournament.Entrant, error) {
	players, err := w.Players()
	if err != nil {
		return nil, err
	}
	return roster.NewDirectory(t.Entrants, players).One(written)
}
