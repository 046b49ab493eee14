// Package board is the geometry of Lines of Action, shared by the referee and the engine: sets of
// squares, where a piece can move, and whether pieces are connected. [Bits] and [Position] are the
// fast path for 8×8, and [Set] serves every size. Generating moves allocates nothing.
package board

import "math/bits"

// Bits is a set of squares of the 8×8 board. Its lowest bit is a1, the next b1, the highest h8.
type Bits uint64

// The edges of the 8×8 board.
const (
	FileA Bits = 0x0101010101010101
	FileH      = FileA << 7
	Rank1 Bits = 0xff
	Rank8      = Rank1 << 56
)

// Bit returns the set of one square, which must be on the 8×8 board.
func (s Square) Bit() Bits { return 1 << (s & 63) }

// Has reports whether a square is in the set. It reads only the low six bits of its number.
func (b Bits) Has(s Square) bool { return b&s.Bit() != 0 }

// Count returns the number of squares.
func (b Bits) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square of a set that is not empty.
func (b Bits) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// WithoutFirst removes the lowest square.
func (b Bits) WithoutFirst() Bits { return b & (b - 1) }

// Spread adds every neighbouring square.
func (b Bits) Spread() Bits {
	b |= b&^FileH<<1 | b&^FileA>>1
	return b | b<<8 | b>>8
}

// FirstGroup returns the lowest square and all that are joined to it.
func (b Bits) FirstGroup() Bits {
	for group := b & -b; ; {
		grown := group.Spread() & b
		if grown == group {
			return group
		}
		group = grown
	}
}

// Connected reports whether the squares form one group. The empty set counts as connected.
func (b Bits) Connected() bool { return b.FirstGroup() == b }
