//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	_ "github.com/mattn/go-sqlite3"

	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

const database = "loatour.db"

// club is a folder in which a test runs loatour.
type club struct {
	*testing.T
	dir, program string
	now          time.Time
	letters      []letter        // all that the desk has sent
	restrict     func(*exec.Cmd) // may be nil
}

func newClub(t *testing.T) *club {
	t.Helper()
	program, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	return &club{T: t, dir: t.TempDir(), program: program, now: day(1, 12)}
}

// day returns an hour of a day, counting from 1 October 2026.
func day(n, hour int) time.Time { return time.Date(2026, time.October, n, hour, 0, 0, 0, time.UTC) }

func (c *club) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) path(name string) string { return filepath.Join(c.dir, name) }

func (c *club) exists(name string) bool {
	_, err := os.Lstat(c.path(name))
	return err == nil
}

func (c *club) write(name, content string) {
	c.Helper()
	c.check(os.MkdirAll(filepath.Dir(c.path(name)), 0o755))
	c.check(os.WriteFile(c.path(name), []byte(content), 0o644))
}

// snapshot is the content of each file in a folder.
type snapshot map[string]string

func (c *club) snapshot() snapshot {
	c.Helper()
	files, folder := snapshot{}, os.DirFS(c.dir)
	c.check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	}))
	return files
}

func (c *club) restore(files snapshot) {
	c.Helper()
	c.check(os.RemoveAll(c.dir))
	for name, content := range files {
		c.write(name, content)
	}
}

// isStill checks that the folder has exactly these files, byte for byte.
func (c *club) isStill(want snapshot) {
	c.Helper()
	got := c.snapshot()
	for name, content := range want {
		if now, ok := got[name]; !ok || now != content {
			c.Errorf("%s has changed or gone", name)
		}
		delete(got, name)
	}
	if len(got) > 0 {
		c.Errorf("new files: %v", slices.Sorted(maps.Keys(got)))
	}
}

// writeEvent saves event.yaml, with so many made-up entrants.
func (c *club) writeEvent(settings string, entrants int) {
	var b strings.Builder
	fmt.Fprintf(&b, "name: Example\n%s\nentrants:\n", settings)
	for n := range entrants {
		fmt.Fprintf(&b, "  - {name: Tree %d}\n", n)
	}
	c.write("event.yaml", b.String())
}

func (c *club) enter(settings string, entrants int) {
	c.Helper()
	c.writeEvent(settings, entrants)
	c.run("init", "event.yaml")
}

// game is a row of "games --json".
type game struct {
	ID, Round, Plies     int
	Black, White, Result string
}

func (c *club) games(flags ...string) (games []game) {
	c.Helper()
	c.check(json.Unmarshal([]byte(c.run(append([]string{"games", "--json"}, flags...)...)), &games))
	return games
}

// roundRobin pairs a new event, and returns its games as they will end, with a record of each.
func (c *club) roundRobin(entrants int) (games []game, records []string) {
	c.Helper()
	c.enter("system: round-robin", entrants)
	c.run("pair")
	games = c.games()
	rng, rules := rand.New(rand.NewPCG(1, 2)), referee.DefaultRules()
	for i, g := range games {
		played := selfplay.Play(rng, rules, [2]float64{1, 1})
		games[i].Result, games[i].Plies = string(played.Verdict().Result), played.Verdict().Plies
		var pgn bytes.Buffer
		c.check(record.WritePGN(&pgn, record.Sheet{Black: g.Black, White: g.White, Rules: rules, Moves: played.Moves(), Verdict: played.Verdict()}))
		records = append(records, pgn.String()+"\n")
	}
	return games, records
}

// connect opens the database as another program would. It never waits for a lock.
func (c *club) connect() *sql.DB {
	c.Helper()
	db, err := sql.Open("sqlite3", c.path(database)+"?_txlock=immediate&_busy_timeout=0&_synchronous=OFF")
	c.check(err)
	return db
}

func (c *club) exec(script string) {
	c.Helper()
	db := c.connect()
	defer db.Close()
	_, err := db.Exec(script)
	c.check(err)
}

// rows returns every row of every table.
func (c *club) rows() string {
	c.Helper()
	db := c.connect()
	defer db.Close()
	var query, all string
	c.check(db.QueryRow(`
		SELECT 'SELECT group_concat(row, char(10)) FROM (' || group_concat(rows, ' UNION ALL ') || ')' FROM (
			SELECT format('SELECT %Q || %s AS row FROM %s', t.name, group_concat(format(''' '' || quote("%w")', c.name), ' || '), t.name) AS rows
			FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name)`).Scan(&query))
	c.check(db.QueryRow(query).Scan(&all))
	return all
}
