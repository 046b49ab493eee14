package matching

import (
	"iter"
	"math/bits"
	"slices"
)

// None stands for no vertex.
const None = -1

const wordSize = 64

// Set is a set of vertices. Sets that are combined must come from the same graph.
type Set []uint64

func newSet(size int) Set { return make(Set, (size+wordSize-1)/wordSize) }

// Has reports whether v is a member.
func (s Set) Has(v int) bool { return s[uint(v)/wordSize]>>(uint(v)%wordSize)&1 != 0 }

// Add makes v a member.
func (s Set) Add(v int) { s[uint(v)/wordSize] |= 1 << (uint(v) % wordSize) }

// Remove takes v out.
func (s Set) Remove(v int) { s[uint(v)/wordSize] &^= 1 << (uint(v) % wordSize) }

// All yields the members in ascending order. The member just yielded may be removed.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*wordSize + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s Set) clone() Set { return slices.Clone(s) }

// firstIn returns the lowest member that is also in t, or None.
func (s Set) firstIn(t Set) int {
	for i, word := range s {
		if word &= t[i]; word != 0 {
			return i*wordSize + bits.TrailingZeros64(word)
		}
	}
	return None
}

func (s Set) first() int { return s.firstIn(s) }

// assign makes s a copy of t. Like the three methods below, it returns s.
func (s Set) assign(t Set) Set {
	copy(s, t)
	return s
}

func (s Set) unite(t Set) Set {
	for i, word := range t {
		s[i] |= word
	}
	return s
}

func (s Set) intersect(t Set) Set {
	for i, word := range t {
		s[i] &= word
	}
	return s
}

func (s Set) subtract(t Set) Set {
	for i, word := range t {
		s[i] &^= word
	}
	return s
}
