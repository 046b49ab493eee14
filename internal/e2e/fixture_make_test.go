//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

var update = flag.Bool("update", false, "save the fixture of the current schema version")

// TestMakeFixture plays a history that leaves rows in every table. A version's fixture is made
// with -update until that version is released, and never again.
func TestMakeFixture(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.run("demo", ".")
	c.playOverTheBoard()
	c.playByMail()
	c.exec(`INSERT INTO door VALUES (1, 'http://127.0.0.1:8080/', '2026-10-01T12:00:00.000Z');
		INSERT INTO outage (from_at, until_at) VALUES ('2026-10-01T11:00:00.000Z', '2026-10-01T11:05:00.250Z')`)
	c.run("backup", "fixture.db")

	db := c.connect()
	defer db.Close()
	var version int
	var tables string
	c.check(db.QueryRow(`SELECT user_version, group_concat(name, ' ') FROM pragma_user_version, sqlite_schema WHERE type = 'table'`).Scan(&version, &tables))
	rows := "\n" + c.rows()
	for table := range strings.FieldsSeq(tables) {
		if !strings.Contains(rows, "\n"+table+" ") {
			t.Errorf("table %s is empty: add to the history", table)
		}
	}
	if *update && !t.Failed() {
		c.saveFixture(filepath.Join(fixtures, fmt.Sprint("v", version)))
	}
}

func (c *club) saveFixture(dir string) {
	reports := map[string]any{"log --all": c.report("log --all")}
	for _, t := range c.report("tournament list") {
		for _, command := range []string{"standings", "games", "entrant list"} {
			command += fmt.Sprint(" -t ", t["id"])
			reports[command] = c.report(command)
		}
	}
	data, err := json.MarshalIndent(reports, "", " ")
	c.check(err)
	c.check(os.MkdirAll(dir, 0o755))
	c.check(os.WriteFile(filepath.Join(dir, "reports.json"), append(data, '\n'), 0o644))
	c.check(os.WriteFile(filepath.Join(dir, database), []byte(c.snapshot()["fixture.db"]), 0o644))
}

func (c *club) runLines(script string) {
	c.Helper()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		c.run(strings.Fields(line)...)
	}
}

// playOverTheBoard adds to the demo's games, from number 36: an imported round, a Swiss with
// corrections, and an import that is discarded.
func (c *club) playOverTheBoard() {
	games, err := os.ReadFile(root + "/examples/round-robin/games/round-1.pgn")
	c.check(err)
	c.write("past.pgn", string(games))
	c.writeEvent("id: winter\nsystem: swiss\nrounds: 2\nrules: {variant: scrambled-eggs}", 8)
	c.write("moves.txt", "[Variant \"scrambled-eggs\"]\n1. b1-b3 c1-c3 *")
	c.write("threat.txt", "1. d1-b3 h5-g4 2. b1-b4 g4xg1 3. b4-e7 a3xc1 4. b3-e6 h3xf1 *")
	c.runLines(`
		tournament import past.pgn --name Past
		init event.yaml
		entrant bye tree-7 --round 1 --half
		entrant forbid tree-0 tree-1
		entrant edit tree-2 --alias Acorn
		entrant merge rowan tree-3
		pair
		unpair
		pair
		submit moves.txt --game 42
		takeback 42 --to-ply 1 --reason slip
		result 42 white --reason mistaken
		reopen 42 --reason corrected
		result 42 1/2-0 --reason penalty
		result 43 black --forfeit --reason absent
		result 44 draw --reason agreed
		entrant withdraw tree-6
		pair
		challenge alder birch --rated
		move 48 d1-b3 --by alder
		challenge birch alder
		submit threat.txt --game 49
		adjudicate 49
		tournament finish --abandon
		tournament import past.pgn --name Mistake
		tournament discard -t mistake`)
}

// playByMail leaves an event running, with a move, an offer of a draw and a request to confirm.
func (c *club) playByMail() {
	imap := mailtest.Start(c, deskAddress).IMAP(deskAddress, mail.TLS)
	c.restrict = func(cmd *exec.Cmd) { cmd.Env = append(cmd.Env, "DESK_PASSWORD="+mailtest.Password) }
	c.write("club.yaml", fmt.Sprintf("mail: {address: %s, imap: {host: %q, security: tls}, ca-file: %q, password-env: DESK_PASSWORD}",
		deskAddress, imap, imap.CAFile))
	c.write("event.yaml", "id: post\nname: Example by Post\nclock: {days-per-move: 3, vacation-days: 14}\nentrants: [{name: Alder}, {name: Birch}]")
	c.write("news.txt", "This is an example.")
	c.runLines(`
		init event.yaml
		pair`)
	c.sync()
	g := c.games()[0]
	c.reply(g.Black, g.ID, "b1-b3")
	c.sync()
	c.reply(g.White, g.ID, "draw")
	c.receive(g.Black, "", "vacation 2")
	c.reply(g.White, g.ID, "challenge "+g.Black)
	c.reply(g.Black, g.ID, "if a2-c2 then d1-d3")
	c.reply(g.White, g.ID, "subscribe")
	c.exec(`INSERT INTO mailbox (address, same_as, needs_subject) VALUES ('alnus@example.org', 'alder@example.org', false)`)
	c.runLines(`
		extend --all --days 2 --reason holidays
		announce news.txt --subject News
		challenge alder computer
		token alder
		pause --reason moving
		resume`)
}
