package puzzle

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/loatour/loatour/referee"
)

// identify names a position under the rules that can change its answer. Its reflections and
// rotations, and the same with colours exchanged, get the same name. Published addresses are made
// of these names, so the method must never change.
func identify(p referee.Position, rules referee.Rules) string {
	var pictures []string
	for symmetry := range 8 {
		pictures = append(pictures, picture(p, symmetry))
	}
	sum := sha256.Sum256([]byte(slices.Min(pictures) + " " + string(rules.Simultaneous) + " " + string(rules.Blocked)))
	return hex.EncodeToString(sum[:5])
}

// picture writes a board as its side to move sees it. The bits of symmetry flip the files, flip the
// ranks, and exchange the two.
func picture(p referee.Position, symmetry int) string {
	var squares [64]byte
	for i := range squares {
		file, rank := i%8^7*(symmetry&1), i/8^7*(symmetry>>1&1)
		if symmetry&4 != 0 {
			file, rank = rank, file
		}
		switch side, occupied := p.At(referee.SquareAt(file, rank)); {
		case !occupied:
			squares[i] = '.'
		case side == p.Turn():
			squares[i] = 'x'
		default:
			squares[i] = 'o'
		}
	}
	return string(squares[:])
}
