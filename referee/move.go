package referee

import "fmt"

// Move takes a piece from one square to another, or passes. Moves compare with ==, capture
// mark included; those that a [Game] or a [Position] returns carry their true mark.
type Move struct {
	from, to Square
	kind     moveKind
}

type moveKind uint8

const (
	quiet moveKind = iota
	capture
	pass
)

// NewMove returns the move between two squares, without a capture mark.
func NewMove(from, to Square) Move { return Move{from: from, to: to} }

// Pass returns the move of a side that cannot move.
func Pass() Move { return Move{kind: pass} }

// ParseMove reads what [Move.String] writes. Package record reads the spellings that people use.
func ParseMove(s string) (Move, error) {
	if len(s) == len("b1-b3") {
		from, fromOK := squareNamed(s[:2])
		to, toOK := squareNamed(s[3:])
		switch {
		case fromOK && toOK && s[2] == '-':
			return Move{from, to, quiet}, nil
		case fromOK && toOK && s[2] == 'x':
			return Move{from, to, capture}, nil
		}
	} else if s == "pass" {
		return Pass(), nil
	}
	return Move{}, fmt.Errorf("%.20q is not a move such as d1-b3, g4xg1 or pass", s)
}

// From is where the piece starts. It means nothing for a pass.
func (m Move) From() Square { return m.from }

// To is where the piece lands. It means nothing for a pass.
func (m Move) To() Square { return m.to }

// IsPass reports whether no piece moves.
func (m Move) IsPass() bool { return m.kind == pass }

// IsCapture reports whether the move is marked as taking a piece.
func (m Move) IsCapture() bool { return m.kind == capture }

// String writes "d1-b3", "g4xg1" or "pass".
func (m Move) String() string {
	mark := byte('-')
	switch m.kind {
	case pass:
		return "pass"
	case capture:
		mark = 'x'
	}
	var buf [len("b1-b3")]byte
	return string(m.to.appendName(append(m.from.appendName(buf[:0]), mark)))
}
