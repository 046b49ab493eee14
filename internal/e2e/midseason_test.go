//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// midseason holds a club as the first release left it in the middle of play, and a recording of
// what that release made of it. [TestMakeMidseason] made both.
const (
	midseason     = "testdata/midseason"
	recordingFile = "recording.json"
)

type recording struct {
	Letters  []letter                    `json:"letters"`  // sent before the upgrade
	Reports  map[string][]map[string]any `json:"reports"`  // by command, at the time of the upgrade
	Timeline []moment                    `json:"timeline"` // from then on, if nobody writes
}

// moment is what the desk does at one time.
type moment struct {
	At      time.Time `json:"at"`
	Letters []string  `json:"letters"` // the game and the recipient of each
	Results []string  `json:"results"` // of the games that those letters are about
}

// season is the mid-season club.
type season struct {
	*club
	recording
}

// upgraded hands the mid-season club to today's binary.
func upgraded(t *testing.T) *season {
	t.Helper()
	t.Parallel()
	s := &season{club: newClub(t)}
	s.check(os.CopyFS(s.dir, os.DirFS(midseason)))
	s.check(json.Unmarshal([]byte(s.snapshot()[recordingFile]), &s.recording))
	s.now, s.letters = upgradeTime, s.Letters
	return s
}

func TestMidseasonReportsTheSame(t *testing.T) {
	s := upgraded(t)
	s.stillReports(s.Reports)
	s.run("verify")
}

// Reminders, losses on time and claims that count by silence come neither sooner nor later than
// they did with the release, and no letter is added or lost.
func TestMidseasonClocksDoNotJump(t *testing.T) {
	s := upgraded(t)
	for _, want := range s.Timeline {
		if want.At.After(upgradeTime) {
			s.wantSilenceAt(want.At.Add(-time.Second))
		}
		if diff := cmp.Diff(want, s.observe(want.At)); diff != "" {
			t.Errorf("at %v (-release +now):\n%s", want.At, diff)
		}
	}
	s.wantSilenceAt(day(60, 0))
	s.run("verify")
}

func TestMidseasonNewsIsToldOnce(t *testing.T) {
	s := upgraded(t)
	sent := s.sync()
	s.wantTold(sent, "Greetings from the outbox.", s.white(letterUnsent))
	for game, news := range map[int]string{
		rulingUntold:    "the arbiter saw it: no doubt",
		extensionUntold: "a storm: no power",
		takebackUntold:  "wrong game: sorry",
		onBankClock:     "The prize is a jar of honey.",
	} {
		s.wantTold(sent, news, s.black(game), s.white(game))
	}
	for _, oldNews := range []string{"a slow start", "a slip of the finger", "moving house"} {
		s.wantTold(sent, oldNews)
	}
	s.wantSilenceAt(s.now)
}

func TestMidseasonRepliesStillCount(t *testing.T) {
	s := upgraded(t)
	for _, reply := range []struct {
		game        int
		from        func(game int) string
		words, want string
	}{
		{inPlay, s.black, "b1-b4\nGood luck!", "unfinished, ply 3"},
		{claimed, s.white, "confirm", "black by connection, ply 9"},
		{drawOffered, s.white, "draw", "draw by agreement, ply 1"},
		{requested, s.black, "confirm", "white by resignation, ply 0"},
		{onVacation, s.black, "d1-b3", "unfinished, ply 1"},
		{takenBack, s.white, "a2-c2", "unfinished, ply 2"},
		{reminded, s.black, "d1-b3", "unfinished, ply 1"},
		{onBankClock, s.black, "b1-b4", "unfinished, ply 3"},
		{paused, s.white, "h5-g4", "unfinished, ply 2"},
	} {
		s.reply(reply.from(reply.game), reply.game, reply.words)
		s.wantState(reply.game, reply.want)
	}
	s.wantTold(s.sync(), "Good luck!", s.white(inPlay))
	s.reply(s.white(letterUnsent), letterUnsent, "h5-g4")
	s.wantState(letterUnsent, "unfinished, ply 2")
	s.run("verify")
}

