package engine_test

import (
	"fmt"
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
	for level := engine.Level(2); level <= 6; level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			t.Parallel()
			const games = 8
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

func TestEveryLevelTakesAWinAndOnlyTheWeakestOverlooksAThreat(t *testing.T) {
	const pieces = "4l2L/8/8/3l2L1/4l1L1/1lll2L1/2L4L/2L5"
	e, rules := newEngine(), referee.DefaultRules()
	for level := engine.Weakest; level < engine.Strongest; level++ {
		overlooked := false
		for seed := range uint64(5) {
			if m := playAt(t, e, gameAt(t, pieces+" b", rules), level, seed); m.String() != "e8-e6" {
				t.Errorf("level %d played %s, and not the win", level, m)
			}
			next, _ := gameAt(t, pieces+" w", rules).Position().After(playAt(t, e, gameAt(t, pieces+" w", rules), level, seed))
			overlooked = overlooked || forces(rules, next, referee.White, 1)
		}
		if overlooked != (level == engine.Weakest) {
			t.Errorf("level %d overlooked the threat: %v", level, overlooked)
		}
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
