package engine_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
)

func start() *referee.Game { return referee.DefaultRules().NewGame() }

func squares(m referee.Move) string { return m.From().String() + m.To().String() }

func TestPublishedProblems(t *testing.T) {
	for _, row := range corpusRows(t, "problems.tsv") {
		t.Run(row["id"], func(t *testing.T) {
			found, err := newEngine().Search(t.Context(), gameAt(t, row["fen"], referee.DefaultRules()), engine.Limits{Nodes: 50_000})
			words := strings.Fields(row["our_result"])
			if words[0] == "no" {
				if !errors.Is(err, engine.ErrGameOver) {
					t.Fatalf("got %v, %v in a stalemate", found, err)
				}
				return
			}
			if !slices.Contains(strings.Fields(row["our_moves"]), squares(found.Move)) {
				t.Errorf("played %s, want one of %s", found.Move, row["our_moves"])
			}
			want, _ := strconv.Atoi(words[len(words)-1])
			if got, _ := found.Score.Plies(); words[0] == "wins" && got != want || words[0] == "loses" && got != -want {
				t.Errorf("saw the end in %d plies, but it %s", got, row["our_result"])
			}
		})
	}
}

func TestFindsShortWins(t *testing.T) {
	e := newEngine()
	for _, row := range corpusRows(t, "solver.tsv") {
		want, _ := strconv.Atoi(row["plies"])
		g := gameAt(t, row["fen"], referee.DefaultRules())
		if want == 0 || want > 5 || string(referee.WinFor(g.Position().Turn())) != row["result"] {
			continue
		}
		found := search(t, e, g, engine.Limits{Nodes: 200_000})
		if got, _ := found.Score.Plies(); got != want || !slices.Contains(strings.Fields(row["first_moves"]), squares(found.Move)) {
			t.Errorf("%s: got %s, ending in %d; want %s in %d", row["fen"], found.Move, got, row["first_moves"], want)
		}
	}
}

// forces reports by brute force whether a side wins within so many plies.
func forces(rules referee.Rules, p referee.Position, side referee.Side, plies int) bool {
	if result := rules.Verdict(p).Result; result != referee.Unfinished || plies == 0 {
		return result == referee.WinFor(side)
	}
	for _, m := range p.LegalMoves() {
		if next, _ := p.After(m); forces(rules, next, side, plies-1) == (p.Turn() == side) {
			return p.Turn() == side
		}
	}
	return p.Turn() != side
}

func TestAnnouncedEndsAreForcedUnderEachRule(t *testing.T) {
	rng, e, announced := rand.New(rand.NewPCG(1, 2)), newEngine(), 0
	for i := range 120 {
		rules := referee.DefaultRules()
		rules.Simultaneous = []referee.Simultaneous{referee.SimultaneousMoverWins, referee.SimultaneousDraw}[i%2]
		rules.Blocked = []referee.Blocked{referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw}[i%3]
		played := selfplay.Play(rng, rules, [2]float64{1, 1})
		for back := 1; back <= 4; back++ {
			p := played.PositionAt(played.Verdict().Plies - back)
			plies, forced := search(t, e, referee.NewGame(p, rules), engine.Limits{Nodes: 3000}).Score.Plies()
			winner := p.Turn()
			if plies < 0 {
				plies, winner = -plies, winner.Opponent()
			}
			if forced && plies <= 4 {
				if announced++; !forces(rules, p, winner, plies) {
					t.Errorf("%s under %v: %s has no win in %d", p.FEN(), rules, winner, plies)
				}
			}
		}
	}
	if announced < 200 {
		t.Errorf("only %d ends were announced", announced)
	}
}

func TestConnectingBothSidesFollowsTheRule(t *testing.T) {
	const fen = "2l5/2ll4/1LlLl3/L1lll3/1LL5/1LL5/3l4/8 b"
	rules, e := referee.DefaultRules(), newEngine()
	only, _ := referee.ParseMove("d2xd6")
	for rule, want := range map[referee.Simultaneous]int{referee.SimultaneousMoverWins: 1, referee.SimultaneousDraw: 0} {
		rules.Simultaneous = rule
		found := search(t, e, gameAt(t, fen, rules), engine.Limits{Depth: 3, Only: []referee.Move{only}})
		if plies, _ := found.Score.Plies(); plies != want || want == 0 && found.Score != 0 || found.Move != only {
			t.Errorf("%s: got %+v", rule, found)
		}
	}
}

