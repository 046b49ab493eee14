// Package director holds the use cases: what a tournament director does, each in one transaction.
//
// The command line and the mail desk are two doors to them. Wherever a use case takes a
// tournament's id, an empty one means the tournament that is running.
package director

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/store"
)

// Director acts on a club's database.
type Director struct {
	db     *store.DB
	tx     *store.Tx // set inside Atomically
	now    func() time.Time
	author string
}

// Open opens a club's database. Its actions are dated by now, and logged as the director's.
func Open(ctx context.Context, path string, now func() time.Time) (*Director, error) {
	db, err := store.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	return &Director{db: db, now: now, author: "director"}, nil
}

// Create is like Open, but first makes the database if there is none.
func Create(ctx context.Context, path string, now func() time.Time) (*Director, error) {
	if err := store.Create(ctx, path); err != nil {
		return nil, err
	}
	return Open(ctx, path, now)
}

// Close releases the database.
func (d *Director) Close() error { return d.db.Close() }

// As returns a Director whose actions are logged as the author's, at a fixed time.
func (d *Director) As(author string, at time.Time) *Director {
	other := *d
	other.author, other.now = author, func() time.Time { return at }
	return &other
}

// Atomically makes one transaction of all that fn does with the Director it is given. A use case
// that fails inside it undoes only its own changes.
func (d *Director) Atomically(ctx context.Context, fn func(*Director) error) error {
	return d.write(ctx, func(w *work) error {
		inside := *d
		inside.tx = w.Tx
		return fn(&inside)
	})
}

var errDryRun = errors.New("dry run")

// rehearse turns fn into a dry run if asked: all is done, then rolled back.
func (d *Director) rehearse(ctx context.Context, dryRun bool, fn func(*Director) error) error {
	err := d.Atomically(ctx, func(d *Director) error {
		if err := fn(d); err != nil || !dryRun {
			return err
		}
		return errDryRun
	})
	if errors.Is(err, errDryRun) {
		return nil
	}
	return err
}

// work is one action in progress: its transaction, its author and its time.
type work struct {
	*store.Tx
	author string
	at     time.Time

	directories map[string]*directory // by tournament; only for filing records, which changes no entrant
}

func (d *Director) write(ctx context.Context, fn func(*work) error) error {
	run := func(tx *store.Tx) error { return fn(d.begin(tx)) }
	if d.tx != nil {
		return d.tx.Nested(run)
	}
	return d.db.Write(ctx, run)
}

func (d *Director) read(ctx context.Context, fn func(*work) error) error {
	if d.tx != nil {
		return fn(d.begin(d.tx))
	}
	return d.db.Read(ctx, func(tx *store.Tx) error { return fn(d.begin(tx)) })
}

func (d *Director) begin(tx *store.Tx) *work {
	return &work{Tx: tx, author: d.author, at: d.now().UTC().Truncate(time.Second), directories: map[string]*directory{}}
}

// log records what was done. Every change logs something: Revision depends on it.
func (w *work) log(e Event, format string, args ...any) error {
	e.At, e.Author, e.Detail = w.at, w.author, fmt.Sprintf(format, args...)
	return w.AddEvent(e)
}
