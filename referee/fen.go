package referee

import (
	"errors"
	"fmt"
	"strings"
)

// FEN calls the first mover, our Black, "L" and "w".
const (
	fenPieces = "Ll"
	fenTurns  = "wb"
)

// ParseFEN reads a position as [Position.FEN] writes it. Fields after the side to move are
// optional, and ignored.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return Position{}, errors.New("the FEN is empty")
	}
	if n := strings.Count(fields[0], "/") + 1; n != size {
		return Position{}, fmt.Errorf("a FEN has 8 ranks with / between them, and this one has %d", n)
	}
	var sides [2]bitboard
	for i, row := range strings.Split(fields[0], "/") {
		if err := readRank(&sides, size-1-i, row); err != nil {
			return Position{}, err
		}
	}
	if len(fields) < 2 || len(fields[1]) != 1 || !strings.Contains(fenTurns, fields[1]) {
		return Position{}, errors.New("the FEN's board must be followed by w (Black, the first mover, is to move) or b (White is)")
	}
	return checkedPosition(sides, Side(strings.Index(fenTurns, fields[1])))
}

func readRank(sides *[2]bitboard, rank int, row string) error {
	file := 0
	for _, c := range row {
		switch side := strings.IndexRune(fenPieces, c); {
		case '1' <= c && c <= '9':
			file += int(c - '0')
		case side < 0:
			return fmt.Errorf("rank %d of the FEN has %q, but the pieces are L (Black) and l (White)", rank+1, c)
		default:
			if file < size {
				sides[side] |= SquareAt(file, rank).bit()
			}
			file++
		}
	}
	if file != size {
		return fmt.Errorf("rank %d of the FEN has %d squares, not 8", rank+1, file)
	}
	return nil
}

// FEN writes the position as PlayStrategy does: rank 8 first, L for Black and l for White, then
// w if Black is to move and b if White is. The move counters are always "0 1".
func (p Position) FEN() string {
	var fen []byte
	for rank := size - 1; rank >= 0; rank-- {
		for file := range size {
			side, occupied := p.At(SquareAt(file, rank))
			switch last := len(fen) - 1; {
			case occupied:
				fen = append(fen, fenPieces[side])
			case file > 0 && fen[last] < '8':
				fen[last]++
			default:
				fen = append(fen, '1')
			}
		}
		if rank > 0 {
			fen = append(fen, '/')
		}
	}
	return fmt.Sprintf("%s %c - - 0 1", fen, fenTurns[p.turn])
}
