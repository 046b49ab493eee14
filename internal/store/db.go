// Package store keeps a club's history in one SQLite file. It is the only package with SQL.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// DB is an open database. It is safe for concurrent use, also by several processes.
type DB struct {
	pool *sql.DB
	path string
}

// Open opens an existing database, and upgrades it if an earlier release wrote it.
func Open(ctx context.Context, path string) (*DB, error) {
	return open(ctx, path, migrations)
}

func open(ctx context.Context, path string, steps []string) (*DB, error) {
	if err := errors.Join(needCgo(), checkHeader(path, latestVersion(steps))); err != nil {
		return nil, err
	}
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	if err := db.migrate(ctx, steps); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func connect(path string) (*DB, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{
		Scheme: "file",
		Path:   "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/"),
		RawQuery: url.Values{
			"mode":             {"rw"}, // never create a file by accident
			"_mutex":           {"no"}, // package sql gives a connection to one goroutine at a time
			"_foreign_keys":    {"on"},
			"_synchronous":     {"FULL"},
			"_busy_timeout":    {"120000"},
			"_stmt_cache_size": {"64"},
		}.Encode(),
	}
	pool, err := sql.Open("sqlite3", name.String())
	return &DB{pool: pool, path: path}, err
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

// transact begins by hand, since the driver fixes one locking mode for all its transactions.
func (db *DB) transact(ctx context.Context, begin string, fn func(*Tx) error) error {
	conn, err := db.pool.Conn(ctx)
	if err != nil {
		return explain(db.path, err)
	}
	defer conn.Close()
	tx := &Tx{conn: conn, ctx: context.WithoutCancel(ctx)}
	return explain(db.path, tx.bracket(begin, "COMMIT", "ROLLBACK", func() error {
		if err := fn(tx); err != nil {
			return err
		}
		return ctx.Err()
	}))
}
