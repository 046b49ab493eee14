package store

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/roster"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Fatalf("error = %v, want %q", err, cause)
	}
}

func mustOpen(t *testing.T, path string, steps []string) *DB {
	t.Helper()
	db, err := open(t.Context(), path, steps)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

func newDB(t *testing.T) *DB {
	t.Helper()
	path := filepath.Join(t.TempDir(), "loatour.db")
	check(t, Create(t.Context(), path))
	return mustOpen(t, path, migrations)
}

func query(t *testing.T, db *DB, query string, args ...any) (values []string) {
	t.Helper()
	check(t, db.Read(t.Context(), func(tx *Tx) (err error) {
		values, err = column[string](tx, query, args...)
		return err
	}))
	return values
}

func wantValues(t *testing.T, db *DB, q string, want ...string) {
	t.Helper()
	if got := query(t, db, q); !slices.Equal(got, want) {
		t.Errorf("%s = %q, want %q", q, got, want)
	}
}

func adding(handle string) func(*Tx) error {
	return func(tx *Tx) error { return tx.SavePlayer(roster.Player{Handle: handle, Name: handle}) }
}

const handles = `SELECT handle FROM player ORDER BY id`

var errRefused = errors.New("refused")

func TestEveryConnectionIsStrictAndDurable(t *testing.T) {
	db := newDB(t)
	check(t, db.Read(t.Context(), func(*Tx) error { // so that the rest need a second connection
		wantValues(t, db, `PRAGMA foreign_keys`, "1")
		wantValues(t, db, `PRAGMA synchronous`, "2")
		wantValues(t, db, `PRAGMA journal_mode`, "wal")
		wantValues(t, db, `SELECT name FROM pragma_table_list WHERE type = 'table' AND NOT strict AND name NOT LIKE 'sqlite%'`)
		return nil
	}))
}

func TestWriteKeepsNothingUnlessItSucceeds(t *testing.T) {
	for name, tc := range map[string]struct {
		spoil func(tx *Tx, cancel func()) error
		cause string
	}{
		"refusal":      {func(*Tx, func()) error { return errRefused }, "refused"},
		"cancellation": {func(_ *Tx, cancel func()) error { cancel(); return nil }, "canceled"},
		"deferred constraint": {func(tx *Tx, _ func()) error {
			return tx.exec(`PRAGMA defer_foreign_keys = on; UPDATE player SET merged_into = 9`)
		}, "FOREIGN KEY"},
		"going on after SQLite gave up": {func(tx *Tx, _ func()) error {
			_ = tx.Nested(func(tx *Tx) error { return tx.exec(`UPDATE OR ROLLBACK player SET name = ''`) })
			return adding("cedar")(tx)
		}, "nothing was changed"},
	} {
		t.Run(name, func(t *testing.T) {
			db := newDB(t)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			wantError(t, db.Write(ctx, func(tx *Tx) error {
				check(t, adding("alder")(tx))
				return tc.spoil(tx, cancel)
			}), tc.cause)
			check(t, db.Write(t.Context(), adding("birch")))
			wantValues(t, db, handles, "birch")
		})
	}
}

func TestNestedUndoesOnlyItself(t *testing.T) {
	db := newDB(t)
	check(t, db.Write(t.Context(), func(tx *Tx) error {
		check(t, tx.Nested(adding("alder")))
		wantError(t, tx.Nested(func(tx *Tx) error {
			check(t, tx.Nested(adding("birch")))
			return errRefused
		}), "refused")
		return adding("cedar")(tx)
	}))
	wantValues(t, db, handles, "alder", "cedar")
}

func TestReadSeesOneMoment(t *testing.T) {
	db := newDB(t)
	check(t, db.Read(t.Context(), func(tx *Tx) error {
		check(t, db.Write(t.Context(), adding("alder")))
		players, err := tx.Players()
		if len(players) > 0 {
			t.Errorf("the reader sees %v, who came after it began", players)
		}
		return err
	}))
}

func TestWaitingForATurnCanBeInterrupted(t *testing.T) {
	db := newDB(t)
	check(t, db.Write(t.Context(), func(*Tx) error {
		ctx, cancel := context.WithTimeout(t.Context(), patience/1000)
		defer cancel()
		if err := db.Write(ctx, adding("alder")); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("error = %v, want the context's", err)
		}
		return nil
	}))
}

func TestUpgradeByAnotherProcessStopsThisOne(t *testing.T) {
	db := newDB(t)
	check(t, db.Write(t.Context(), func(tx *Tx) error { return tx.exec(`PRAGMA user_version = 999`) }))
	wantError(t, db.Write(t.Context(), adding("alder")), "a newer loatour")
}

func TestCreatorsAtOnceShareOneFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "loatour.db")
	failures := make(chan error)
	for range 8 {
		go func() { failures <- Create(t.Context(), path) }()
	}
	for range 8 {
		check(t, <-failures)
	}
	wantFiles(t, dir, "loatour.db")
	wantValues(t, mustOpen(t, path, migrations), `PRAGMA integrity_check`, "ok")
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	got, err := filepath.Glob(filepath.Join(dir, "*"))
	check(t, err)
	for i := range got {
		got[i] = filepath.Base(got[i])
	}
	if !slices.Equal(got, want) {
		t.Errorf("files = %q, want %q", got, want)
	}
}
