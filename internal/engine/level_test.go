package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

func playAt(t *testing.T, e *engine.Engine, g *referee.Game, level engine.Level, seed uint64) referee.Move {
	t.Helper()
	m, err := e.Play(t.Context(), g, level, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEachQuickLevelBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	for level := engine.Level(2); level <= 5; level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			t.Parallel()
			const games = 6
			e, wins := newEngine(), 0
			for seed := range uint64(games) {
				g, side, levels := start(), referee.Side(seed%2), [2]engine.Level{level - 1, level - 1}
				levels[side] = level
				for g.Verdict().Result == referee.Unfinished && !g.CanClaimRepetition() {
					if err := g.Play(playAt(t, e, g, levels[g.Position().Turn()], seed)); err != nil {
						t.Fatal(err)
					}
				}
				if g.Verdict().Result == referee.WinFor(side) {
					wins++
				}
			}
			if wins <= games/2 {
				t.Errorf("it won %d of %d", wins, games)
			}
		})
	}
}

func TestTheLevelsTakeAWinAndParryAThreat(t *testing.T) {
	e, rules := newEngine(), referee.DefaultRules()
	winning := start()
	for name := range strings.FieldsSeq("d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1") {
		if m, _ := referee.ParseMove(name); winning.Play(m) != nil {
			t.Fatalf("%s is illegal", name)
		}
	}
	threatened := gameAt(t, strings.Fields(winning.Position().FEN())[0]+" b", rules)
	for level := engine.Weakest; level < engine.Strongest; level++ {
		for seed := range uint64(3) {
			if m := playAt(t, e, winning, level, seed); m.String() != "e1-e5" {
				t.Errorf("level %d played %s, and not the win", level, m)
			}
			m := playAt(t, e, threatened, level, seed)
			if next, _ := threatened.Position().After(m); level > engine.Weakest && forces(rules, next, referee.Black, 1) {
				t.Errorf("level %d played %s, which parries nothing", level, m)
			}
		}
	}
}

func TestTheWeakestLevelOverlooksAThreat(t *testing.T) {
	g := gameAt(t, "4l2L/8/8/3l2L1/4l1L1/1lll2L1/2L4L/2L5 w", referee.DefaultRules())
	if next, _ := g.Position().After(playAt(t, newEngine(), g, engine.Weakest, 0)); !forces(g.Rules(), next, referee.White, 1) {
		t.Error("it parried")
	}
}

func TestALevelVariesItsPlayOnlyWithTheSeed(t *testing.T) {
	e := newEngine()
	for level := engine.Weakest; level < engine.Strongest; level++ {
		chosen := map[referee.Move]bool{}
		for seed := range uint64(6) {
			m := playAt(t, e, start(), level, seed)
			if chosen[m] = true; playAt(t, e, start(), level, seed) != m {
				t.Errorf("level %d did not repeat %s", level, m)
			}
		}
		if len(chosen) == 1 {
			t.Errorf("level %d always opens alike", level)
		}
	}
}
