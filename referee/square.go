package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/loatour/loatour/internal/board"
)

// The standard game can be played on a board of any size from MinSize to MaxSize.
const (
	MinSize = board.MinSize
	MaxSize = board.MaxSize

	usualSize = 8
)

// Square is a place on the board, and is the same on boards of every size. Squares compare with ==;
// the zero Square is a1.
type Square struct{ index board.Square }

// SquareAt returns the square of the 8×8 board on a file and rank, both counted from 0. It panics
// off that board. [Position.Square] serves the other sizes.
func SquareAt(file, rank int) Square { return squareOn(usualSize, file, rank) }

func squareOn(size, file, rank int) Square {
	if !board.Fits(size, file, rank) {
		panic(fmt.Sprintf("referee: no square has file %d and rank %d", file, rank))
	}
	return Square{board.SquareAt(file, rank)}
}

// ParseSquare reads the name of a square of the 8×8 board, such as "b1".
func ParseSquare(name string) (Square, error) {
	s, rest, ok := cutSquare(name)
	if !ok || rest != "" || !s.fits(usualSize) {
		return Square{}, fmt.Errorf("%.20q is not a square: they run from a1 to h8", name)
	}
	return s, nil
}

// cutSquare reads the square of any board that text starts with.
func cutSquare(text string) (s Square, rest string, ok bool) {
	if len(text) < 2 {
		return Square{}, text, false
	}
	file, rank, rest := int(text[0]-'a'), int(text[1]-'0'), text[2:]
	if rank == 1 && rest != "" && rest[0]-'0' <= 9 {
		rank, rest = 10+int(rest[0]-'0'), rest[1:]
	}
	if text[1] > '9' || !board.Fits(MaxSize, file, rank-1) {
		return Square{}, text, false
	}
	return Square{board.SquareAt(file, rank-1)}, rest, true
}

// File counts from 0 for file a.
func (s Square) File() int { return s.index.File() }

// Rank counts from 0 for rank 1.
func (s Square) Rank() int { return s.index.Rank() }

func (s Square) String() string { return string(s.appendName(make([]byte, 0, len("a10")))) }

func (s Square) appendName(dst []byte) []byte {
	return strconv.AppendInt(append(dst, byte('a'+s.File())), int64(s.Rank()+1), 10)
}

func (s Square) fits(size int) bool { return board.Fits(size, s.File(), s.Rank()) }

func (s Square) set() board.Set { return s.index.Set() }

func (s Square) in(set board.Set) bool { return set.Has(s.index) }

// squaresOf lists a set rank by rank, from a1.
func squaresOf(set board.Set) []Square {
	var squares []Square
	for index := range set.All() {
		squares = append(squares, Square{index})
	}
	slices.SortFunc(squares, func(a, b Square) int { return cmp.Or(a.Rank()-b.Rank(), a.File()-b.File()) })
	return squares
}
