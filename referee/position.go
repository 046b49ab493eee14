package referee

import "fmt"

// Position is the pieces on the board and the side to move. Positions compare with ==.
type Position struct {
	own, enemy bitboard // as the side to move sees them
	turn       Side
}

// NewPosition sets up a board. Each side needs a piece.
func NewPosition(pieces map[Square]Side, turn Side) (Position, error) {
	var sides [2]bitboard
	for square, side := range pieces {
		sides[side] |= square.bit()
	}
	return checkedPosition(sides, turn)
}

func checkedPosition(sides [2]bitboard, turn Side) (Position, error) {
	for side, pieces := range sides {
		if pieces == 0 {
			return Position{}, fmt.Errorf("%s has no pieces", Side(side))
		}
	}
	return Position{own: sides[turn], enemy: sides[turn.Opponent()], turn: turn}, nil
}

// Start returns the variant's first position. A variant that [Rules.Validate] would refuse has an
// empty board.
func (v Variant) Start() Position {
	switch v {
	case Standard:
		return Position{own: 0x7e0000000000007e, enemy: 0x0081818181818100}
	case ScrambledEggs:
		return Position{own: 0x540180018001802a, enemy: 0x2a80018001800154}
	}
	return Position{}
}

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// At returns the side whose piece is on a square, if there is one.
func (p Position) At(s Square) (Side, bool) {
	switch {
	case p.own.has(s):
		return p.turn, true
	case p.enemy.has(s):
		return p.turn.Opponent(), true
	}
	return Black, false
}

// Count returns how many pieces a side has.
func (p Position) Count(side Side) int { return p.pieces(side).count() }

// MoveNumber returns the number that a record gives to a ply, counted from 1, of a game that
// starts at p, and the side that plays it. A number covers Black's ply and White's reply.
func (p Position) MoveNumber(ply int) (int, Side) {
	n := ply - 1 + int(p.turn)
	return n/2 + 1, Side(n & 1)
}

func (p Position) pieces(side Side) bitboard {
	if side == p.turn {
		return p.own
	}
	return p.enemy
}

// Connected reports whether a side's pieces form one group.
func (p Position) Connected(side Side) bool { return p.pieces(side).connected() }

// After returns the position after a move, or p and false if the side to move cannot make it.
// Unlike [Game.Play], it neither asks whether the game is over nor explains a refusal.
func (p Position) After(m Move) (Position, bool) {
	if !p.allows(m) {
		return p, false
	}
	return p.after(m), true
}
