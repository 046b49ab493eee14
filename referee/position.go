package referee

import (
	"fmt"

	"github.com/loatour/loatour/internal/board"
)

// Position is the pieces on the board and the side to move. It also knows how its variation is
// played, unless that differs from the standard game only in its start. Positions compare with ==.
type Position struct {
	own, enemy board.Set // as the side to move sees them
	holes      board.Bits
	second     board.Bits // the pieces of both sides' second armies
	state
}

// state is what a position holds besides its squares. Its zero value is the standard game on 8×8,
// with Black to move.
type state struct {
	turn        Side
	secondsTurn bool // the second army of that side is to move
	dropsLeft   int8 // one for each coming turn
	beyondUsual int8 // the size of the board, less 8
	twist       twist
	goal        goal
}

// NewPosition sets up the standard game's 8×8 board. Each side needs a piece. [Rules.ParseFEN] sets
// up the other variations.
func NewPosition(pieces map[Square]Side, turn Side) (Position, error) {
	p := Position{state: state{turn: turn}}
	for square, side := range pieces {
		if !square.fits(usualSize) {
			return Position{}, fmt.Errorf("%s is off the 8×8 board", square)
		}
		p.place(square, side)
	}
	if err := p.checkBothSides(); err != nil {
		return Position{}, err
	}
	return p, nil
}

func (p *Position) place(s Square, side Side) {
	if side == p.turn {
		p.own = p.own.Union(s.set())
	} else {
		p.enemy = p.enemy.Union(s.set())
	}
}

func (p *Position) checkBothSides() error {
	for _, side := range [...]Side{Black, White} {
		if p.pieces(side).IsEmpty() {
			return fmt.Errorf("%s has no pieces", side)
		}
	}
	return nil
}

// Size returns the number of files, which is also the number of ranks.
func (p Position) Size() int { return p.size() }

func (s state) size() int { return usualSize + int(s.beyondUsual) }

// Square returns the square on a file and rank, both counted from 0. It panics off this board.
func (p Position) Square(file, rank int) Square { return squareOn(p.size(), file, rank) }

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// At returns the side whose piece is on a square, if there is one.
func (p Position) At(s Square) (Side, bool) {
	switch {
	case s.in(p.own):
		return p.turn, true
	case s.in(p.enemy):
		return p.turn.Opponent(), true
	}
	return Black, false
}

// Pieces lists the squares of a side's pieces rank by rank, from a1.
func (p Position) Pieces(side Side) []Square { return squaresOf(p.pieces(side)) }

// Count returns how many pieces a side has on the board.
func (p Position) Count(side Side) int { return p.pieces(side).Count() }

func (p *Position) pieces(side Side) board.Set {
	if side == p.turn {
		return p.own
	}
	return p.enemy
}

// Holes lists the squares that have vanished in a game of [Gemma].
func (p Position) Holes() []Square { return squaresOf(p.holes.Set()) }

// BlackHole returns the square that swallows pieces in a game of [BlackHole].
func (p Position) BlackHole() (Square, bool) {
	if p.twist != swallowingCentre {
		return Square{}, false
	}
	return p.centre(), true
}

func (s state) centre() Square { return squareOn(s.size(), s.size()/2, s.size()/2) }

// Waiting returns how many of a side's pieces are still to be dropped in a game of [Parachute].
// A turn must drop one while the opponent has any waiting.
func (p Position) Waiting(side Side) int { return p.waiting(side) }

func (s state) waiting(side Side) int {
	if side == s.turn {
		return int(s.dropsLeft) / 2
	}
	return int(s.dropsLeft+1) / 2
}

// MoveNumber returns the number that a record gives to a ply, counted from 1, of a game that
// starts at p, and the side that plays it. A number covers Black's ply and White's reply.
func (p Position) MoveNumber(ply int) (int, Side) {
	n := ply - 1 + int(p.turn)
	return n/2 + 1, Side(n & 1)
}

// Connected reports whether a side's pieces form one group.
func (p Position) Connected(side Side) bool { return p.pieces(side).Connected() }

// HasWon reports whether a side has reached the variation's goal, which is usually to be connected.
func (p Position) HasWon(side Side) bool { return p.hasWon(side) }

func (p *Position) hasWon(side Side) bool {
	return p.waiting(side) == 0 && p.goal.reachedBy(p.pieces(side))
}

// After returns the position after a move, or p and false if the side to move cannot make it.
// Unlike [Game.Play], it neither asks whether the game is over nor explains a refusal.
func (p Position) After(m Move) (Position, bool) {
	if !p.allows(m) {
		return p, false
	}
	return p.after(m), true
}

// withColoursExchanged gives each side the other's pieces, and leaves the turn alone.
func (p Position) withColoursExchanged() Position {
	p.own, p.enemy = p.enemy, p.own
	return p
}
