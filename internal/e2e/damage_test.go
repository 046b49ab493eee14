//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// everyKind has a command that reads, one that writes, one that may create, and those that make other files.
var everyKind = [][]string{{"standings"}, {"verify"}, {"entrant", "add", "Yew"}, {"init", "event.yaml"}, {"backup", "copy.db"}, {"publish"}}

// played returns a club with six games, all filed.
func played(t *testing.T) *club {
	t.Helper()
	c := newClub(t)
	_, records := c.roundRobin(4)
	c.write("games.pgn", strings.Join(records, ""))
	c.run("submit", "games.pgn")
	return c
}

func TestWrongFilesAreRefusedUntouched(t *testing.T) {
	t.Parallel()
	files := played(t).snapshot()
	size := len(files[database])
	cut := func(size int) func(*club) {
		return func(c *club) { c.check(os.Truncate(c.path(database), int64(size))) }
	}
	foreign := func(script string) func(*club) {
		return func(c *club) {
			c.check(os.Remove(c.path(database)))
			c.exec(script + "; CREATE TABLE recipe (name); INSERT INTO recipe VALUES ('soup')")
		}
	}
	const damaged, notOurs = "loatour.db: the database is damaged", "loatour.db: this is not a loatour database"
	for _, tc := range []struct {
		name, cause string
		spoil       func(*club)
	}{
		{"empty", damaged, cut(0)},
		{"cut in the header", damaged, cut(50)},
		{"cut after a page", damaged, cut(4096)},
		{"a page short", damaged, cut(size - 4096)},
		{"a byte short", damaged, cut(size - 1)},
		{"text", notOurs, func(c *club) { c.write(database, "name: Example\n") }},
		{"long text", notOurs, func(c *club) { c.write(database, files["games.pgn"]) }},
		{"another program's", notOurs, foreign("PRAGMA user_version = 1")},
		{"another program's in WAL mode", notOurs, foreign("PRAGMA journal_mode = WAL; PRAGMA application_id = 7")},
		{"another program's after a crash", notOurs, func(c *club) {
			foreign("PRAGMA journal_mode = WAL")(c)
			c.crashAfter("INSERT INTO recipe VALUES ('stew')")
		}},
		{"newer", "a newer loatour wrote this database", func(c *club) { c.exec("PRAGMA user_version = 999") }},
		{"a folder", "cannot read the database", func(c *club) {
			c.check(os.Remove(c.path(database)))
			c.write(database+"/notes.txt", "not loatour's")
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := newClub(t)
			c.restore(files)
			tc.spoil(c)
			before := c.snapshot()
			for _, args := range everyKind {
				c.refuses(tc.cause, args...)
			}
			c.isStill(before)
		})
	}
}

// crashAfter leaves the files as a program does that dies with a change still in its log.
func (c *club) crashAfter(script string) {
	c.Helper()
	db := c.connect()
	_, err := db.Exec(script)
	c.check(err)
	files := c.snapshot()
	c.check(db.Close())
	c.restore(files)
}

func TestNewerVersionInTheLogIsRefused(t *testing.T) {
	t.Parallel()
	c := played(t)
	before := c.rows()
	c.crashAfter("PRAGMA user_version = 999")
	c.refuses("a newer loatour wrote this database", "entrant", "add", "Yew")
	if c.rows() != before {
		t.Error("the rows have changed")
	}
}

func TestLogOfADeletedDatabaseIsNotAppliedToANewOne(t *testing.T) {
	t.Parallel()
	c := played(t)
	c.run("backup", "copy.db")
	c.crashAfter("UPDATE player SET name = 'Yew'")
	c.check(os.Remove(c.path(database)))
	before := c.snapshot()
	c.refuses("loatour.db-wal: this holds the last changes", "init", "event.yaml")
	c.refuses("loatour.db-wal: this holds the last changes", "backup", database, "--db", "copy.db")
	c.isStill(before)
}

func TestVerifyFindsTampering(t *testing.T) {
	t.Parallel()
	files := played(t).snapshot()
	for _, tc := range []struct {
		name, script string
		game         int
		message      string
	}{
		{"winner", `UPDATE record SET result = iif(result = 'black', 'white', 'black') WHERE game_id = 2`, 2, "but the board says"},
		{"reason", `UPDATE record SET reason = 'last-piece' WHERE game_id = 2`, 2, "but the board says"},
		{"result hidden", `UPDATE record SET result = 'unfinished', reason = NULL WHERE game_id = 2`, 2, "but the board says"},
		{"last move gone", `UPDATE record SET moves = substr(moves, 1, length(moves) - 6) WHERE game_id = 3`, 3, "but the board says"},
		{"illegal move", `UPDATE record SET moves = 'b1-b2' || substr(moves, 6) WHERE game_id = 4`, 4, "b1-b2"},
		{"move after the end", `UPDATE record SET moves = moves || ' a1-a2' WHERE game_id = 4`, 4, "a1-a2"},
		{"no moves at all", `UPDATE record SET moves = 'scribble' WHERE game_id = 5`, 5, "is not a move"},
		{"game gone", `DELETE FROM game WHERE id = 6`, 0, "a row of record refers to a missing game"},
		{"constraint", `PRAGMA ignore_check_constraints = on; UPDATE entry SET status = 'asleep' WHERE id = 1`, 0, "CHECK constraint failed"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := newClub(t)
			c.restore(files)
			c.exec(tc.script)
			p := c.start("verify", "--json")
			var faults []struct {
				Game    int
				Message string
			}
			if p.exitCode() != 1 || json.Unmarshal(p.stdout.Bytes(), &faults) != nil || len(faults) != 1 ||
				faults[0].Game != tc.game || !strings.Contains(faults[0].Message, tc.message) {
				t.Errorf("want one fault, %q in game %d, from %s", tc.message, tc.game, p)
			}
		})
	}
}

func TestVerifyFindsAnyOverwrittenPage(t *testing.T) {
	t.Parallel()
	const pageSize = 4096
	c := played(t)
	whole := c.snapshot()[database]
	for start := pageSize; start < len(whole); start += pageSize {
		c.write(database, whole[:start]+strings.Repeat("\xff", pageSize)+whole[start+pageSize:])
		before := c.snapshot()
		if p := c.start("verify"); p.exitCode() != 1 || !strings.Contains(p.stderr.String(), "backup") {
			t.Errorf("page %d: %s", start/pageSize+1, p)
		}
		c.isStill(before)
	}
}
