package board

// The sizes of board that can be played on.
const (
	MinSize = 6
	MaxSize = 12
)

// Square numbers a square. On the 8×8 board it is rank*8 + file, both counted from 0. The squares
// that only larger boards have come after those, so that a [Set] starts with a [Bits].
type Square uint8

const squareCount = MaxSize * MaxSize

var squares, coordinates = numberSquares()

type point struct{ file, rank int8 }

func numberSquares() (squares [MaxSize][MaxSize]Square, coordinates [squareCount]point) {
	outer := Square(64)
	for rank := range int8(MaxSize) {
		for file := range int8(MaxSize) {
			s := Square(rank*8 + file)
			if file >= 8 || rank >= 8 {
				s = outer
				outer++
			}
			squares[rank][file], coordinates[s] = s, point{file, rank}
		}
	}
	return squares, coordinates
}

// SquareAt returns the square on a file and rank, both counted from 0 and below [MaxSize].
func SquareAt(file, rank int) Square { return squares[rank][file] }

// Fits reports whether a board of the given size has such a file and rank.
func Fits(size, file, rank int) bool { return min(file, rank) >= 0 && max(file, rank) < size }

// File counts from 0 for file a.
func (s Square) File() int { return int(coordinates[s].file) }

// Rank counts from 0 for rank 1.
func (s Square) Rank() int { return int(coordinates[s].rank) }
