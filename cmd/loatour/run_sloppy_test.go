package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/loatour/loatour/internal/longtest"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

const (
	sloppyPlayers = 30
	sloppyRounds  = 3
	sloppyEvent   = "name: Example Sloppy Swiss\nsystem: swiss\nrounds: %d\nschedule: {start: 2025-09-21}\nclock: {days-per-move: 5}\nentrants:\n"
)

// sloppySeason is a Swiss among made-up players who chat, mistype and use careless mail programs.
type sloppySeason struct {
	*office
	servers  *mailtest.InProcess
	rng      *rand.Rand
	users    []string
	players  []*sloppyPlayer
	director *correspondent

	meant           map[int]meantGame
	happened        map[string]int // how often each kind of trouble came up
	directorActions []string
}

func TestASloppySeasonRecordsWhatThePlayersMeant(t *testing.T) {
	longtest.Require(t)
	t.Parallel()
	s := newSloppySeason(t)
	for pass := 0; !s.isOver(); pass++ {
		if pass == 200 {
			t.Fatalf("the season does not end:\n%s", s.do("status"))
		}
		s.now = s.now.Add(8 * time.Hour)
		s.passWithAccidents(pass)
		for _, p := range s.players {
			p.answerLetters()
		}
		s.direct()
	}

	for _, g := range s.games() {
		if meant := s.meant[g.ID]; g.Result != meant.result || g.Reason != meant.reason || g.Plies != len(meant.moves) {
			t.Errorf("game %d is %+v, but its players meant %+v", g.ID, g, meant)
		}
	}
	s.do("verify")
	for _, trouble := range []string{"chat", "typo", "guess", "alias", "false claim", "limit", "restore"} {
		if s.happened[trouble] == 0 {
			t.Errorf("the season had no %s", trouble)
		}
	}
	t.Logf("troubles: %v; the director had %d letters, and ran %q", s.happened, len(s.director.letters), s.directorActions)
	if len(s.directorActions) != 2 {
		t.Errorf("the director ran %q, want one command for the false claim and one after the restore", s.directorActions)
	}
}

func newSloppySeason(t *testing.T) *sloppySeason {
	t.Helper()
	s := &sloppySeason{
		rng: rand.New(rand.NewPCG(1, 2)), users: []string{deskAddress, directorAddress},
		meant: map[int]meantGame{}, happened: map[string]int{},
	}
	var event strings.Builder
	fmt.Fprintf(&event, sloppyEvent, sloppyRounds)
	for i := range sloppyPlayers {
		handle := "tree" + strconv.Itoa(i+1)
		s.users = append(s.users, addressOf(handle))
		fmt.Fprintf(&event, "  - {handle: %s, name: Tree %d, email: %s}\n", handle, i+1, addressOf(handle))
	}
	s.servers = mailtest.Start(t, s.users...)
	s.office = newOffice(t, s.servers.Servers, event.String())
	settings, err := os.ReadFile(filepath.Join(s.dir, "club.yaml"))
	s.must(err)
	s.write("club.yaml", strings.Replace(string(settings), "site: {dir: site}", "", 1)) // other seasons test the site
	s.director = s.correspondent("td", nil)
	programs := []mailProgram{phoneReply, rewrappingReply, htmlReply, unthreadedReply, replyBelow, rewrappingReply}
	for i := range sloppyPlayers {
		s.players = append(s.players, &sloppyPlayer{
			correspondent: s.correspondent("tree"+strconv.Itoa(i+1), programs[i%len(programs)]), season: s,
		})
	}
	s.players[6].alias = "tree7@work.example.org"
	return s
}

func (s *sloppySeason) isOver() bool {
	if len(s.meant) < sloppyRounds*sloppyPlayers/2 {
		return false
	}
	var open []listedGame
	s.query(&open, "games", "--open")
	return len(open) == 0
}

// passWithAccidents runs the desk once. The provider's limit and the restore each have their time.
func (s *sloppySeason) passWithAccidents(pass int) {
	const limitFrom, limitUntil, backupAt, restoreAt = 6, 9, 26, 30
	switch pass {
	case limitFrom:
		refusals := map[string]*smtp.SMTPError{}
		for _, user := range s.users {
			refusals[user] = &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 4, 5}, Message: "Daily user sending limit exceeded"}
		}
		s.servers.SetFaults(mailtest.Faults{RefuseMessage: refusals})
	case limitUntil:
		s.servers.SetFaults(mailtest.Faults{})
	case backupAt:
		s.do("backup", "copy.db")
	case restoreAt:
		s.must(os.Remove(filepath.Join(s.dir, "loatour.db")))
		s.do("backup", "loatour.db", "--db", "copy.db")
		s.happened["restore"]++
	}
	p := s.start("mail", "sync")
	if err := p.Wait(); err != nil && pass >= limitFrom && pass < limitUntil {
		s.happened["limit"]++
	} else if err != nil {
		s.t.Fatalf("pass %d: %v\n%s", pass, err, &p.stderr)
	}
}

var doubtedRecord = regexp.MustCompile(`In game (\d+), (\w+) (?:answered without confirming|disputes)`)

// direct is the director's script: they act only when a letter asks them to.
func (s *sloppySeason) direct() {
	act := func(args ...string) {
		s.do(args...)
		s.directorActions = append(s.directorActions, args[0])
	}
	for _, m := range s.director.read() {
		if doubt := doubtedRecord.FindStringSubmatch(flowed(m)); doubt != nil {
			act("resolve", doubt[1], "--accept", doubt[2], "--reason", "the moves on file stand")
		} else if strings.Contains(m.Subject, "restored from a backup") {
			act("resume")
		}
	}
}

// flowed returns a letter's words on one line.
func flowed(m *mail.Message) string { return strings.Join(strings.Fields(m.FullText), " ") }
