package board

import "testing"

var start = Position{Own: 0x7e0000000000007e, Enemy: 0x0081818181818100}

func TestPerftFromTheStart(t *testing.T) {
	for depth, want := range []uint64{1, 36, 1244, 44952, 1563208} {
		if got := start.Perft(depth); got != want {
			t.Errorf("depth %d: got %d, want %d", depth, got, want)
		}
	}
}

func TestPerftDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(1, func() { start.Perft(3) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
