// Package bridge converts between the referee's positions and moves and the 8×8 bitboards.
package bridge

import (
	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/referee"
)

// Board returns a position's bitboards. It reports false unless the position is played on 8×8 with
// the standard moves and goal, which is all that bitboards can describe.
func Board(p referee.Position) (board.Position, bool) {
	var b board.Position
	for s := range board.Square(64) {
		switch side, occupied := p.At(RefereeSquare(s)); {
		case occupied && side == p.Turn():
			b.Own |= s.Bit()
		case occupied:
			b.Enemy |= s.Bit()
		}
	}
	same, err := RefereePosition(b, p.Turn())
	return b, err == nil && same == p
}

// RefereePosition is the reverse of [Board]. It fails if a side has no pieces.
func RefereePosition(b board.Position, turn referee.Side) (referee.Position, error) {
	pieces := make(map[referee.Square]referee.Side)
	for own := b.Own; own != 0; own = own.WithoutFirst() {
		pieces[RefereeSquare(own.First())] = turn
	}
	for enemy := b.Enemy; enemy != 0; enemy = enemy.WithoutFirst() {
		pieces[RefereeSquare(enemy.First())] = turn.Opponent()
	}
	return referee.NewPosition(pieces, turn)
}

// Move converts a move or a pass of the 8×8 board.
func Move(m referee.Move) board.Move {
	if m.IsPass() {
		return board.Move{}
	}
	return board.Move{From: Square(m.From()), To: Square(m.To())}
}

// RefereeMove is the reverse of [Move]. The move has no capture mark until a game plays it.
func RefereeMove(m board.Move) referee.Move {
	if m.IsPass() {
		return referee.Pass()
	}
	return referee.NewMove(RefereeSquare(m.From), RefereeSquare(m.To))
}

// Square converts a square of the 8×8 board.
func Square(s referee.Square) board.Square { return board.Square(s.Rank()*8 + s.File()) }

// RefereeSquare is the reverse of [Square].
func RefereeSquare(s board.Square) referee.Square { return referee.SquareAt(int(s%8), int(s/8)) }
