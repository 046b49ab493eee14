// Package club is what a door holds of a club: its database and its clock. It runs the use cases'
// transactions, and answers the look-ups that need no authority.
//
// Wherever a function takes a tournament's ID, an empty one means the tournament that is running.
package club

import (
	"context"
	"errors"
	"time"

	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/store"
)

// Club is an open database with a clock. It is safe for concurrent use, except inside Atomically.
type Club struct {
	db  *store.DB
	tx  *store.Tx // set inside Atomically
	now func() time.Time
}

// Open opens a club's database. Whatever is done to it is dated by now.
func Open(ctx context.Context, path string, now func() time.Time) (*Club, error) {
	db, err := store.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	return &Club{db: db, now: now}, nil
}

// Create is like Open, but first makes the database if there is none.
func Create(ctx context.Context, path string, now func() time.Time) (*Club, error) {
	if err := store.Create(ctx, path); err != nil {
		return nil, err
	}
	return Open(ctx, path, now)
}

// Close releases the database.
func (c *Club) Close() error { return c.db.Close() }

// Backup writes a consistent copy of the database to a new file, while others go on working.
func (c *Club) Backup(ctx context.Context, path string) error { return c.db.Backup(ctx, path, c.Now()) }

// Compact gives the space of deleted data back to the disk.
func (c *Club) Compact(ctx context.Context) error { return c.db.Compact(ctx) }

// Now returns the club's time, as finely as the database keeps any.
func (c *Club) Now() time.Time { return c.now().UTC().Truncate(time.Millisecond) }

// At returns the same club with its clock stopped at a time.
func (c *Club) At(at time.Time) *Club {
	other := *c
	other.now = func() time.Time { return at }
	return &other
}

// Atomically makes one transaction of all that fn does with the Club it is given. A use case that
// fails inside it undoes only its own changes.
func (c *Club) Atomically(ctx context.Context, fn func(*Club) error) error {
	return c.Write(ctx, func(tx *store.Tx) error { return fn(c.within(tx)) })
}

func (c *Club) within(tx *store.Tx) *Club {
	inside := *c
	inside.tx = tx
	return &inside
}

var errRehearsed = errors.New("rehearsed")

// Rehearse is like Atomically, but undoes it all in the end. It shows whether fn would succeed.
func (c *Club) Rehearse(ctx context.Context, fn func(*Club) error) error {
	err := c.Atomically(ctx, func(c *Club) error {
		if err := fn(c); err != nil {
			return err
		}
		return errRehearsed
	})
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// Correspond is like Atomically, and puts the mail in the same transaction.
func (c *Club) Correspond(ctx context.Context, fn func(*Club, post.Office) error) error {
	return c.Write(ctx, func(tx *store.Tx) error { return fn(c.within(tx), tx.Post()) })
}

// ReadPost runs fn on one view of the mail, without holding up any writer.
func (c *Club) ReadPost(ctx context.Context, fn func(post.Office) error) error {
	return c.Read(ctx, func(tx *store.Tx) error { return fn(tx.Post()) })
}

// Write runs a use case's transaction. A door cannot call it, since doors may not import the store.
func (c *Club) Write(ctx context.Context, fn func(*store.Tx) error) error {
	if c.tx != nil {
		return c.tx.Nested(fn)
	}
	return c.db.Write(ctx, fn)
}

// Read is like Write for a use case that changes nothing.
func (c *Club) Read(ctx context.Context, fn func(*store.Tx) error) error {
	if c.tx != nil {
		return fn(c.tx)
	}
	return c.db.Read(ctx, fn)
}

// Query is Read for a function that has a result.
func Query[T any](ctx context.Context, c *Club, fn func(*store.Tx) (T, error)) (result T, err error) {
	err = c.Read(ctx, func(tx *store.Tx) error {
		result, err = fn(tx)
		return err
	})
	return result, err
}

// Change is Write for a function that has a result.
func Change[T any](ctx context.Context, c *Club, fn func(*store.Tx) (T, error)) (result T, err error) {
	err = c.Write(ctx, func(tx *store.Tx) error {
		result, err = fn(tx)
		return err
	})
	return result, err
}
