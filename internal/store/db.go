// Package store keeps a club's history in one SQLite file. It is the only package with SQL.
package store

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// DB is an open database. It is safe for concurrent use, also by several processes.
type DB struct {
	pool   *sql.DB
	path   string
	latest int // the newest version that this release can read
}

// Open opens an existing database, and upgrades it if an earlier release wrote it. A process
// should have a file open only once: on Unix, looking at its header drops the process's locks.
func Open(ctx context.Context, path string) (*DB, error) {
	return open(ctx, path, migrations)
}

func open(ctx context.Context, path string, steps []string) (*DB, error) {
	if err := needCgo(); err != nil {
		return nil, err
	}
	latest := len(steps) + 1
	if err := checkHeader(path, latest); err != nil {
		return nil, err
	}
	var options url.Values
	if isFrozen(path) {
		options = url.Values{"mode": {"ro"}, "immutable": {"1"}}
	}
	db, err := connect(path, latest, options)
	if err != nil {
		return nil, err
	}
	if err := db.migrate(ctx, steps); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// connect uses the usual options, apart from those given.
func connect(path string, latest int, unusual url.Values) (*DB, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	options := url.Values{
		"mode":             {"rw"}, // never create a file by accident
		"_mutex":           {"no"}, // package sql gives a connection to one goroutine at a time
		"_foreign_keys":    {"on"},
		"_synchronous":     {"FULL"},
		"_busy_timeout":    {"1000"}, // SQLite's wait cannot be interrupted, so transact does the rest
		"_stmt_cache_size": {"64"},
	}
	maps.Copy(options, unusual)
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/"), RawQuery: options.Encode()}
	pool, err := sql.Open("sqlite3", name.String())
	return &DB{pool: pool, path: path, latest: latest}, err
}

// Close releases the file.
func (db *DB) Close() error { return db.pool.Close() }

// Read runs fn on one consistent view of the database.
func (db *DB) Read(ctx context.Context, fn func(*Tx) error) error {
	return db.transact(ctx, "BEGIN", fn)
}

// Write runs fn as the only writer, and keeps its changes unless it fails or ctx ends.
func (db *DB) Write(ctx context.Context, fn func(*Tx) error) error {
	return db.transact(ctx, "BEGIN IMMEDIATE", fn)
}

// patience is how long a transaction waits for its turn.
const patience = 2 * time.Minute

func (db *DB) transact(ctx context.Context, begin string, fn func(*Tx) error) error {
	for since := time.Now(); ; time.Sleep(time.Millisecond) {
		begun := false
		err := db.attempt(ctx, begin, func(tx *Tx) error {
			begun = true
			return fn(tx)
		})
		if begun || !isBusy(err) || time.Since(since) > patience {
			return explain(db.path, err)
		}
	}
}

// attempt begins by hand, since the driver fixes one locking mode for all its transactions.
func (db *DB) attempt(ctx context.Context, begin string, fn func(*Tx) error) error {
	conn, err := db.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	tx := &Tx{conn: conn, ctx: context.WithoutCancel(ctx)}
	if _, err := conn.ExecContext(tx.ctx, begin); err != nil {
		return err
	}
	return tx.conclude("COMMIT", "ROLLBACK", func() (err error) {
		// Asked every time, as a newer release may upgrade the file while this one is running.
		if tx.version, err = value[int](tx, "PRAGMA user_version"); err != nil {
			return err
		}
		if err := checkVersion(db.path, tx.version, db.latest); err != nil {
			return err
		}
		if err := fn(tx); err != nil {
			return err
		}
		return ctx.Err()
	})
}
