package network

import (
	"sync"

	"github.com/loatour/loatour/internal/board"
)

// A pattern is the whole content of one line, or the shape of one side. What stands on a line
// settles every move along it, so the patterns tell the network of mobility, walls and captures.
const (
	lineCount = 30 // the ranks, the files, and the diagonals of five squares or more

	// PatternsShown is the number of patterns in a position: its lines and two shapes.
	PatternsShown = lineCount + 2

	linePatternCount = 5*6561 + 2187 + 729 + 243
	patternCount     = linePatternCount + 2*shapeCount
)

// lineLengths has an entry for each kind of line: the ranks and files by their distance from the
// edge, then the diagonals. Lines of one kind are each other's reflections, and share patterns.
var lineLengths = [...]int{8, 8, 8, 8, 8, 7, 6, 5}

// lineSums holds a pattern's number for each line. It counts in base 3, a digit for each square:
// 1 for a piece of the viewer, and 2 for an enemy.
type lineSums [lineCount]uint16

// digit is the place of a square in one of its lines.
type digit struct{ line, worth uint16 }

var emptyLines, digits = numberLines()

func numberLines() (empty lineSums, digits [64][]digit) {
	line, first := uint16(0), uint16(0)
	for kind, length := range lineLengths {
		for _, l := range linesOfKind(kind) {
			for i := range length {
				square := l.start + i*l.step
				digits[square] = append(digits[square], digit{line, powerOf3(i)})
			}
			empty[line] = first
			line++
		}
		first += powerOf3(length)
	}
	return empty, digits
}

type course struct{ start, step int }

func linesOfKind(kind int) []course {
	switch n := kind % 4; {
	case kind < 4:
		return []course{{8 * n, 1}, {8 * (7 - n), 1}, {n, 8}, {7 - n, 8}}
	case n == 0:
		return []course{{0, 9}, {7, 7}}
	default:
		return []course{{n, 9}, {8 * n, 9}, {7 - n, 7}, {7 + 8*n, 7}}
	}
}

func powerOf3(n int) uint16 {
	power := uint16(1)
	for range n {
		power *= 3
	}
	return power
}

// patternOwners gives for each pattern the one whose weights it uses: a line and its reverse share.
var patternOwners = sync.OnceValue(func() []uint16 {
	owners := make([]uint16, 0, patternCount)
	for _, length := range lineLengths {
		first, reversed := uint16(len(owners)), make([]uint16, powerOf3(length))
		top := powerOf3(length - 1)
		for i := range uint16(len(reversed)) {
			reversed[i] = i%3*top + reversed[i/3]/3
			owners = append(owners, first+min(i, reversed[i]))
		}
	}
	for len(owners) < patternCount {
		owners = append(owners, uint16(len(owners)))
	}
	return owners
})

// Patterns returns the rows of [Weights.Patterns] that a position uses.
func Patterns(p board.Position) (rows [PatternsShown]uint16) {
	copy(rows[:], emptyLines[:])
	for owner, pieces := range [2]board.Bits{p.Own, p.Enemy} {
		for ; pieces != 0; pieces = pieces.WithoutFirst() {
			for _, d := range digits[pieces.First()] {
				rows[d.line] += d.worth * uint16(owner+1)
			}
		}
	}
	owners := patternOwners()
	for i, row := range rows[:lineCount] {
		rows[i] = owners[row]
	}
	rows[lineCount], rows[lineCount+1] = shapeRows(ShapeOf(p.Own), ShapeOf(p.Enemy))
	return rows
}
