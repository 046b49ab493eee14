//go:build unix

package match_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/match"
	"github.com/loatour/loatour/internal/uci"
	"github.com/loatour/loatour/referee"
)

// TestMain lets the test binary stand in for a real engine.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "engine" {
		os.Exit(m.Run())
	}
	settings := uci.Settings{Engine: engine.Options{MemoryMiB: 1, Threads: 1}, Rules: referee.DefaultRules()}
	if uci.Serve(context.Background(), os.Stdin, os.Stdout, "test", settings) != nil {
		os.Exit(1)
	}
}

var (
	sound = match.Command{Words: []string{os.Args[0], "engine"}, Limits: "nodes 200"}
	ample = match.Clock{Left: [2]time.Duration{time.Minute, time.Minute}}
)

// scripted is a program that starts well, leaves a child running, and then does something on "go".
func scripted(dir, onGo string) match.Command {
	return match.Command{Dir: dir, Words: []string{"sh", "-c", `sleep 600 >/dev/null & echo $$ $! > pids
		while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) ` + onGo + `;; esac; done`}}
}

func TestAProgramThatMisbehavesLosesAndLeavesNothingRunning(t *testing.T) {
	for name, c := range map[string]struct {
		onGo   string
		reason referee.Reason
		fault  string
	}{
		"crash":           {"kill -9 $$", referee.ByForfeit, "stopped running"},
		"hang":            {"sleep 600", referee.ByTime, "out of time"},
		"illegal move":    {"echo bestmove b1b4", referee.ByForfeit, "b1-b4"},
		"unforced pass":   {"echo bestmove 0000", referee.ByForfeit, "pass"},
		"no move":         {"echo bestmove", referee.ByForfeit, "is not a move"},
		"endless lines":   {"yes info string", referee.ByForfeit, "without answering"},
		"an endless line": {`yes | tr -d '\n'`, referee.ByForfeit, "64 KiB"},
	} {
		t.Run(name, func(t *testing.T) {
			dir, clock := t.TempDir(), ample
			if c.reason == referee.ByTime {
				clock.Left[referee.Black] = 50 * time.Millisecond
			}
			entrants := [2]match.Entrant{scripted(dir, c.onGo).Start, match.Builtin(engine.Options{MemoryMiB: 1})}
			got, err := match.Play(t.Context(), referee.DefaultRules().NewGame(), entrants, clock)
			if err != nil || got.Result != referee.WhiteWins || got.Reason != c.reason || !strings.Contains(got.Fault.Error(), c.fault) {
				t.Errorf("got %+v, %v", got, err)
			}
			awaitEnd(t, filepath.Join(dir, "pids"))
		})
	}
}

func awaitEnd(t *testing.T, pidFile string) {
	t.Helper()
	pids, err := os.ReadFile(pidFile)
	if err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		states, _ := exec.Command("ps", "-o", "state=", "-p", strings.Join(strings.Fields(string(pids)), ",")).Output()
		if strings.Trim(string(states), "Z \n") == "" {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("processes %s are still running", pids)
		}
	}
}

func TestAProgramThatCannotStartLoses(t *testing.T) {
	missing := match.Command{Words: []string{"./no-such-program"}}
	for want, black := range map[referee.Result]match.Command{referee.BlackWins: sound, referee.BothLose: missing} {
		got, err := match.Play(t.Context(), referee.DefaultRules().NewGame(), [2]match.Entrant{black.Start, missing.Start}, ample)
		if err != nil || got.Result != want || got.Reason != referee.ByForfeit {
			t.Errorf("got %+v, %v; want %s", got, err, want)
		}
	}
}

func TestProgramsAreToldTheRules(t *testing.T) {
	for _, variant := range []referee.Variant{referee.Standard, referee.ScrambledEggs, referee.Gemma, referee.Parachute, referee.Ambidextrous} {
		rules := referee.DefaultRules()
		rules.Variant, rules.Simultaneous = variant, referee.SimultaneousDraw
		got, err := match.Play(t.Context(), rules.NewGame(), [2]match.Entrant{sound.Start, sound.Start}, ample)
		if err != nil || got.Fault != nil || got.Result == referee.Unfinished {
			t.Errorf("%s: got %+v, %v", variant, got, err)
		}
	}
}

func TestAnInterruptedGameHasNoOutcome(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	entrants := [2]match.Entrant{scripted(t.TempDir(), "sleep 600").Start, sound.Start}
	if _, err := match.Play(ctx, referee.DefaultRules().NewGame(), entrants, ample); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
