package solver

import (
	"cmp"
	"context"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
)

// A position from a generated game, which Black wins in about fifteen plies.
const deepWin = "2LLLLL1/8/l2L4/l1lL1l2/3lLL2/l3l2l/l6l/2L5 w"

func TestAFullTableStillGivesAProof(t *testing.T) {
	g := gameAt(t, deepWin, referee.DefaultRules())
	s := New(g.Rules(), 0)
	s.bytes = 32 << 10
	solution := s.Solve(t.Context(), g, Limits{Nodes: 20_000_000, Proof: true})
	if solution.Proof == nil || len(solution.Proof.Moves) < 100 {
		t.Fatalf("got %+v", solution)
	}
	checkSolution(t, g, solution)
}

func TestABudgetInNodesRepeats(t *testing.T) {
	g := gameAt(t, deepWin, referee.DefaultRules())
	solve := func() Solution { return New(g.Rules(), 1).Solve(t.Context(), g, Limits{Nodes: 1_000_000}) }
	if first, second := solve(), solve(); len(first.Line) == 0 || !reflect.DeepEqual(first, second) {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestAStoppedSearchClaimsNothing(t *testing.T) {
	g := gameAt(t, deepWin, referee.DefaultRules())
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, solution := range map[string]Solution{
		"nodes":     New(g.Rules(), 1).Solve(t.Context(), g, Limits{Nodes: 1000, Proof: true}),
		"time":      New(g.Rules(), 1).Solve(t.Context(), g.Rules().NewGame(), Limits{Time: 1}),
		"cancelled": New(g.Rules(), 1).Solve(cancelled, g, Limits{}),
	} {
		if solution.Result != referee.Unfinished || solution.Line != nil || solution.Proof != nil {
			t.Errorf("%s: got %+v", name, solution)
		}
	}
}

func TestAThreatCanBeMetByRepeating(t *testing.T) {
	rules := referee.DefaultRules()
	rules.Repetition = 2
	g := gameAt(t, "8/8/2l1L3/1L1L4/2l5/4l3/8/3l4 w", rules, "e6-e8")
	compareWithBruteForce(t, g, New(rules, 1).Solve(t.Context(), g, Limits{Nodes: 20_000, Proof: true}), 4)
}

func TestRuleSettingsChangeTheResult(t *testing.T) {
	const (
		bothConnect = "8/8/8/8/2L5/3l4/lL1l4/L7 b"
		almostCaged = "6lL/6l1/8/7l/8/8/ll6/Ll6 b"
		caged       = "6lL/6ll/8/8/8/8/ll6/Ll6 w"
		perpetual   = "8/8/8/2l5/3L1l2/1L6/2l5/L7 b"
		shuffling   = "8/8/l3L3/8/8/8/LL6/3l4 w"
	)
	for _, c := range []struct {
		name, fen string
		rules     referee.Rules
		played    []string
		result    referee.Result
		plies     int
	}{
		{"the mover wins", bothConnect, referee.Rules{}, nil, referee.WhiteWins, 1},
		{"both connect and draw", bothConnect, referee.Rules{Simultaneous: referee.SimultaneousDraw}, nil, referee.Draw, 0},
		{"a block wins", almostCaged, referee.Rules{Blocked: referee.BlockedLoss}, nil, referee.WhiteWins, 1},
		{"a block draws", caged, referee.Rules{Blocked: referee.BlockedDraw}, nil, referee.Draw, 0},
		{"neither can leave a loop", perpetual, referee.Rules{}, nil, referee.Draw, 0},
		{"a second time", shuffling, referee.Rules{Repetition: 3}, []string{"b2-d2", "d1-c1", "d2-b2"}, referee.BlackWins, 4},
		{"a claim saves the loser", shuffling, referee.Rules{Repetition: 2}, []string{"b2-d2", "d1-c1", "d2-b2"}, referee.Draw, 0},
	} {
		rules := c.rules
		rules.Variant = referee.Standard
		rules.Simultaneous = cmp.Or(rules.Simultaneous, referee.SimultaneousMoverWins)
		rules.Blocked = cmp.Or(rules.Blocked, referee.BlockedPass)
		g := gameAt(t, c.fen, rules, c.played...)
		solution := New(rules, 1).Solve(t.Context(), g, Limits{Nodes: 1_000_000, Proof: true})
		compareWithBruteForce(t, g, solution, 3)
		if solution.Result != c.result || len(solution.Line) != c.plies {
			t.Errorf("%s: got %s by %v, want %s in %d plies", c.name, solution.Result, solution.Line, c.result, c.plies)
		}
	}
}

func TestOneSolverServesParachuteBeforeAndAfterItsDrops(t *testing.T) {
	rules := referee.DefaultRules()
	rules.Variant = referee.Parachute
	played := selfplay.Play(rand.New(rand.NewPCG(1, 2)), rules, [2]float64{0.8, 0.8})
	used, limits := New(rules, 1), Limits{Nodes: 5000}
	used.Solve(t.Context(), referee.NewGame(played.PositionAt(12), rules), limits)
	got, want := used.Solve(t.Context(), rules.NewGame(), limits), New(rules, 1).Solve(t.Context(), rules.NewGame(), limits)
	if got.Result != want.Result || got.Nodes != want.Nodes {
		t.Errorf("got %+v, but a new solver gives %+v", got, want)
	}
}
