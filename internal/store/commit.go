package store

import (
	"context"
	"errors"
	"time"
)

// Writers who wait for their turn share one commit, and so one flush to the disk. Each runs in its
// own goroutine, fails alone, and returns only when the commit is over.

// longestGroup is for how long a group takes in more writers, and so keeps its first one waiting.
const longestGroup = 8 * time.Millisecond

// group is an open write transaction. It belongs to one writer at a time.
type group struct {
	tx    *Tx
	began time.Time
	over  chan struct{}
	err   error // why nothing was kept; set before over is closed
}

// Write runs fn as the only writer, and keeps its changes unless it fails or ctx ends.
func (db *DB) Write(ctx context.Context, fn func(*Tx) error) error {
	work := func(tx *Tx) error {
		if err := fn(tx); err != nil {
			return err
		}
		return ctx.Err()
	}
	select {
	case g := <-db.openGroup:
		return explain(db.path, db.join(g, work))
	case db.writing <- struct{}{}:
		return explain(db.path, db.lead(ctx, work))
	case <-ctx.Done():
		return ctx.Err()
	}
}

// lead starts a group. It needs no savepoint, as there is nobody else's work to keep.
func (db *DB) lead(ctx context.Context, work func(*Tx) error) error {
	tx, err := db.begin(ctx, db.writer, "BEGIN IMMEDIATE")
	if err != nil {
		<-db.writing
		return err
	}
	g, succeeded := &group{tx: tx, began: time.Now(), over: make(chan struct{})}, false
	defer func() {
		if !succeeded {
			db.end(g, "ROLLBACK")
		}
	}()
	if err := work(tx); err != nil {
		return err
	}
	succeeded = true
	return db.passOn(g)
}

// join adds to a group. Even a refusal waits for the commit, since it may rest on the others' changes.
func (db *DB) join(g *group, work func(*Tx) error) (err error) {
	defer func() {
		if failure := db.passOn(g); failure != nil {
			err = errors.Join(failure, err)
		}
	}()
	return g.tx.Nested(work)
}

// passOn hands the group to a writer who is waiting, or else commits it.
func (db *DB) passOn(g *group) error {
	if time.Since(g.began) < longestGroup {
		select {
		case db.openGroup <- g:
			<-g.over
			return g.err
		default:
		}
	}
	db.end(g, "COMMIT")
	return g.err
}

func (db *DB) end(g *group, statement string) {
	g.err = g.tx.end(statement)
	close(g.over)
	<-db.writing
}
