package board

// Position is the standard game's 8×8 board, as the side to move sees it.
type Position struct{ Own, Enemy Bits }

// Move takes a piece from one square to another. The zero Move is a pass.
type Move struct{ From, To Square }

// MaxMoves is room for the moves of twelve pieces. A set-up position may have more.
const MaxMoves = 96

// IsPass reports whether no piece moves.
func (m Move) IsPass() bool { return m.From == m.To }

// AppendMoves appends the moves of the side to move, and none if it is blocked.
func (p Position) AppendMoves(dst []Move) []Move {
	for own := p.Own; own != 0; own = own.WithoutFirst() {
		from := own.First()
		for to := Targets(from, p.Own, p.Enemy); to != 0; to = to.WithoutFirst() {
			dst = append(dst, Move{from, to.First()})
		}
	}
	return dst
}

// CountMoves returns how many moves AppendMoves would append.
func (p Position) CountMoves() (n int) {
	for own := p.Own; own != 0; own = own.WithoutFirst() {
		n += Targets(own.First(), p.Own, p.Enemy).Count()
	}
	return n
}

// Blocked reports whether the side to move has no move.
func (p Position) Blocked() bool {
	for own := p.Own; own != 0; own = own.WithoutFirst() {
		if Targets(own.First(), p.Own, p.Enemy) != 0 {
			return false
		}
	}
	return true
}

// After plays a legal move or a pass, and returns the board as the other side sees it.
func (p Position) After(m Move) Position {
	moved := m.From.Bit() ^ m.To.Bit()
	return Position{Own: p.Enemy &^ moved, Enemy: p.Own ^ moved}
}

// Passed returns the same board as the other side sees it.
func (p Position) Passed() Position { return Position{Own: p.Enemy, Enemy: p.Own} }

// Perft counts the move sequences of the given length. A sequence stops at a won position, and a
// forced pass is a move.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	if p.Own.Connected() || p.Enemy.Connected() {
		return 0
	}
	if depth == 1 {
		if n := p.CountMoves(); n > 0 {
			return uint64(n)
		}
	}
	var buf [MaxMoves]Move
	moves := p.AppendMoves(buf[:0])
	if len(moves) == 0 && !p.Passed().Blocked() {
		moves = append(moves, Move{})
	}
	var total uint64
	for _, m := range moves {
		total += p.After(m).Perft(depth - 1)
	}
	return total
}
