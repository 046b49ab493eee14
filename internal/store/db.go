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
	writer *sql.DB // has one connection, whose cache of pages no other commit of this process spoils
	path   string
	latest int // the newest version that this release can read

	writing   chan struct{} // is full while a group is open
	openGroup chan *group   // passes it from one writer to the next
}

// maxReaders bounds the connections, each of which has its own cache and prepared statements.
const maxReaders = 16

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
		"_busy_timeout":    {"1000"}, // SQLite's wait cannot be interrupted, so begin does the rest
		"_stmt_cache_size": {"128"},
	}
	maps.Copy(options, unusual)
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/"), RawQuery: options.Encode()}
	db := &DB{path: path, latest: latest, writing: make(chan struct{}, 1), openGroup: make(chan *group)}
	if db.pool, err = sql.Open("sqlite3", name.String()); err != nil {
		return nil, err
	}
	db.pool.SetMaxOpenConns(maxReaders)
	db.pool.SetMaxIdleConns(maxReaders)
	db.writer, err = sql.Open("sqlite3", name.String())
	return db, err
}

// Close releases the file.
func (db *DB) Close() error { return errors.Join(db.writer.Close(), db.pool.Close()) }

// Read runs fn on one consistent view of the database. Readers may have to wait for each other, so
// fn must not start another Read.
func (db *DB) Read(ctx context.Context, fn func(*Tx) error) error {
	tx, err := db.begin(ctx, db.pool, "BEGIN")
	if err == nil {
		defer tx.end("ROLLBACK") //nolint:errcheck // there is nothing to undo
		err = fn(tx)
	}
	if err == nil {
		err = ctx.Err()
	}
	return explain(db.path, err)
}

// patience is how long a transaction waits for another process.
const patience = 2 * time.Minute

func (db *DB) begin(ctx context.Context, pool *sql.DB, statement string) (*Tx, error) {
	for since := time.Now(); ; time.Sleep(time.Millisecond) {
		if tx, err := db.tryToBegin(ctx, pool, statement); !isBusy(err) || time.Since(since) > patience {
			return tx, err
		}
	}
}

// tryToBegin begins by hand, since the driver fixes one locking mode for all its transactions.
func (db *DB) tryToBegin(ctx context.Context, pool *sql.DB, statement string) (*Tx, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	tx := &Tx{conn: conn, ctx: context.WithoutCancel(ctx)}
	if _, err = conn.ExecContext(tx.ctx, statement); err == nil {
		// Asked every time, as a newer release may upgrade the file while this one is running.
		tx.version, err = value[int](tx, "PRAGMA user_version")
	}
	if err == nil {
		err = checkVersion(db.path, tx.version, db.latest)
	}
	if err != nil {
		_ = tx.end("ROLLBACK") // fails only if it never began
		return nil, err
	}
	return tx, nil
}

// end commits or rolls back, and gives the connection back with no transaction open.
func (tx *Tx) end(statement string) error {
	defer tx.conn.Close()
	err := tx.exec(statement)
	if err != nil {
		_ = tx.exec("ROLLBACK") // fails only if SQLite has already rolled back
	}
	return err
}
