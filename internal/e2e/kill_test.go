//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/longtest"
)

const killsEach = 50 // of four commands

func TestKilledSubmit(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	_, records := c.roundRobin(12)
	c.write("games.pgn", strings.Join(records, ""))
	c.isAllOrNothing("submit", "games.pgn")
}

func TestKilledPair(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.enter("stages: [{name: Swiss, system: swiss, section-size: 21}]", 168) // sections, seats, games and byes
	c.isAllOrNothing("pair")
}

func TestKilledEntrantImport(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.enter("system: swiss", 2)
	c.writeEntrants(250)
	c.isAllOrNothing("entrant", "import", "entrants.csv")
}

func (c *club) writeEntrants(count int) {
	var list strings.Builder
	list.WriteString("name,email\n")
	for n := range count {
		fmt.Fprintf(&list, "Sapling %d,sapling%[1]d@example.org\n", n)
	}
	c.write("entrants.csv", list.String())
}

// isAllOrNothing kills a command again and again, and compares every row with those before and
// after a run that was left alone.
func (c *club) isAllOrNothing(args ...string) {
	files, before := c.snapshot(), c.rows()
	c.run(args...)
	after := c.rows()
	if before == after {
		c.Fatal("the command changes nothing")
	}
	undone := 0
	c.killRepeatedly(files, args, func(p *process) {
		c.run("verify")
		switch rows := c.rows(); {
		case rows == after:
		case rows != before:
			c.Fatalf("part of the action is stored, after %s", p)
		case p.stdout.Len() > 0 || p.exitCode() != killed:
			c.Fatalf("what was reported is not stored, after %s", p)
		default:
			undone++
		}
	})
	c.Logf("%d kills came before the commit, and %d after", undone, killsEach-undone)
	if undone == 0 {
		c.Error("every kill came too late to show anything")
	}
}

func TestKilledPublish(t *testing.T) {
	longtest.Require(t)
	t.Parallel()
	c := newClub(t)
	_, records := c.roundRobin(6)
	c.run("publish")
	c.write("games.pgn", strings.Join(records, ""))
	c.run("submit", "games.pgn")
	c.run("entrant", "edit", "tree-0", "--alias", "Acorn") // so that a page has to go
	c.write("site/notes.txt", "not loatour's")
	before := c.snapshot()
	c.run("publish")
	after := c.snapshot()

	halfDone := 0
	c.killRepeatedly(before, []string{"publish"}, func(p *process) {
		c.run("verify")
		files := c.snapshot()
		old, fresh := files.versions(c, before, after)
		if old > 0 && p.stdout.Len() > 0 {
			c.Fatalf("%d files are out of date after %s", old, p)
		}
		if old > 0 && fresh > 0 {
			halfDone++
		}
		c.run("publish")
		c.isStill(after)
	})
	c.Logf("%d kills left a mixture of old and new pages", halfDone)
	if halfDone == 0 {
		c.Error("no kill came while pages were being written")
	}
}

// versions counts the files that a publish has yet to change, and those that it has changed.
// Each must be whole, and none that both sites have may be missing.
func (s snapshot) versions(c *club, before, after snapshot) (old, fresh int) {
	for name := range before {
		if _, stays := after[name]; stays && s[name] == "" && before[name] != "" {
			c.Fatalf("%s is missing", name)
		}
	}
	for name, content := range s {
		switch {
		case strings.HasPrefix(name, "site/.loatour/"), before[name] == after[name] && content == after[name]:
		case content != "" && content == before[name]:
			old++
		case content != "" && content == after[name]:
			fresh++
		default:
			c.Fatalf("%s is neither the old file nor the new", name)
		}
	}
	return old, fresh
}

// killRepeatedly runs a command on the same files until it has been killed killsEach times, each
// at a random moment after it opened the database. It calls inspect after every run.
func (c *club) killRepeatedly(files snapshot, args []string, inspect func(*process)) {
	rng := rand.New(rand.NewPCG(7, 7))
	// The window follows the command's length, whatever the machine and its load: it widens until
	// some runs end by themselves, so that kills also fall around the commit.
	window := 20 * time.Millisecond
	for kills := 0; kills < killsEach; {
		c.restore(files)
		p := c.start(args...)
		if p.runsUntil(func() bool { return c.exists(database + "-shm") }) {
			select {
			case <-p.ended:
			case <-time.After(time.Duration(rng.Float64() * float64(window))):
				_ = p.Process.Kill() // it may just have ended
			}
		}
		switch p.exitCode() {
		case killed:
			kills, window = kills+1, window*11/10
		case 0:
			window = window * 2 / 3
		default:
			c.Fatal(p)
		}
		inspect(p)
	}
}

func TestInterruptedPairingStoresNothing(t *testing.T) {
	t.Parallel()
	for system, entrants := range map[string]int{"round-robin": 200, "swiss": 4000} {
		t.Run(system, func(t *testing.T) {
			c := newClub(t)
			c.enter("system: "+system, entrants)
			files, before := c.snapshot(), c.rows()
			p := c.interruptWhileWriting("pair")
			for try := 1; p.exitCode() == 0 && try < 5; try++ { // on a busy machine, the signal can be late
				c.restore(files)
				p = c.interruptWhileWriting("pair")
			}
			if p.exitCode() != 1 || p.stdout.Len() > 0 || p.stderr.String() != "interrupted\n" {
				t.Error(p)
			}
			if c.rows() != before {
				t.Error("something was stored")
			}
		})
	}
}

func (c *club) interruptWhileWriting(args ...string) *process {
	db := c.connect()
	defer db.Close()
	isLocked := func() bool {
		tx, err := db.Begin()
		if err == nil {
			c.check(tx.Rollback())
		}
		return err != nil
	}
	if isLocked() {
		c.Fatal("the database is locked already")
	}
	p := c.start(args...)
	if p.runsUntil(isLocked) {
		_ = p.Process.Signal(os.Interrupt) // it may just have ended
	}
	<-p.ended
	return p
}
