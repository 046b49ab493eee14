package referee

import "github.com/loatour/loatour/internal/board"

// Hash returns a number for a search's table. It is the same on every run, and rarely the same for
// two positions of one variation.
func (p Position) Hash() uint64 {
	phase := board.Bits(p.dropsLeft)<<2 | board.Bits(p.turn)
	if p.secondsTurn {
		phase |= 2
	}
	return p.enemy.Mix(p.own.Mix(p.second.Mix(p.holes.Mix(phase.Mix(0)))))
}
