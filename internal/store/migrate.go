package store

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"os"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/internal/base/problem"
)

var (
	//go:embed migrations/2-set-aside.sql
	setAsideFormat1 string
	//go:embed migrations/2-copy.sql
	copyFromFormat1 string
)

// migrations[i] takes a file from version i+1 to version i+2. Never edit a released one.
// docs/contributing.md says how to add one.
var migrations = []string{setAsideFormat1 + loatour.Schema + copyFromFormat1}

// migrate brings the file up to date. The steps share a transaction, so that after a failure the
// earlier release can still open it.
func (db *DB) migrate(ctx context.Context, steps []string) error {
	current := false
	err := db.Read(ctx, func(tx *Tx) error {
		current = tx.version == db.latest
		return nil
	})
	if err != nil || current {
		return err
	}
	// With foreign keys on, rebuilding a table would delete the rows that refer to it.
	unchecked, err := connect(db.path, db.latest, url.Values{"_foreign_keys": {"off"}})
	if err != nil {
		return err
	}
	return errors.Join(unchecked.Write(ctx, func(tx *Tx) error {
		if tx.version == db.latest {
			return nil // another process was first
		}
		return db.upgrade(ctx, tx, steps)
	}), unchecked.Close())
}

// upgrade makes its backup under tx's write lock, so that the copy misses nothing.
func (db *DB) upgrade(ctx context.Context, tx *Tx, steps []string) error {
	backup := unusedName(fmt.Sprintf("%s.v%d", db.path, tx.version), ".backup")
	if err := db.copyTo(ctx, backup, ""); err != nil {
		return fmt.Errorf("backing up before an upgrade: %w", err)
	}
	for version := tx.version + 1; version <= db.latest; version++ {
		if err := tx.step(steps[version-2], version); err != nil {
			removeDatabase(backup) // or every attempt would leave another
			return problem.New("upgrading the database to format %d failed, so it stays as it was: %v", version, err).
				At(db.path, 0).WithHint("check the disk's free space, and run 'loatour verify' with the earlier release")
		}
	}
	return nil
}

func (tx *Tx) step(script string, version int) error {
	if err := tx.exec(fmt.Sprintf("%s\n; PRAGMA user_version = %d", script, version)); err != nil {
		return err
	}
	orphans, err := tx.orphans()
	if len(orphans) > 0 {
		return errors.New(orphans[0])
	}
	return err
}

func unusedName(stem, extension string) string {
	name := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
