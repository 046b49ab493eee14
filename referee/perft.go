package referee

// Perft counts the move sequences of the given length, the usual test of a move generator.
// A sequence stops at a won position, a forced pass is a move, and repetition is ignored.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	if p.own.connected() || p.enemy.connected() {
		return 0
	}
	if depth == 1 {
		if n := p.countMoves(); n > 0 {
			return uint64(n)
		}
	}
	var buf [96]Move // enough for twelve pieces
	moves := p.AppendMoves(buf[:0])
	if len(moves) == 0 && !p.after(Pass()).blocked() {
		moves = append(moves, Pass())
	}
	var total uint64
	for _, m := range moves {
		total += p.after(m).Perft(depth - 1)
	}
	return total
}
