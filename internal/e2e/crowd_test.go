//go:build unix

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSixteenSubmittersBesideRunPublishAndBackup(t *testing.T) {
	t.Parallel()
	const submitters = 16
	c := newClub(t)
	want, records := c.roundRobin(12)
	run := c.start("run")
	if !run.runsUntil(func() bool { return c.exists("site/index.html") }) {
		t.Fatal(run)
	}

	filed := 0
	for wave := range slices.Chunk(records, submitters) {
		backup := fmt.Sprintf("backup-%d.db", filed)
		var crowd []*process
		for i, record := range wave {
			name := fmt.Sprintf("%d.pgn", filed+i)
			c.write(name, record)
			if crowd = append(crowd, c.start("submit", name)); i == len(wave)/2 {
				crowd = append(crowd, c.start("publish"), c.start("backup", backup))
			}
		}
		for _, p := range crowd {
			if p.exitCode() != 0 || strings.Contains(p.stderr.String(), "locked") {
				t.Fatal(p)
			}
		}
		c.run("verify", "--db", backup)
		if copied := c.games("--db", backup); !slices.Equal(copied[:filed], want[:filed]) {
			t.Errorf("%s lacks games that were filed before it began", backup)
		}
		filed += len(wave)
	}

	c.check(run.Process.Signal(os.Interrupt))
	if run.exitCode() != 0 || strings.Contains(run.stderr.String(), "database") {
		t.Error(run)
	}
	if got := c.games(); !slices.Equal(got, want) {
		t.Errorf("games = %v\nwant %v", got, want)
	}
	c.run("verify")
}

func TestTwoPairsAtOncePairOneRound(t *testing.T) {
	t.Parallel()
	for system, games := range map[string]int{"swiss": 5, "round-robin": 45} {
		t.Run(system, func(t *testing.T) {
			c := newClub(t)
			c.enter("system: "+system, 10)

			// Holding the write lock lets both get as far as they can without it.
			db := c.connect()
			defer db.Close()
			gate, err := db.Begin()
			c.check(err)
			first, second := c.start("pair"), c.start("pair")
			time.Sleep(1500 * time.Millisecond)
			c.check(gate.Rollback())

			if first.exitCode() != 0 {
				first, second = second, first
			}
			if first.exitCode() != 0 || second.exitCode() != 1 || !strings.Contains(second.stderr.String(), "results are outstanding") {
				t.Errorf("want one to pair and one to refuse:\n%s\n%s", first, second)
			}
			if got := len(c.games()); got != games {
				t.Errorf("%d games are paired, want %d", got, games)
			}
		})
	}
}
