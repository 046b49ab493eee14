package uci_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/uci"
	"github.com/loatour/loatour/referee"
)

var settings = uci.Settings{Engine: engine.Options{MemoryMiB: 1, Threads: 1}, Rules: referee.DefaultRules()}

func converse(t *testing.T, input string) string {
	t.Helper()
	var out strings.Builder
	if err := uci.Serve(t.Context(), strings.NewReader(input), &out, "test", settings); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const (
	connectsBoth = "position fen 2l5/2ll4/1LlLl3/L1lll3/1LL5/1LL5/3l4/8 b - - 0 1"
	anyMove      = `bestmove [a-h]\d[a-h]\d\n$`
)

func TestConversations(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"UCI":                {"uci\nisready", `^id name test\n(?s:.*)option name Hash type spin default 1 (?s:.*)\nuciok\nreadyok\n$`},
		"UGI":                {"ugi\nuginewgame\ngo p1time 100 p2time 100 p1inc 0 p2inc 0", `ugiok\n(?s:.*)` + anyMove},
		"as saved":           {"\ufeffisready\r\n\r\n \tisready \r\n", `^readyok\nreadyok\n$`},
		"depth":              {"position startpos moves b1b3\ngo depth 3", `info depth 3 score cp -?\d+ nodes \d+ nps \d+ time \d+ pv [ah].*\n` + anyMove},
		"nodes":              {"go nodes 500", ` nodes 500 .*\n` + anyMove},
		"a fraction of time": {"go movetime 0.5", anyMove},
		"no time left":       {"go wtime -20 btime 1000000", anyMove},
		"White's clock":      {"position startpos moves b1-b3\ngo wtime 1000000000 btime 10", anyMove},
		"infinite":           {"go infinite\nstop\nisready", `bestmove \w+\nreadyok\n$`},
		"infinite, cut off":  {"go infinite", anyMove},
		"two searches":       {"go depth 2\ngo depth 2", `bestmove (?s:.*)` + anyMove},
		"searchmoves":        {"go searchmoves b1h1 depth 2", `bestmove b1h1\n$`},
		"a win":              {connectsBoth + "\ngo depth 2", `score mate 1 .*\nbestmove d2d6\n$`},
		"a loss":             {"position fen 8/5L2/l2L1l2/3LLl2/3LLlll/2L4l/8/8 b\ngo depth 2", `score mate -1 `},
		"a rule":             {"setoption name simultaneous value draw\n" + connectsBoth + " moves d2d6\nquery result", `^response draw\n$`},
		"queries":            {connectsBoth + "\nquery p1turn\nquery gameover\n" + connectsBoth + " moves d2d6\nquery result", `^response false\nresponse false\nresponse p2win\n$`},
		"a pass":             {"position fen Ll6/ll6/8/8/8/8/6ll/6lL w\ngo depth 2", `bestmove 0000\n$`},
		"after a pass":       {"position fen Ll6/ll6/8/8/8/8/6ll/6lL w moves 0000\nquery p1turn", `^response false\n$`},
		"a large board":      {"setoption name Size value 12\nposition startpos moves b12b10\ngo searchmoves a11c11 depth 1", `bestmove a11c11\n$`},
		"drops":              {"setoption name UCI_Variant value parachute\ngo depth 1", `bestmove \w{4}@\w\d\n$`},
		"a level":            {"setoption name Level value 1\ngo movetime 1000", `^` + anyMove},
		"threads":            {"setoption name Threads value 2\ngo nodes 5000", anyMove},

		"a finished game":    {connectsBoth + " moves d2d6\ngo depth 1", `the game is over\nbestmove 0000\n$`},
		"an illegal move":    {"position startpos moves b1b4\ngo depth 1", `error: "position": .*b1-b4.*\n.*refused\nbestmove 0000\n$`},
		"a bad option":       {"setoption name Hash value 0\nsetoption name Variant value chess\nquery p1turn", `Hash must be from 1 .*\n.*variant must be .*\nresponse true\n$`},
		"a missing number":   {"go depth", `depth needs a number\nbestmove 0000\n$`},
		"an unknown command": {"\x1b[2Jfoo\nisready", `^info string error: "\\x1b\[2Jfoo": there is no such command\nreadyok\n$`},
		"a long line":        {strings.Repeat("quit ", 50_000) + "\nisready", `^info string error: .*64 KiB\nreadyok\n$`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := converse(t, c.input); !regexp.MustCompile(c.want).MatchString(got) {
				t.Errorf("got:\n%s\nwant a match of %s", got, c.want)
			}
		})
	}
}

func TestAnInfiniteSearchAnswersOnlyWhenStopped(t *testing.T) {
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	defer commands.Close()
	go func() { _ = uci.Serve(t.Context(), in, out, "test", settings) }()
	lines := bufio.NewScanner(replies)
	for _, step := range [][2]string{{connectsBoth + "\ngo infinite", "info depth 1 score mate 1"}, {"isready", "readyok"}, {"stop", "info"}, {"", "bestmove d2d6"}} {
		go fmt.Fprintln(commands, step[0])
		if !lines.Scan() || !strings.HasPrefix(lines.Text(), step[1]) {
			t.Fatalf("after %q got %q, want %q", step[0], lines.Text(), step[1])
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("uci\nsetoption name Size value 10\nposition startpos moves b1b3 0000\ngo wtime 5 winc 1 movestogo 2\nquery result")
	f.Add(connectsBoth + " moves d2d6\ngo searchmoves a1a2 nodes 9\nstop")
	f.Add("setoption name Variant value gemma\nposition startpos moves e8out b1b3@e5\ngo mate 1\nsetoption name Level value 2\ngo")
	f.Fuzz(func(t *testing.T, input string) {
		if lower := strings.ToLower(input); strings.Contains(lower, "hash") || strings.Contains(lower, "threads") {
			t.Skip("it may ask for more than the machine has")
		}
		// The input may rightly ask for a search of years.
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		replies, out := io.Pipe()
		defer replies.Close()
		go func() { out.CloseWithError(uci.Serve(ctx, strings.NewReader(input), out, "test", settings)) }()
		said, _ := io.ReadAll(replies)
		for line := range strings.Lines(string(said)) {
			if !reply.MatchString(line) {
				t.Errorf("%q is no part of the protocol", line)
			}
		}
	})
}

var reply = regexp.MustCompile(`^(u[cg]iok|readyok|(id|option|info|response|bestmove) \PC+)\n$`)

func TestEveryMoveSurvivesTheProtocol(t *testing.T) {
	for word, want := range map[string]string{
		"b1b3": "b1-b3", "B1B3": "b1-b3", "g4xg1": "g4xg1", "0000": "pass", "j10j12": "j10-j12",
		"e8out": "e8-out", "b1b3@e5": "b1-b3@e5", "0000@e5": "pass@e5",
	} {
		if m, err := uci.ParseMove(word); err != nil || m.String() != want {
			t.Errorf("%s: got %s, %v", word, m, err)
		}
	}
	for _, word := range []string{"", "b1", "b1b3q", "(none)", "00000", "z1z3"} {
		if m, err := uci.ParseMove(word); err == nil {
			t.Errorf("%q was read as %s", word, m)
		}
	}
}
