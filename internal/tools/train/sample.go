package main

import (
	"math/bits"

	"github.com/loatour/loatour/internal/board"
)

// sample is a position with what the network should say of it.
type sample struct {
	Position board.Position
	Move     board.Move
	Worth    float32 // the expectation of the side to move
}

// isQuiet reports whether the search would ask the network about the position. It does not if
// either side could win at once.
func (s sample) isQuiet() bool {
	p := s.Position
	_, wins := p.WinningMove(board.LinksOf(p.Own), false)
	_, threatened := p.Passed().WinningMove(board.LinksOf(p.Enemy), false)
	return !wins && !threatened && !s.Move.IsPass()
}

const symmetries = 8

// reflected returns the same lesson under one of the board's symmetries.
func (s sample) reflected(symmetry int) sample {
	s.Position = board.Position{Own: reflect(s.Position.Own, symmetry), Enemy: reflect(s.Position.Enemy, symmetry)}
	s.Move = board.Move{From: reflect(s.Move.From.Bit(), symmetry).First(), To: reflect(s.Move.To.Bit(), symmetry).First()}
	return s
}

func reflect(set board.Bits, symmetry int) board.Bits {
	b := uint64(set)
	if symmetry&1 != 0 {
		b = bits.ReverseBytes64(b) // top to bottom
	}
	if symmetry&2 != 0 {
		b = bits.Reverse64(b) // a half turn
	}
	if symmetry&4 != 0 { // ranks for files, by exchanging ever smaller blocks
		b = exchange(b, 0x00000000f0f0f0f0, 28)
		b = exchange(b, 0x0000cccc0000cccc, 14)
		b = exchange(b, 0x00aa00aa00aa00aa, 7)
	}
	return board.Bits(b)
}

// exchange swaps the bits under a mask with those a distance above them.
func exchange(b, mask uint64, distance int) uint64 {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}
