package referee

import "math/bits"

// bitboard is a set of squares, with a1 as its lowest bit.
type bitboard uint64

const (
	fileA bitboard = 0x0101010101010101
	fileH          = fileA << (size - 1)
)

func (s Square) bit() bitboard { return 1 << (s.index % (size * size)) }

func (b bitboard) has(s Square) bool { return b&s.bit() != 0 }

func (b bitboard) count() int { return bits.OnesCount64(uint64(b)) }

func (b bitboard) first() Square { return Square{uint8(bits.TrailingZeros64(uint64(b)))} }

func (b bitboard) withoutFirst() bitboard { return b & (b - 1) }

// spread adds every neighbouring square.
func (b bitboard) spread() bitboard {
	b |= b&^fileH<<1 | b&^fileA>>1
	return b | b<<size | b>>size
}

// connected reports whether the squares form one group.
func (b bitboard) connected() bool {
	for group := b &^ b.withoutFirst(); group != b; {
		grown := group.spread() & b
		if grown == group {
			return false
		}
		group = grown
	}
	return true
}

func (b bitboard) squares() []Square {
	var squares []Square
	for ; b != 0; b = b.withoutFirst() {
		squares = append(squares, b.first())
	}
	return squares
}
