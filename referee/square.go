package referee

import "fmt"

// size is the number of files and of ranks.
const size = 8

// Square is a place on the board. Squares compare with ==; the zero Square is a1.
type Square struct{ index uint8 }

// SquareAt returns the square on a file and rank, both counted from 0. It panics off the board.
func SquareAt(file, rank int) Square {
	if !onBoard(file, rank) {
		panic(fmt.Sprintf("referee: no square has file %d and rank %d", file, rank))
	}
	return Square{uint8(rank*size + file)}
}

// ParseSquare reads a square's name, such as "b1".
func ParseSquare(name string) (Square, error) {
	s, ok := squareNamed(name)
	if !ok {
		return Square{}, fmt.Errorf("%.20q is not a square: they run from a1 to h8", name)
	}
	return s, nil
}

func squareNamed(name string) (Square, bool) {
	if len(name) != 2 {
		return Square{}, false
	}
	file, rank := name[0]-'a', name[1]-'1'
	return Square{rank*size + file}, file < size && rank < size
}

// File counts from 0 for file a.
func (s Square) File() int { return int(s.index % size) }

// Rank counts from 0 for rank 1.
func (s Square) Rank() int { return int(s.index / size) }

func (s Square) String() string { return string(s.appendName(nil)) }

func (s Square) appendName(dst []byte) []byte {
	return append(dst, 'a'+s.index%size, '1'+s.index/size)
}

func onBoard(file, rank int) bool { return 0 <= file && file < size && 0 <= rank && rank < size }
