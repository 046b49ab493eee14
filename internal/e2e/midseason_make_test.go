//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

var firstRelease = flag.String("first-release", "", "the absolute `path` of the first release's binary, to make the mid-season fixture with")

// The games of the mid-season fixture. Each has two made-up players of its own, and is named for
// the state that the release left it in.
const (
	inPlay          = iota + 1 // Black is to make a second move
	claimed                    // Black has sent a winning record
	drawOffered                // by Black
	disputed                   // White disputes Black's winning record
	requested                  // Black has resigned without a token, and is asked to confirm
	onVacation                 // Black is
	extended                   // by two days
	takenBack                  // White's first move was
	bounced                    // the letter that asks White to move has
	reminded                   // Black has been, and is about to lose on time
	resigned                   // by White
	letterUnsent               // Black has moved, and the letters about it are in the outbox
	rulingUntold               // the players have not heard that the director ruled for White
	extensionUntold            // nor that the director added three days
	takebackUntold             // nor that the director took back Black's move
	onBankClock                // the only game of the tournament "bank"
	paused                     // the only game of the tournament "paused"
)

const winningRecord = "1. d1-b3 h5-g4 2. b1-b4 g4xg1 3. b4-e7 a3xc1 4. b3-e6 h3xf1 5. e1-e5"

// upgradeTime is when a new binary first opens the fixture.
var upgradeTime = day(6, 9)

// TestMakeMidseason has the first release play the start of a season, and saves its database. It
// then records what that release goes on to do when nobody writes any more.
func TestMakeMidseason(t *testing.T) {
	if *firstRelease == "" {
		t.Skip("the fixture is made only with -first-release")
	}
	s := &season{club: &club{T: t, dir: t.TempDir(), program: *firstRelease, now: day(1, 12)}}
	s.open()
	s.playFirstDays()
	s.leaveNewsUntold()
	s.run("backup", "fixture.db")
	files := s.snapshot()

	s.now = upgradeTime
	s.Letters = s.letters
	s.Reports = map[string][]map[string]any{"log --all": s.report("log --all"), "status": s.report("status")}
	for _, id := range []string{"open", "bank", "paused"} {
		for _, command := range []string{"games -t " + id, "standings -t " + id} {
			s.Reports[command] = s.report(command)
		}
	}
	s.recordTimeline()

	data, err := json.MarshalIndent(s.recording, "", " ")
	s.check(err)
	s.check(os.MkdirAll(midseason, 0o755))
	for name, content := range map[string]string{database: files["fixture.db"], "club.yaml": files["club.yaml"], recordingFile: string(data) + "\n"} {
		s.check(os.WriteFile(filepath.Join(midseason, name), []byte(content), 0o644))
	}
}

// open pairs three tournaments, and sends their first letters.
func (s *season) open() {
	s.write("club.yaml", "mail: {address: "+deskAddress+", director: td@example.org}\n")
	s.pairEvent("open", takebackUntold, "system: swiss\nrounds: 2\nclock: {days-per-move: 5, vacation-days: 14, confirm-days: 6, no-show-days: 365}")
	s.pairEvent("bank", 1, "clock: {bank-days: 10, increment-days: 1, reminder-days: 2}")
	s.pairEvent("paused", 1, "clock: {days-per-move: 5}")
	s.sync()
}

func (s *season) pairEvent(id string, games int, settings string) {
	var entrants strings.Builder
	for n := range 2 * games {
		fmt.Fprintf(&entrants, "  - {handle: %[1]s%[2]d, name: Example %[1]s %[2]d, email: %[1]s%[2]d@example.org}\n", id, n+1)
	}
	s.write("event.yaml", fmt.Sprintf("id: %[1]s\nname: Example %[1]s\n%s\nentrants:\n%s", id, settings, &entrants))
	s.run("init", "event.yaml")
	s.run("pair", "-t", id)
}

// playFirstDays gives each action an hour of its own, so that no two deadlines can be confused.
func (s *season) playFirstDays() {
	s.now = day(3, 0)
	for _, game := range []int{inPlay, drawOffered, takenBack, bounced, resigned, takebackUntold, onBankClock, paused} {
		s.anHourLater(func() { s.reply(s.black(game), game, "d1-b3") })
	}
	s.bounce(s.latestLetter(s.white(bounced), bounced))

	s.now = day(4, 0)
	for _, game := range []int{inPlay, takenBack, onBankClock} {
		s.anHourLater(func() { s.reply(s.white(game), game, "h5-g4") })
	}
	for _, game := range []int{claimed, disputed} {
		s.anHourLater(func() { s.reply(s.black(game), game, winningRecord) })
	}
	s.anHourLater(func() { s.reply(s.white(disputed), disputed, "dispute\nWe never played that game.") })
	s.anHourLater(func() { s.reply(s.black(drawOffered), drawOffered, "draw") })
	s.anHourLater(func() { s.reply(s.black(onVacation), onVacation, "vacation 4") })
	s.anHourLater(func() { s.reply(s.white(resigned), resigned, "resign") })
	s.anHourLater(func() { s.direct("extend", extended, "--days", "2", "--reason", "a slow start") })
	s.anHourLater(func() { s.direct("takeback", takenBack, "--to-ply", "1", "--reason", "a slip of the finger") })
	s.anHourLater(func() { s.run("pause", "-t", "paused", "--reason", "moving house") })

	s.now = day(5, 11)
	s.anHourLater(func() {}) // reminders fall due
	s.anHourLater(func() { s.receive(s.black(requested), "", fmt.Sprint("resign ", requested)) })
}

func (s *season) anHourLater(act func()) {
	s.now = s.now.Add(time.Hour)
	act()
	s.sync()
}

// leaveNewsUntold does what the release gets no chance to send letters about.
func (s *season) leaveNewsUntold() {
	s.now = day(6, 6)
	s.reply(s.black(letterUnsent), letterUnsent, "d1-b3\nGreetings from the outbox.")
	s.now = day(6, 7)
	s.direct("result", rulingUntold, "white", "--reason", "the arbiter saw it: no doubt")
	s.direct("extend", extensionUntold, "--days", "3", "--reason", "a storm: no power")
	s.direct("takeback", takebackUntold, "--to-ply", "0", "--reason", "wrong game: sorry")
	s.write("news.txt", "The prize is a jar of honey.")
	s.run("announce", "news.txt", "--subject", "The prize", "-t", "bank")
}

// direct runs a director's command on a game.
func (s *season) direct(command string, game int, args ...string) {
	s.Helper()
	s.run(append([]string{command, strconv.Itoa(game)}, args...)...)
}

// recordTimeline follows the release until every running clock has run out. All deadlines fall on
// the hour, and a game is lost in the second after its deadline, so it looks at both times.
func (s *season) recordTimeline() {
	for hour := upgradeTime; hour.Before(day(16, 0)); hour = hour.Add(time.Hour) {
		for _, at := range []time.Time{hour, hour.Add(time.Second)} {
			if m := s.observe(at); len(m.Letters) > 0 {
				s.Timeline = append(s.Timeline, m)
			}
		}
	}
}
