package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// ErrNotFound reports that there is no such game or tournament.
var ErrNotFound = errors.New("not found")

// Tx is a transaction. Its methods name tournaments by id, and players by handle.
type Tx struct {
	conn *sql.Conn
	// Statements are short, and the driver starts a goroutine for every row of one that can be
	// cancelled. So this context never ends, and the commit checks the real one.
	ctx     context.Context
	version int // of the file's schema
}

// Nested runs fn so that its failure undoes its own changes only.
func (tx *Tx) Nested(fn func(*Tx) error) error {
	if err := tx.exec("SAVEPOINT nested"); err != nil {
		return err
	}
	return tx.conclude("RELEASE nested", "ROLLBACK TO nested; RELEASE nested", func() error { return fn(tx) })
}

// conclude runs fn and commits, or rolls back if it fails or panics.
func (tx *Tx) conclude(commit, rollback string, fn func() error) error {
	committed := false
	defer func() {
		if !committed {
			_ = tx.exec(rollback) // fails only if SQLite has already rolled back
		}
	}()
	if err := fn(); err != nil {
		return err
	}
	err := tx.exec(commit)
	committed = err == nil
	return err
}

var errRolledBack = errors.New("the database failed in the middle of an action, so nothing was changed")

// run refuses a statement once SQLite has given up the transaction, as it may on a full disk.
// The statement would otherwise be committed alone.
func (tx *Tx) run(query string, args []any) (sql.Result, error) {
	err := tx.conn.Raw(func(conn any) error {
		if conn.(interface{ AutoCommit() bool }).AutoCommit() {
			return errRolledBack
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return tx.conn.ExecContext(tx.ctx, query, args...)
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.run(query, args)
	return err
}

// insert returns the new row's id.
func (tx *Tx) insert(query string, args ...any) (int, error) {
	result, err := tx.run(query, args)
	if err != nil {
		return 0, err
	}
	id, err := result.LastInsertId()
	return int(id), err
}

// each scans every row of a query into fields, and calls fn after each.
func (tx *Tx) each(query string, args, fields []any, fn func() error) error {
	rows, err := tx.conn.QueryContext(tx.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if err := fn(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect returns a query's rows, each scanned into the fields of a T.
func collect[T any](tx *Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	var row T
	var all []T
	err := tx.each(query, args, fields(&row), func() error {
		all = append(all, row)
		return nil
	})
	return all, err
}

// column returns a query's only column.
func column[T any](tx *Tx, query string, args ...any) ([]T, error) {
	return collect(tx, func(value *T) []any { return []any{value} }, query, args...)
}

// value returns a query's only value, or ErrNotFound.
func value[T any](tx *Tx, query string, args ...any) (v T, err error) {
	err = tx.conn.QueryRowContext(tx.ctx, query, args...).Scan(&v)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return v, err
}

// orNull stores a zero value as NULL.
func orNull[T comparable](v T) any {
	if v == *new(T) {
		return nil
	}
	return v
}

// stamp is a time as stored. The zero time is NULL.
func stamp(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format(time.RFC3339)
}

// fineStamp is like stamp for the times that live clocks run by.
func fineStamp(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}

// milliseconds scans a duration.
type milliseconds time.Duration

func (d *milliseconds) Scan(src any) error {
	n, _ := src.(int64)
	*d = milliseconds(time.Duration(n) * time.Millisecond)
	return nil
}

// integer scans a number, or NULL as 0. Package sql would go by way of a string.
type integer int

func (i *integer) Scan(src any) error {
	n, _ := src.(int64) // the tables are STRICT
	*i = integer(n)
	return nil
}

// when scans a stored time.
type when struct{ into *time.Time }

func (w when) Scan(src any) (err error) {
	*w.into = time.Time{}
	if s, ok := src.(string); ok {
		*w.into, err = time.Parse(time.RFC3339, s)
	}
	return err
}

// word scans a constant that is stored as its name.
type word[T fmt.Stringer] struct {
	into    *T
	choices []T
}

func (w word[T]) Scan(src any) error {
	for _, choice := range w.choices {
		if src == choice.String() {
			*w.into = choice
			return nil
		}
	}
	return fmt.Errorf("unknown value %q", src)
}
