package store

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// current returns a closed database of today's version, with a player who has entered.
func current(t *testing.T) (path string) {
	t.Helper()
	db := newDB(t)
	check(t, db.Write(t.Context(), func(tx *Tx) error {
		return tx.exec(`
			INSERT INTO player (id, handle, name) VALUES (1, 'alder', 'Alder');
			INSERT INTO any_tournament (id, slug, created_at) VALUES (1, 'spring', '');
			INSERT INTO section (id, tournament_id, stage, name) VALUES (1, 1, 1, '');
			INSERT INTO seat (section_id, player_id, start) VALUES (1, 1, 1)`)
	}))
	check(t, db.Close())
	return db.path
}

func with(steps ...string) []string { return slices.Concat(migrations, steps) }

var (
	today      = len(migrations) + 1
	backupName = fmt.Sprintf("loatour.db.v%d.backup", today)
)

const shout = `UPDATE player SET name = upper(name) || '!'`

func TestUpgradeBacksUpAndThenTakesEachStepInOrder(t *testing.T) {
	path := current(t)
	db := mustOpen(t, path, with(`ALTER TABLE player ADD COLUMN motto TEXT;`, `UPDATE player SET motto = name -- a closing comment`, shout))
	wantValues(t, db, `SELECT name || motto FROM player`, "ALDER!Alder")
	wantValues(t, db, `PRAGMA user_version`, strconv.Itoa(today+3))

	backup := mustOpen(t, filepath.Join(filepath.Dir(path), backupName), migrations)
	wantValues(t, backup, `SELECT name FROM player`, "Alder")

	check(t, db.Close())
	_, err := Open(t.Context(), path)
	wantError(t, err, "a newer loatour")
}

func TestUpgradeKeepsAnEarlierBackup(t *testing.T) {
	path := current(t)
	dir := filepath.Dir(path)
	check(t, os.WriteFile(filepath.Join(dir, backupName), nil, 0o600))
	check(t, mustOpen(t, path, with(shout)).Close())
	wantFiles(t, dir, "loatour.db", strings.Replace(backupName, ".backup", "-2.backup", 1), backupName)
}

func TestNoUpgradeWithoutABackup(t *testing.T) {
	path := current(t)
	check(t, os.WriteFile(filepath.Join(filepath.Dir(path), backupName+"-wal"), []byte("in the way"), 0o600))
	_, err := open(t.Context(), path, with(shout))
	wantError(t, err, "backing up before an upgrade")
	wantValues(t, mustOpen(t, path, migrations), `SELECT name FROM player`, "Alder")
}

func TestFailedUpgradeLeavesTheFileAsItWas(t *testing.T) {
	for cause, step := range map[string]string{
		"no such table":                          shout + `; DROP TABLE nowhere`,
		"a row of seat refers to a missing play": `DELETE FROM player`,
	} {
		path := current(t)
		before, err := os.ReadFile(path)
		check(t, err)
		_, err = open(t.Context(), path, with(shout, step))
		wantError(t, err, fmt.Sprintf("format %d failed, so it stays as it was: %s", today+2, cause))
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file has changed", cause)
		}
		wantFiles(t, filepath.Dir(path), "loatour.db")
	}
}

func TestRebuildingATableKeepsTheRowsThatReferToIt(t *testing.T) {
	db := mustOpen(t, current(t), with(`
		CREATE TABLE new_section (id INTEGER PRIMARY KEY, tournament_id INTEGER NOT NULL REFERENCES any_tournament) STRICT;
		INSERT INTO new_section SELECT id, tournament_id FROM section;
		DROP TABLE section;
		PRAGMA legacy_alter_table = on;
		ALTER TABLE new_section RENAME TO section;
		PRAGMA legacy_alter_table = off`))
	wantValues(t, db, `SELECT count(*) FROM seat`, "1")
	check(t, db.Write(t.Context(), func(tx *Tx) error { return tx.exec(`DELETE FROM section`) }))
	wantValues(t, db, `SELECT count(*) FROM seat`, "0") // so foreign keys are on again
}

func TestProcessesAtOnceUpgradeOnce(t *testing.T) {
	const variable = "LOATOUR_TEST_UPGRADE"
	// The slow step keeps the first process busy until the others have seen the old version.
	steps := with(shout, `SELECT count(*) FROM (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2000000) SELECT i FROM n)`)
	if path := os.Getenv(variable); path != "" {
		wantValues(t, mustOpen(t, path, steps), `SELECT name FROM player`, "ALDER!")
		return
	}
	path, failures := current(t), make(chan error)
	for range 4 {
		go func() {
			cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
			cmd.Env = append(os.Environ(), variable+"="+path)
			out, err := cmd.CombinedOutput()
			if err != nil {
				err = fmt.Errorf("%w: %s", err, out)
			}
			failures <- err
		}()
	}
	for range 4 {
		check(t, <-failures)
	}
	wantValues(t, mustOpen(t, filepath.Join(filepath.Dir(path), backupName), migrations), `SELECT name FROM player`, "Alder")
	if backups, _ := filepath.Glob(path + ".*.backup"); len(backups) != 1 {
		t.Errorf("backups = %q, want one", backups)
	}
}
