package referee

// line is a rank, file or diagonal, seen from one of its squares.
type line struct {
	squares bitboard
	hops    [size + 1][2]hop // by the number of pieces on the line, one for each way along it
}

// hop is the geometry of one move. Off the board, it is zero.
type hop struct{ target, between bitboard }

var linesThrough = buildLines()

func buildLines() (lines [size * size][4]line) {
	axes := [4]struct{ file, rank int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}}
	for i := range lines {
		from := Square{uint8(i)}
		for a, axis := range axes {
			l := &lines[i][a]
			l.squares = from.bit()
			for way, sign := range [2]int{-1, 1} {
				var between bitboard
				for n := 1; ; n++ {
					file, rank := from.File()+sign*n*axis.file, from.Rank()+sign*n*axis.rank
					if !onBoard(file, rank) {
						break
					}
					target := SquareAt(file, rank).bit()
					l.hops[n][way] = hop{target, between}
					between |= target
				}
				l.squares |= between
			}
		}
	}
	return lines
}

// targets is the move generator: the squares that the piece on from can reach.
func targets(from Square, own, enemy bitboard) bitboard {
	lines := &linesThrough[from.index%(size*size)]
	all := own | enemy
	return (lines[0].reach(all, enemy) | lines[1].reach(all, enemy) |
		lines[2].reach(all, enemy) | lines[3].reach(all, enemy)) &^ own
}

func (l *line) reach(all, enemy bitboard) bitboard {
	hops := &l.hops[(l.squares & all).count()]
	return hops[0].past(enemy) | hops[1].past(enemy)
}

// past returns the target, unless an enemy piece stands in the way.
func (h hop) past(enemy bitboard) bitboard {
	if h.between&enemy != 0 {
		h.target = 0
	}
	return h.target
}

// AppendMoves appends every move of the pieces of the side to move, and allocates nothing if dst
// has room. It appends none for a blocked side, and does not ask whether the game is over.
func (p Position) AppendMoves(dst []Move) []Move {
	for own := p.own; own != 0; own = own.withoutFirst() {
		dst = p.appendMovesFrom(dst, own.first())
	}
	return dst
}

func (p Position) appendMovesFrom(dst []Move, from Square) []Move {
	for to := targets(from, p.own, p.enemy); to != 0; to = to.withoutFirst() {
		dst = append(dst, p.marked(from, to.first()))
	}
	return dst
}

func (p Position) countMoves() (n int) {
	for own := p.own; own != 0; own = own.withoutFirst() {
		n += targets(own.first(), p.own, p.enemy).count()
	}
	return n
}

// blocked reports whether the side to move has no move.
func (p Position) blocked() bool {
	for own := p.own; own != 0; own = own.withoutFirst() {
		if targets(own.first(), p.own, p.enemy) != 0 {
			return false
		}
	}
	return true
}

// allows reports whether the side to move can make m, whatever its capture mark.
func (p Position) allows(m Move) bool {
	if m.IsPass() {
		return p.blocked()
	}
	return p.own.has(m.from) && targets(m.from, p.own, p.enemy).has(m.to)
}

// marked returns a move with its true capture mark.
func (p Position) marked(from, to Square) Move {
	if p.enemy.has(to) {
		return Move{from, to, capture}
	}
	return Move{from, to, quiet}
}

// after plays a move that p allows.
func (p Position) after(m Move) Position {
	if !m.IsPass() {
		p.own ^= m.from.bit() | m.to.bit()
		p.enemy &^= m.to.bit()
	}
	return Position{own: p.enemy, enemy: p.own, turn: p.turn.Opponent()}
}
