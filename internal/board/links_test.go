package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWinningMoveAgreesWithTryingEveryMove(t *testing.T) {
	rng, wins := rand.New(rand.NewPCG(1, 2)), 0
	for range 20_000 {
		// Pieces crowded into five files and ranks are often a move from connecting.
		area := Bits(0x1f1f1f1f1f) << (8*rng.IntN(4) + rng.IntN(4))
		own := Bits(rng.Uint64()&rng.Uint64()) & area
		p, alone := Position{own, Bits(rng.Uint64()&rng.Uint64()) & area &^ own}, rng.IntN(2) == 0
		if p.Own.Connected() {
			continue
		}
		winners := slices.DeleteFunc(p.AppendMoves(nil), func(m Move) bool { return !p.connects(m, alone) })
		m, found := p.WinningMove(LinksOf(p.Own), alone)
		if found != (len(winners) > 0) || found && !slices.Contains(winners, m) {
			t.Fatalf("%+v: got %v, %v; want one of %v", p, m, found, winners)
		}
		wins += min(len(winners), 1)
	}
	if wins < 1000 {
		t.Errorf("only %d positions had a win", wins)
	}
}
