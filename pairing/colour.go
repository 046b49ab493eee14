package pairing

import (
	"github.com/loatour/loatour/referee"
)

// strength is how much a player is due a side (article 1.7).
type strength uint8

const (
	indifferent strength = iota
	mild
	strong
	absolute
)

// preference is the side that a player should have next.
type preference struct {
	side     referee.Side
	strength strength
	deficit  int // games with the other side, less games with this one
}

// preferenceAfter is article 1.7.
func preferenceAfter(sides []referee.Side) preference {
	if len(sides) == 0 {
		return preference{}
	}
	last := sides[len(sides)-1]
	lead := surplus(sides, last)
	switch {
	case lead < -1:
		return preference{last, absolute, -lead}
	case lead > 1 || endsWithTwo(sides, last):
		return preference{last.Opponent(), absolute, lead}
	case lead == 1:
		return preference{last.Opponent(), strong, 1}
	case lead == -1:
		return preference{last, strong, 1}
	}
	return preference{last.Opponent(), mild, 0}
}

// surplus is the colour difference of article 1.6, counted for one side.
func surplus(sides []referee.Side, side referee.Side) int {
	lead := -len(sides)
	for _, s := range sides {
		if s == side {
			lead += 2
		}
	}
	return lead
}

func endsWithTwo(sides []referee.Side, side referee.Side) bool {
	n := len(sides)
	return n >= 2 && sides[n-1] == side && sides[n-2] == side
}

// clashes reports whether one of two preferences must go unmet.
func (a preference) clashes(b preference) bool {
	return a.side == b.side && a.strength != indifferent && b.strength != indifferent
}

// colourRule is the part of article 5.2 that decides a pair's colours.
type colourRule uint8

const (
	bothPreferences    colourRule = iota // 5.2.1
	strongerPreference                   // 5.2.2
	widerDifference                      // 5.2.2
	alternation                          // 5.2.3
	higherRank                           // 5.2.4
	initialColour                        // 5.2.5
)

// allocate returns the side that p takes against q, and the rule that says so (article 5.2).
func (f *field) allocate(p, q *player) (referee.Side, colourRule) {
	if byRank(p, q) > 0 {
		side, rule := f.allocate(q, p)
		return side.Opponent(), rule
	}
	// The preferences are worked out afresh: with two games a round they play no part in who meets
	// whom, but a player's colour in the first game should still alternate.
	mine, theirs := preferenceAfter(p.sides), preferenceAfter(q.sides)
	grant := func(toMe bool) referee.Side {
		if toMe {
			return mine.side
		}
		return theirs.side.Opponent()
	}
	switch {
	case mine.strength == indifferent && theirs.strength == indifferent:
		if p.number%2 == 1 {
			return f.topSeed, initialColour
		}
		return f.topSeed.Opponent(), initialColour
	case !mine.clashes(theirs):
		return grant(mine.strength != indifferent), bothPreferences
	case mine.strength != theirs.strength:
		return grant(mine.strength > theirs.strength), strongerPreference
	case mine.strength == absolute && abs(mine.deficit) != abs(theirs.deficit):
		return grant(abs(mine.deficit) > abs(theirs.deficit)), widerDifference
	}
	for i, j := len(p.sides)-1, len(q.sides)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if p.sides[i] != q.sides[j] {
			return q.sides[j], alternation
		}
	}
	return mine.side, higherRank
}

func abs(n int) int { return max(n, -n) }
