package board

import "math/bits"

// EulerNumber returns the number of groups, less the number of holes that they enclose. It counts
// the patterns in every 2×2 window, those that overhang the edge too.
func (b Bits) EulerNumber() int {
	total := 0
	for below, rank := Bits(0), 0; rank <= 8; rank++ {
		above := b >> (8 * rank) & Rank1
		nw, ne, sw, se := above<<1, above, below<<1, below
		odd := nw ^ ne ^ sw ^ se
		three := odd & (nw&ne | sw&se)
		diagonal := nw&se&^(ne|sw) | ne&sw&^(nw|se)
		total += (odd &^ three).Count() - three.Count() - 2*diagonal.Count()
		below = above
	}
	return total / 4
}

// MaxWalk is the most squares that [Bits.Walkable] can judge. Each further one doubles its work.
const MaxWalk = 16

// Walkable reports whether a walk from neighbour to neighbour can visit each square exactly once.
func (b Bits) Walkable() bool {
	if !b.Connected() {
		return false
	}
	// The squares are numbered in order, and a group of them is a mask of those numbers.
	var touches [MaxWalk]uint16
	for i, rest := 0, b; rest != 0; i, rest = i+1, rest.WithoutFirst() {
		for near := rest.First().Bit().Spread() & b; near != 0; near = near.WithoutFirst() {
			touches[i] |= 1 << (b & (near.First().Bit() - 1)).Count()
		}
	}
	// ends holds, for each group, the squares on which a walk over just that group can end.
	ends := make([]uint16, 1<<b.Count())
	for group := 1; group < len(ends); group++ {
		for rest := uint16(group); rest != 0; rest &= rest - 1 {
			last := rest & -rest
			if before := uint16(group) &^ last; before == 0 || ends[before]&touches[bits.TrailingZeros16(last)] != 0 {
				ends[group] |= last
			}
		}
	}
	return b == 0 || ends[len(ends)-1] != 0
}
