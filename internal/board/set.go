package board

import "iter"

// Set is a set of squares of any board. Sets compare with ==.
type Set struct{ low, middle, high Bits }

// Set widens a set of the 8×8 board.
func (b Bits) Set() Set { return Set{low: b} }

// Bits returns those of the squares that are on the 8×8 board.
func (s Set) Bits() Bits { return s.low }

// Set returns the set of one square.
func (s Square) Set() Set {
	// A shift by 64 or more gives 0, and so does one that has wrapped around.
	return Set{1 << s, 1 << (s - 64), 1 << (s - 128)}
}

// Union returns the squares that are in either set.
func (s Set) Union(t Set) Set { return Set{s.low | t.low, s.middle | t.middle, s.high | t.high} }

// Intersect returns the squares that are in both sets.
func (s Set) Intersect(t Set) Set { return Set{s.low & t.low, s.middle & t.middle, s.high & t.high} }

// Minus returns the squares that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.middle &^ t.middle, s.high &^ t.high} }

// IsEmpty reports whether there is no square.
func (s Set) IsEmpty() bool { return s.low|s.middle|s.high == 0 }

// Has reports whether a square is in the set.
func (s Set) Has(square Square) bool {
	switch {
	case square < 64:
		return s.low.Has(square)
	case square < 128:
		return s.middle.Has(square)
	}
	return s.high.Has(square)
}

// Count returns the number of squares.
func (s Set) Count() int { return s.low.Count() + s.middle.Count() + s.high.Count() }

// First returns the lowest square of a set that is not empty.
func (s Set) First() Square {
	switch {
	case s.low != 0:
		return s.low.First()
	case s.middle != 0:
		return 64 + s.middle.First()
	}
	return 128 + s.high.First()
}

// All yields the squares in the order of their numbers.
func (s Set) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for word, b := range [...]Bits{s.low, s.middle, s.high} {
			for ; b != 0; b = b.WithoutFirst() {
				if !yield(Square(word*64) + b.First()) {
					return
				}
			}
		}
	}
}

// Connected reports whether the squares form one group.
func (s Set) Connected() bool {
	if s.middle|s.high == 0 {
		return s.low.Connected()
	}
	frontier := s.First().Set()
	unreached := s.Minus(frontier)
	for !frontier.IsEmpty() {
		square := frontier.First()
		found := neighbours[square].Intersect(unreached)
		frontier, unreached = frontier.Minus(square.Set()).Union(found), unreached.Minus(found)
	}
	return unreached.IsEmpty()
}
