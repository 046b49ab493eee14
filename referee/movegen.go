package referee

import "github.com/loatour/loatour/internal/board"

// targets returns the squares that the mover's piece on from can reach.
func (p *Position) targets(from Square) board.Set {
	return board.TargetsOn(p.size(), from.index, p.own, p.enemy).Minus(p.holes.Set())
}

// AppendMoves appends every move of the pieces of the side to move, and allocates nothing if dst
// has room. It appends none for a blocked side, and does not ask whether the game is over. While
// pieces are being dropped, it appends each move once for every square that the drop could take.
func (p Position) AppendMoves(dst []Move) []Move {
	var buf [8]Move
	for from := range p.movers().All() {
		if p.dropsLeft == 0 {
			dst = p.appendSteps(dst, Square{from})
			continue
		}
		for _, step := range p.appendSteps(buf[:0], Square{from}) {
			dst = p.appendTurns(dst, step)
		}
	}
	return dst
}

// LegalMoves returns the moves of the pieces or, if there are none, the forced pass. Like
// [Position.AppendMoves], it does not ask whether the game is over.
func (p Position) LegalMoves() []Move {
	if p.blocked() {
		return p.appendTurns(nil, Pass())
	}
	return p.AppendMoves(nil)
}

// appendSteps appends what one piece can do, without any drop.
func (p *Position) appendSteps(dst []Move, from Square) []Move {
	targets := p.targets(from)
	if targets.IsEmpty() && p.twist == vanishingSquares {
		return append(dst, Exit(from))
	}
	for to := range targets.All() {
		kind := quiet
		if p.enemy.Has(to) {
			kind = capture
		}
		dst = append(dst, Move{from: from, to: Square{to}, kind: kind})
	}
	return dst
}

// appendTurns appends the whole turns that begin with a step.
func (p *Position) appendTurns(dst []Move, step Move) []Move {
	if p.dropsLeft == 0 {
		return append(dst, step)
	}
	for s := range p.emptyAfter(step).All() {
		dst = append(dst, step.WithDrop(Square{s}))
	}
	return dst
}

func (p *Position) emptyAfter(step Move) board.Set {
	empty := board.Area(p.size()).Minus(p.own).Minus(p.enemy)
	if step.IsPass() {
		return empty
	}
	return empty.Union(step.from.set()).Minus(step.to.set())
}

// countSteps returns the number of moves, leaving aside where a drop could go.
func (p *Position) countSteps() (n int) {
	for from := range p.movers().All() {
		moves := p.targets(Square{from}).Count()
		if p.twist == vanishingSquares {
			moves = max(moves, 1) // the exit
		}
		n += moves
	}
	return n
}

func (p *Position) canStep(from Square) bool {
	return p.twist == vanishingSquares || !p.targets(from).IsEmpty()
}

// blocked reports whether none of the pieces whose turn it is can move.
func (p *Position) blocked() bool {
	for from := range p.movers().All() {
		if p.canStep(Square{from}) {
			return false
		}
	}
	return true
}

// mustPass reports whether a bare pass is the only turn, so that nobody need be asked for it.
func (p *Position) mustPass() bool { return p.dropsLeft == 0 && p.blocked() }

// sideBlocked reports whether the side to move is blocked: in both of its armies, if it has two.
func (p *Position) sideBlocked() bool {
	if !p.blocked() {
		return false
	}
	other := *p
	other.secondsTurn = !p.secondsTurn
	return other.blocked()
}

// deadlocked reports whether every turn from now on would be a bare pass.
func (p *Position) deadlocked() bool {
	if p.dropsLeft > 0 || !p.sideBlocked() {
		return false
	}
	next := p.after(Pass())
	return next.sideBlocked()
}

// allows reports whether the side to move can make m, whatever its capture mark.
func (p *Position) allows(m Move) bool {
	if p.dropsLeft == 0 {
		return !m.drops() && p.allowsStep(m)
	}
	return m.drops() && p.allowsStep(m) && m.dropSquare().in(p.emptyAfter(m))
}

func (p *Position) allowsStep(m Move) bool {
	switch {
	case m.IsPass():
		return p.blocked()
	case !m.from.in(p.movers()):
		return false
	case m.IsExit():
		return p.twist == vanishingSquares && p.targets(m.from).IsEmpty()
	}
	return m.to.in(p.targets(m.from))
}

// marked returns a move with its true capture mark.
func (p *Position) marked(m Move) Move {
	switch {
	case m.IsPass(), m.IsExit():
	case m.to.in(p.enemy):
		m.kind = capture
	default:
		m.kind = quiet
	}
	return m
}

// after plays a move that p allows.
func (p *Position) after(m Move) Position {
	next := *p
	if !m.IsPass() {
		next.step(m)
	}
	if m.drops() {
		next.enemy = next.enemy.Union(m.dropSquare().set())
		next.dropsLeft--
	}
	if p.twist == twoArmies && p.turn == White {
		next.secondsTurn = !p.secondsTurn
	}
	next.own, next.enemy, next.turn = next.enemy, next.own, p.turn.Opponent()
	return next
}

func (p *Position) step(m Move) {
	from, to := m.from.set(), m.to.set()
	p.own, p.enemy = p.own.Union(to).Minus(from), p.enemy.Minus(to) // an exit has from == to
	switch p.twist {
	case swallowingCentre:
		p.own = p.own.Minus(p.centre().set())
	case vanishingSquares:
		p.holes |= from.Bits()
	case twoArmies:
		p.second &^= from.Bits() | to.Bits()
		if p.secondsTurn {
			p.second |= to.Bits()
		}
	}
}