func TestRepetitionIsADrawOnlyIfTheRulesSaySo(t *testing.T) {
	loop := strings.Fields("g6-e6 h4-e4 e6-g6 e4-h4 g6-e6 h4-e4 e6-g6 e4-h4")
	for repetition, drawn := range map[int]bool{3: true, 0: false} {
		rules := referee.DefaultRules()
		rules.Repetition = repetition
		g := gameAt(t, "8/7L/6LL/5lLL/5lll/4LLLl/2l5/8 w", rules)
		moves := make([]referee.Move, len(loop))
		for i, name := range loop {
			moves[i], _ = referee.ParseMove(name)
		}
		g, _ = referee.Replay(g.Position(), moves[:7], rules)
		if found := search(t, newEngine(), g, engine.Limits{Depth: 1, Only: moves[7:]}); (found.Score == 0) != drawn {
			t.Errorf("repetition %d: scored %d", repetition, found.Score)
		}
	}
}

func TestANodeBoundedSearchRepeats(t *testing.T) {
	e, limits := newEngine(), engine.Limits{Nodes: 30_000}
	first := search(t, e, start(), limits)
	search(t, e, start(), engine.Limits{Nodes: 100_000})
	e.Reset()
	if diff := cmp.Diff(first, search(t, e, start(), limits), cmp.Comparer(func(a, b referee.Move) bool { return a == b })); diff != "" {
		t.Error(diff)
	}
	if first.Nodes != limits.Nodes {
		t.Errorf("searched %d nodes", first.Nodes)
	}
}

func TestEveryLimitEndsWithALegalMove(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, threads := range []int{1, 3} {
		e := engine.New(engine.Options{MemoryMiB: 1, Threads: threads})
		for _, l := range []engine.Limits{
			{Nodes: 1}, {Nodes: 20_000}, {Depth: 5}, {Time: time.Nanosecond}, {Time: 5 * time.Millisecond},
			{Clock: engine.Clock{Left: time.Nanosecond}}, {Clock: engine.Clock{Left: 50 * time.Millisecond, MovesToGo: 1}},
		} {
			if err := start().Play(search(t, e, start(), l).Move); err != nil {
				t.Errorf("%+v: %v", l, err)
			}
		}
		if found, err := e.Search(cancelled, start(), engine.Limits{}); err != nil || start().Play(found.Move) != nil {
			t.Errorf("cancelled: got %v, %v", found, err)
		}
	}
}

func TestWithNoTimeAtAllItStillWinsOrParries(t *testing.T) {
	for fen, want := range map[string]string{
		"4l2L/8/8/3l2L1/4l1L1/1lll2L1/2L4L/2L5 b": "e8-e6",
		"4l2L/8/8/3l2L1/4l1L1/1lll2L1/2L4L/2L5 w": "g4xe4",
	} {
		found := search(t, newEngine(), gameAt(t, fen, referee.DefaultRules()), engine.Limits{Time: time.Nanosecond})
		if found.Move.String() != want || found.Depth == 0 {
			t.Errorf("%s: got %v at depth %d, want %s", fen, found.Move, found.Depth, want)
		}
	}
}

func TestALongerSearchAllocatesNoMore(t *testing.T) {
	e, g := newEngine(), start()
	allocations := func(nodes int64) float64 {
		return testing.AllocsPerRun(2, func() { search(t, e, g, engine.Limits{Nodes: nodes}) })
	}
	if short, long := allocations(1000), allocations(100_000); long > short {
		t.Errorf("%v allocations for a short search, but %v for a long one", short, long)
	}
}

func TestACrowdedBoard(t *testing.T) {
	g := gameAt(t, "LlLlLlLl/8/lLlLlLlL/8/LlLlLlLl/8/lLlLlLlL/LlLlLlLl w", referee.DefaultRules())
	if err := g.Play(search(t, newEngine(), g, engine.Limits{Nodes: 20_000}).Move); err != nil {
		t.Error(err)
	}
}

func TestBeatsRandomMovesInEveryVariation(t *testing.T) {
	variations := []referee.Rules{referee.DefaultRules(), referee.DefaultRules()}
	variations[0].Size, variations[1].Size = referee.MinSize, referee.MaxSize
	for _, v := range referee.Variants() {
		rules := referee.DefaultRules()
		rules.Variant = v
		variations = append(variations, rules)
	}
	for _, rules := range variations {
		rng, e, g := rand.New(rand.NewPCG(3, 4)), newEngine(), rules.NewGame()
		for g.Verdict().Result == referee.Unfinished {
			moves := g.Position().LegalMoves()
			m := moves[rng.IntN(len(moves))]
			if g.Position().Turn() == referee.White {
				m = search(t, e, g, engine.Limits{Nodes: 3000}).Move
			}
			if err := g.Play(m); err != nil {
				t.Fatalf("%s: %v", rules.Title(), err)
			}
		}
		if v := g.Verdict(); v.Result != referee.WhiteWins {
			t.Errorf("%s: %s", rules.Title(), v.Summary())
		}
	}
}