func TestMidseasonRepliesFromBeforeATakebackAreRefused(t *testing.T) {
	s := upgraded(t)
	// This letter showed the very position that the takeback restored.
	s.receive(s.white(takenBack), s.lettersTo(s.white(takenBack))[1].MessageID, "a2-c2")
	s.wantState(takenBack, "unfinished, ply 1")
	s.reply(s.white(takebackUntold), takebackUntold, "resign")
	s.wantState(takebackUntold, "unfinished, ply 0")
}

func TestMidseasonDisputeKeepsTheClaimedRecord(t *testing.T) {
	s := upgraded(t)
	s.direct("resolve", disputed, "--accept", s.black(disputed))
	s.wantState(disputed, "black by connection, ply 9")
}

func TestMidseasonBouncedLetterGoesToANewAddress(t *testing.T) {
	s := upgraded(t)
	s.run("entrant", "edit", s.white(bounced), "--email", "mended@example.org", "-t", "open")
	s.sync()
	s.reply("mended", bounced, "h5-g4")
	s.wantState(bounced, "unfinished, ply 2")
}

func TestMidseasonPauseKeepsTheTimeLeft(t *testing.T) {
	s := upgraded(t)
	s.run("resume", "-t", "paused")
	s.sync()
	// White had used 28 hours of the five days when the pause began.
	deadline := upgradeTime.Add((5*24 - 28) * time.Hour)
	s.observe(deadline.Add(-24 * time.Hour)) // the reminder
	s.observe(deadline)
	s.wantState(paused, "unfinished, ply 1")
	s.observe(deadline.Add(time.Second))
	s.wantState(paused, "black by time, ply 1")
}

// observe lets the desk work at a time.
func (s *season) observe(at time.Time) moment {
	s.Helper()
	s.now = at
	m := moment{At: at}
	var games []int
	for _, l := range s.sync() {
		m.Letters = append(m.Letters, fmt.Sprintf("game %d to %s", l.Game, l.To))
		if l.Game != 0 && !slices.Contains(games, l.Game) {
			games = append(games, l.Game)
			m.Results = append(m.Results, fmt.Sprintf("game %d: %s", l.Game, s.state(l.Game)))
		}
	}
	slices.Sort(m.Letters)
	slices.Sort(m.Results)
	return m
}

func (s *season) wantSilenceAt(at time.Time) {
	s.Helper()
	if m := s.observe(at); len(m.Letters) > 0 {
		s.Errorf("at %v the release sent nothing, but now: %q", at, m.Letters)
	}
}

// wantTold checks that some words are in one letter to each of these players, and in no other.
func (s *season) wantTold(sent []letter, words string, handles ...string) {
	s.Helper()
	var told []string
	for _, l := range sent {
		if strings.Contains(l.text, words) {
			told = append(told, l.To)
		}
	}
	slices.Sort(told)
	slices.Sort(handles)
	if !slices.Equal(told, handles) {
		s.Errorf("%q went to %q, want %q", words, told, handles)
	}
}

func (s *season) lettersTo(handle string) []letter {
	return slices.DeleteFunc(slices.Clone(s.letters), func(l letter) bool { return l.To != handle })
}

func (s *season) show(game int) map[string]any { return s.report(fmt.Sprint("show ", game))[0] }
func (s *season) black(game int) string        { return fmt.Sprint(s.show(game)["black"]) }
func (s *season) white(game int) string        { return fmt.Sprint(s.show(game)["white"]) }

func (s *season) state(game int) string {
	g := s.show(game)
	if g["reason"] == nil {
		return fmt.Sprintf("%v, ply %v", g["result"], g["plies"])
	}
	return fmt.Sprintf("%v by %v, ply %v", g["result"], g["reason"], g["plies"])
}

func (s *season) wantState(game int, want string) {
	s.Helper()
	if got := s.state(game); got != want {
		s.Errorf("game %d is %s, want %s", game, got, want)
	}
}
