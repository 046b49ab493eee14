package engine

import (
	"math"

	"github.com/loatour/loatour/internal/engine/network"
)

// Score is the worth of a position to the side to move. Zero is even, and 100 is an expectation of
// about 62%. A forced result outranks every estimate: see [Score.Plies].
type Score int

const (
	maxPly = 128 // the furthest that a search looks ahead

	won      = 30000 // the score of a game that is over; each ply before that costs one
	decided  = won - 2*maxPly
	infinite = won + 1
	draw     = 0

	mostEstimate = 8000
)

// Plies reports whether the search saw the game's end: n for a win in n plies, and -n for a loss.
// The search prunes, so there may be a shorter win, and only the solver's word is a proof.
func (s Score) Plies() (plies int, ok bool) {
	switch {
	case s >= decided:
		return int(won - s), true
	case s <= -decided:
		return int(-won - s), true
	}
	return 0, false
}

// Expectation is the share of a point that the side to move can expect, from 0 to 1.
func (s Score) Expectation() float64 {
	return 1 / (1 + math.Exp(-float64(s)/network.Unit))
}

func isDecided(score int) bool { return score >= decided || score <= -decided }

// later restates a score for a position so many plies earlier, from which the end is further away.
func later(score, plies int) int {
	switch {
	case score >= decided:
		return score - plies
	case score <= -decided:
		return score + plies
	}
	return score
}
