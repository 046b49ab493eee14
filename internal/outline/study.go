package outline

import (
	"slices"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// Study is what the computer has found in a game. Read it through [Game.Studied].
type Study struct {
	Review       *study.Review  // nil if the game has not been analysed
	Adjudication []string       // the winning line on which it was ruled, from its last position
	Puzzles      []study.Puzzle // mined from it; another game may have the same one
}

// Studied returns what may be shown of the game's study: nothing while it has no result, as after
// it is reopened, and nothing that was found in other moves than it has now.
func (g *Game) Studied() Study {
	same := func(m study.Move, played referee.Move) bool { return m.Played == played.String() }
	if !g.Outcome.Decided() || len(g.Moves) == 0 {
		return Study{}
	}
	if g.Review != nil && !slices.EqualFunc(g.Review.Moves, g.Moves, same) {
		return Study{Adjudication: g.Adjudication}
	}
	return g.Study
}

// Puzzle is the little of a puzzle that the list of them needs.
type Puzzle struct {
	ID     string
	Grade  study.Grade
	Missed bool
}
