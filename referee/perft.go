package referee

import "github.com/loatour/loatour/internal/board"

// Perft counts the move sequences of the given length, the usual test of a move generator.
// A sequence stops at a won position, a forced pass is a move, and repetition is ignored.
func (p Position) Perft(depth int) uint64 {
	switch {
	case p.state == state{turn: p.turn}:
		return board.Position{Own: p.own.Bits(), Enemy: p.enemy.Bits()}.Perft(depth)
	case depth <= 0:
		return 1
	case p.hasWon(Black) || p.hasWon(White):
		return 0
	case depth == 1 && p.dropsLeft == 0:
		if n := p.countSteps(); n > 0 {
			return uint64(n)
		}
	}
	var buf [160]Move // enough for twenty pieces
	moves := p.AppendMoves(buf[:0])
	if len(moves) == 0 && !p.deadlocked() {
		moves = p.appendTurns(moves, Pass())
	}
	if depth == 1 {
		return uint64(len(moves))
	}
	var total uint64
	for _, m := range moves {
		total += p.after(m).Perft(depth - 1)
	}
	return total
}
