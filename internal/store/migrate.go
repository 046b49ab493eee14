package store

import (
	"context"
	"fmt"
	"os"

	"github.com/loatour/loatour/internal/problem"
)

// migrations[i] takes a file from version i+1 to version i+2. To change the schema, append one
// here, make the same change in schema.sql, and raise its user_version. Never edit a released one.
var migrations []string

func latestVersion(steps []string) int { return len(steps) + 1 }

func checkVersion(path string, version, latest int) error {
	switch {
	case version < 1:
		return damaged(path, "it has no version")
	case version > latest:
		return problem.New("a newer loatour wrote this database (format %d; this one reads up to %d)", version, latest).
			At(path, 0).WithHint("upgrade loatour")
	}
	return nil
}

// migrate brings the file up to date, a transaction for each step, after a backup.
func (db *DB) migrate(ctx context.Context, steps []string) error {
	var version int
	err := db.Read(ctx, func(tx *Tx) (err error) {
		version, err = tx.version()
		return err
	})
	if err != nil {
		return err
	}
	latest := latestVersion(steps)
	if err := checkVersion(db.path, version, latest); err != nil || version == latest {
		return err
	}
	backup := unusedName(fmt.Sprintf("%s.v%d", db.path, version), ".backup")
	if err := db.Backup(ctx, backup); err != nil {
		return fmt.Errorf("backing up before an upgrade: %w", err)
	}
	for ; version < latest; version++ {
		if err := db.Write(ctx, func(tx *Tx) error { return tx.upgrade(version, steps[version-1]) }); err != nil {
			return problem.New("upgrading the database to format %d failed: %v", version+1, err).
				At(db.path, 0).WithHint("%s holds it as it was", backup)
		}
	}
	return nil
}

func (tx *Tx) version() (int, error) { return value[int](tx, "PRAGMA user_version") }

func (tx *Tx) upgrade(from int, step string) error {
	if version, err := tx.version(); err != nil || version > from {
		return err // another process may have been first
	}
	return tx.exec(fmt.Sprintf("%s;\nPRAGMA user_version = %d", step, from+1))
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
