package referee

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/board"
)

// Move is one side's whole turn. It takes a piece from one square to another, or passes; in some
// variations it takes a piece off the board, or also drops one. Moves compare with ==, capture mark
// included; those that a [Game] or a [Position] returns carry their true mark.
type Move struct {
	from, to Square
	kind     moveKind
	drop     dropTarget
}

// dropTarget is a square's number plus 1, or 0 for no drop. One byte keeps a Move to the four fields
// that the compiler holds in registers.
type dropTarget uint8

type moveKind uint8

const (
	quiet moveKind = iota
	capture
	pass
	exit
)

// NewMove returns the move between two squares, without a capture mark.
func NewMove(from, to Square) Move { return Move{from: from, to: to} }

// Pass returns the move of a side that cannot move.
func Pass() Move { return Move{kind: pass} }

// Exit returns the move by which a piece leaves a game of [Gemma].
func Exit(from Square) Move { return Move{from: from, to: from, kind: exit} }

// WithDrop returns the turn of [Parachute] that makes this move, and then drops a piece on a square.
func (m Move) WithDrop(s Square) Move {
	m.drop = dropTarget(s.index + 1)
	return m
}

func (m Move) withoutDrop() Move { return Move{from: m.from, to: m.to, kind: m.kind} }

// ParseMove reads a move of the standard game on 8×8, as [Move.String] writes it. Package record
// reads the spellings that people use.
func ParseMove(s string) (Move, error) {
	m, ok := moveNamed(s)
	if _, off := m.squareOff(usualSize); !ok || off || m.drops() || m.IsExit() {
		return Move{}, fmt.Errorf("%.20q is not a move such as d1-b3, g4xg1 or pass", s)
	}
	return m, nil
}

// ParseAnyMove reads whatever [Move.String] writes, in any variation and on any size of board.
func ParseAnyMove(s string) (Move, error) {
	m, ok := moveNamed(s)
	if !ok {
		return Move{}, fmt.Errorf("%.20q is not a move such as d1-b3, j10xj12, pass, e8-out or b1-b3@e5", s)
	}
	return m, nil
}

func moveNamed(name string) (Move, bool) {
	name, target, drops := strings.Cut(name, "@")
	m, ok := stepNamed(name)
	if !drops {
		return m, ok
	}
	square, rest, isSquare := cutSquare(target)
	return m.WithDrop(square), ok && isSquare && rest == ""
}

// stepNamed reads the part of a turn that comes before any drop.
func stepNamed(name string) (Move, bool) {
	from, rest, ok := cutSquare(name)
	switch {
	case !ok || rest == "":
		return Pass(), name == "pass"
	case rest == "-out":
		return Exit(from), true
	}
	mark := rest[0]
	to, rest, ok := cutSquare(rest[1:])
	m := NewMove(from, to)
	if mark == 'x' {
		m.kind = capture
	}
	return m, ok && rest == "" && (mark == '-' || mark == 'x')
}

// From is where the piece starts. It means nothing for a pass.
func (m Move) From() Square { return m.from }

// To is where the piece lands. It means nothing for a pass, and equals From for an exit.
func (m Move) To() Square { return m.to }

// Drop returns the square on which the turn drops one of the opponent's pieces, if it does.
func (m Move) Drop() (Square, bool) { return m.dropSquare(), m.drops() }

func (m Move) drops() bool { return m.drop != 0 }

func (m Move) dropSquare() Square { return Square{board.Square(max(m.drop, 1) - 1)} }

// IsPass reports whether no piece moves.
func (m Move) IsPass() bool { return m.kind == pass }

// IsCapture reports whether the move is marked as taking a piece.
func (m Move) IsCapture() bool { return m.kind == capture }

// IsExit reports whether the piece leaves the game instead of moving.
func (m Move) IsExit() bool { return m.kind == exit }

// squareOff returns the first of the move's squares that a board of this size lacks.
func (m Move) squareOff(size int) (Square, bool) {
	for _, s := range [...]Square{m.from, m.to, m.dropSquare()} {
		if !s.fits(size) {
			return s, true
		}
	}
	return Square{}, false
}

// String writes "d1-b3", "g4xg1", "pass", "e8-out" or "b1-b3@e5".
func (m Move) String() string {
	name := make([]byte, 0, len("a10-a10@a10"))
	switch m.kind {
	case pass:
		name = append(name, "pass"...)
	case exit:
		name = append(m.from.appendName(name), "-out"...)
	case capture:
		name = m.to.appendName(append(m.from.appendName(name), 'x'))
	default:
		name = m.to.appendName(append(m.from.appendName(name), '-'))
	}
	if m.drops() {
		name = m.dropSquare().appendName(append(name, '@'))
	}
	return string(name)
}
