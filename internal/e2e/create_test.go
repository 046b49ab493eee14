//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/longtest"
)

// withoutDatabase returns a folder with a file of each kind that loatour reads.
func withoutDatabase(t *testing.T) *club {
	t.Helper()
	c := played(t)
	c.write("event.trf", c.run("trf", "export"))
	c.writeEntrants(2)
	c.check(os.Remove(c.path(database)))
	return c
}

func TestDatabasesArePrivate(t *testing.T) {
	t.Parallel()
	c := withoutDatabase(t)
	for name, args := range map[string][]string{
		"a.db":            {"init", "event.yaml"},
		"b.db":            {"tournament", "import", "games.pgn", "--name", "Past"},
		"c.db":            {"trf", "import", "event.trf"},
		"demo/loatour.db": {"demo", "demo"},
		"file:é ?#%41.db": {"init", "event.yaml"},
	} {
		c.run(append(args, "--db", name)...)
		c.run("backup", name+".copy", "--db", name)
		for _, name := range []string{name, name + ".copy"} {
			c.run("verify", "--db", name)
			if info, err := os.Stat(c.path(name)); err != nil || info.Mode() != 0o600 {
				t.Errorf("%s: %+v, %v; want mode 0600", name, info, err)
			}
		}
	}
}

func TestOtherCommandsCreateNothing(t *testing.T) {
	t.Parallel()
	c := withoutDatabase(t)
	before := c.snapshot()
	for line := range strings.SplitSeq("settings event.yaml, entrant add Yew, entrant import entrants.csv, entrant list, "+
		"tournament list, tournament finish, status, pair, unpair, games, show 1, submit games.pgn, result 1 draw --reason agreed, "+
		"standings, crosstable, ratings, trf export, publish, serve, run, log, verify, backup copy.db", ", ") {
		c.refuses("loatour.db: there is no database here", strings.Fields(line)...)
	}
	c.run("check", "games.pgn")
	c.run("trf", "standings", "event.trf")
	c.run("init", "--starter")
	c.isStill(before)
}

func TestRefusalsCreateNothing(t *testing.T) {
	t.Parallel()
	c := withoutDatabase(t)
	pgn := c.snapshot()["games.pgn"]
	for _, tc := range []struct{ command, input string }{
		{"init", "name: Example\nround: 3\n"},
		{"init", "name: Example\nentrants: [{name: Alder, handle: tree}, {name: Birch, handle: TREE}]\n"},
		{"init", "name: Example\nentrants: [{name: Alder, email: tree@example.org}, {name: Birch, email: Tree@example.org}]\n"},
		{"tournament import --name Past", "no record"},
		{"tournament import --name Past", pgn + "[Black \"Alder\"]\n[White \"Birch\"]\n\n1. b1-b2 *\n"},
		{"tournament import --name Past", strings.ReplaceAll(pgn, "tree-1", "tree-0")},
		{"trf import", "no report"},
	} {
		c.write("input", tc.input)
		before := c.snapshot()
		if p := c.start(append(strings.Fields(tc.command), "input")...); p.exitCode() != 1 {
			t.Errorf("want a refusal from %s", p)
		}
		c.isStill(before)
	}
}

func TestBackupNeverOverwrites(t *testing.T) {
	t.Parallel()
	c := played(t)
	before := c.snapshot()
	c.refuses("the file already exists", "backup", "event.yaml")
	c.refuses("the file already exists", "backup", database)
	c.refuses("cannot create the file", "backup", "nowhere/copy.db")
	c.isStill(before)
}

func TestBinaryWithoutCgoSaysSo(t *testing.T) {
	longtest.Require(t)
	t.Parallel()
	c := played(t)
	var err error
	c.program, err = build("loatour-without-cgo", "CGO_ENABLED=0")
	c.check(err)
	before := c.snapshot()
	c.refuses("built without cgo", "standings")
	c.refuses("built without cgo", "init", "event.yaml", "--db", "new.db")
	if out := c.run("--version"); !strings.Contains(out, "built without cgo") {
		t.Errorf("the version is %q", out)
	}
	c.run("check", "games.pgn")
	c.isStill(before)
}
