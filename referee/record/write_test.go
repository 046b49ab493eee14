package record_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

var writers = map[string]func(io.Writer, record.Sheet) error{"PGN": record.WritePGN, "SGF": record.WriteSGF}

func TestEveryVerdictReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 7))
	seen := map[referee.Reason]bool{}
	for range 1500 {
		sheet := randomSheet(t, rng)
		seen[sheet.Verdict.Reason] = true
		checkReadsBack(t, sheet)
	}
	if len(seen) != 11 {
		t.Errorf("the sheets had only the reasons %v", seen)
	}
}

func randomSheet(t *testing.T, rng *rand.Rand) record.Sheet {
	t.Helper()
	awkward := []string{"", "alder", `Zoë "Z" O'Hara]\`, "(;GM[9];B[a1-a3])", "{White resigns", "1-0", "White", "> 白樺", `a"] [Result "0-1`, "time 0:01:17"}
	s := record.Sheet{
		Event: pick(rng, awkward...), Date: pick(rng, "", "2026.10.01"), Round: pick(rng, "", "3"), Game: rng.IntN(3),
		Black: pick(rng, awkward...), White: pick(rng, awkward...),
		Rules: referee.Rules{
			Variant:      pick(rng, referee.Standard, referee.ScrambledEggs),
			Simultaneous: pick(rng, referee.SimultaneousMoverWins, referee.SimultaneousDraw),
			Blocked:      pick(rng, referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw),
			Repetition:   2,
		},
	}
	var err error
	s.Start, err = referee.ParseFEN(pick(rng, s.Rules.Variant.Start().FEN(), "8/8/8/8/3L4/8/LL4LL/lL4Ll b", "7l/8/8/8/8/8/3L4/L1l5 w", "L6l/8/8/3l4/8/8/8/l6L b"))
	if err != nil {
		t.Fatal(err)
	}
	game := randomGame(rng, s.Start, s.Rules, pick(rng, 0, 1, 8, 21, 100))
	if rng.IntN(5) == 0 {
		s.Start, game = referee.Standard.Start(), repeatedGame(t, s.Rules)
	}
	s.Moves, s.Verdict = game.Moves(), game.Verdict()
	if s.Verdict.Result != referee.Unfinished {
		return s
	}
	switch s.Verdict.Reason = pick(rng, "", referee.ByResignation, referee.ByAgreement, referee.ByRepetition, referee.ByTime, referee.ByForfeit, referee.ByRuling); s.Verdict.Reason {
	case referee.ByResignation:
		s.Verdict.Result = pick(rng, referee.BlackWins, referee.WhiteWins)
	case referee.ByAgreement, referee.ByRepetition:
		if s.Verdict.Result = referee.Draw; !game.CanClaimRepetition() {
			s.Verdict.Reason = referee.ByAgreement
		}
	case referee.ByTime, referee.ByForfeit, referee.ByRuling:
		s.Verdict.Result = pick(rng, referee.BlackWins, referee.WhiteWins, referee.Draw, referee.BothLose)
	}
	return s
}

func repeatedGame(t *testing.T, rules referee.Rules) *referee.Game {
	t.Helper()
	j, err := record.Read("", []byte("b1-b3 a4-c4 b3-b1 c4-a4"))[0].Judge(referee.DefaultRules())
	if err != nil {
		t.Fatal(err)
	}
	game, err := referee.Replay(j.Start, j.Moves, rules)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func checkReadsBack(t *testing.T, s record.Sheet) {
	t.Helper()
	for format, write := range writers {
		var b bytes.Buffer
		if err := write(&b, s); err != nil {
			t.Fatal(err)
		}
		records := record.Read(format, b.Bytes())
		r := records[0]
		j, err := r.Judge(s.Rules)
		if len(records) != 1 || err != nil || j.Verdict != s.Verdict || j.Start != s.Start || !slices.Equal(j.Moves, s.Moves) || len(j.Notes) > 0 {
			t.Fatalf("%d games, %v %q (%v), want %v, from:\n%s", len(records), j.Verdict, j.Notes, err, s.Verdict, &b)
		}
		if r.Black != s.Black || r.White != s.White || r.Event != s.Event || strings.ReplaceAll(r.Date, "-", ".") != s.Date || r.Round != s.Round || r.Game != s.Game {
			t.Fatalf("headers %q %q %q %q %q %d from:\n%s", r.Black, r.White, r.Event, r.Date, r.Round, r.Game, &b)
		}
	}
}
