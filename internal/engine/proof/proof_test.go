package proof_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/engine/proof"
	"github.com/loatour/loatour/internal/engine/solver"
	"github.com/loatour/loatour/referee"
)

const (
	blackWins = "2LLLLL1/8/l2L4/l1lL1l2/2LlLL2/l3l2l/l6l/8 b"
	perpetual = "8/8/8/2l5/3L1l2/1L6/2l5/L7 b"
)

func proofOf(tb testing.TB, fen string, played ...string) *proof.Proof {
	tb.Helper()
	start, err := referee.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	g := referee.NewGame(start, referee.DefaultRules())
	for _, word := range played {
		if m, _ := referee.ParseMove(word); g.Play(m) != nil {
			tb.Fatalf("%s is illegal", word)
		}
	}
	p := solver.New(g.Rules(), 1).Solve(tb.Context(), g, solver.Limits{Proof: true}).Proof
	if err := p.Check(); err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestAProofSurvivesItsFile(t *testing.T) {
	for _, want := range []*proof.Proof{proofOf(t, blackWins, "h2-h4"), proofOf(t, perpetual)} {
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got proof.Proof
		if err := json.Unmarshal(data, &got); err != nil || got.Check() != nil || !reflect.DeepEqual(got.Moves, want.Moves) {
			t.Errorf("%s: read back with %v, and checked with %v", want.Start.FEN(), err, got.Check())
		}
	}
}

func TestCheckRefusesWhatIsNotProved(t *testing.T) {
	for want, spoil := range map[string]func(*proof.Proof){
		"has no move":           func(p *proof.Proof) { clear(p.Moves) },
		"has no move for 2LLLL": func(p *proof.Proof) { p.Result = referee.WhiteWins },
		"not black, white":      func(p *proof.Proof) { p.Result = referee.Unfinished },
		"is illegal": func(p *proof.Proof) {
			for position := range p.Moves {
				p.Moves[position] = referee.Pass()
			}
		},
	} {
		p := proofOf(t, blackWins)
		spoil(p)
		if err := p.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGoingRoundIsNoWin(t *testing.T) {
	for _, result := range []referee.Result{referee.BlackWins, referee.WhiteWins} {
		p := proofOf(t, perpetual)
		p.Result = result
		if err := p.Check(); err == nil || !strings.Contains(err.Error(), "where the result is draw") {
			t.Errorf("%s: got %v", result, err)
		}
	}
}

func TestAClaimSpoilsAWin(t *testing.T) {
	p := proofOf(t, "8/8/l3L3/8/8/8/LL6/3l4 w", "b2-d2", "d1-c1", "d2-b2")
	p.Rules.Repetition = 2
	if err := p.Check(); err == nil {
		t.Error("White can repeat the first position, yet the proof passes")
	}
}

func FuzzRead(f *testing.F) {
	data, err := json.Marshal(proofOf(f, "8/8/l3L3/8/8/8/LL6/3l4 w", "b2-d2", "d1-c1", "d2-b2"))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		var p proof.Proof
		if json.Unmarshal(data, &p) != nil || p.Check() != nil {
			return
		}
		g, _ := referee.Replay(p.Start, p.Played, p.Rules)
		found := solver.New(p.Rules, 1).Solve(t.Context(), g, solver.Limits{Nodes: 10_000}).Result
		if found != p.Result && found != referee.Unfinished {
			t.Errorf("a proof of %s passes, but the solver proves %s", p.Result, found)
		}
	})
}
