package record

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// sketch is a board that is being set up square by square.
type sketch struct {
	size  int
	marks map[referee.Square]byte // FEN's
	turn  referee.Side
	phase string // FEN's third field
}

const fenPieces = "Ll"

// sketchOf copies a variation's start.
func sketchOf(start referee.Position) sketch {
	s := sketch{size: start.Size(), marks: map[referee.Square]byte{}, phase: strings.Fields(start.FEN())[2]}
	for _, side := range [...]referee.Side{referee.Black, referee.White} {
		for _, square := range start.Pieces(side) {
			if s.marks[square] = fenPieces[side]; start.ArmyAt(square).IsSecond() {
				s.marks[square] = "Mm"[side]
			}
		}
	}
	return s
}

// position hands the sketch to the referee as a FEN, so that one reader judges every set-up.
func (s sketch) position(rules referee.Rules) (referee.Position, error) {
	ranks := make([][]byte, s.size)
	for i := range ranks {
		ranks[i] = []byte(strings.Repeat("1", s.size))
	}
	for square, mark := range s.marks {
		if max(square.File(), square.Rank()) >= s.size {
			return referee.Position{}, fmt.Errorf("a piece is off the %d×%[1]d board", s.size)
		}
		ranks[s.size-1-square.Rank()][square.File()] = mark
	}
	layout := emptyRun().ReplaceAllStringFunc(string(bytes.Join(ranks, []byte("/"))), func(run string) string { return strconv.Itoa(len(run)) })
	return rules.ParseFEN(fmt.Sprintf("%s %c %s", layout, "wb"[s.turn], s.phase))
}

var emptyRun = text.Pattern(`1+`)

// withColoursExchanged gives each side of a start the other's pieces.
func withColoursExchanged(rules referee.Rules) referee.Position {
	const otherCase = 'a' - 'A'
	s := sketchOf(rules.Start())
	for square := range s.marks {
		s.marks[square] ^= otherCase
	}
	start, _ := s.position(rules) // as sound as the start itself
	return start
}
