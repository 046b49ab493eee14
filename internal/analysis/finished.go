package analysis

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/study"
)

// CodeUnfinished marks the refusal to analyse a game that has no result.
const CodeUnfinished = "unfinished"

// CheckFinished refuses a game that must not be analysed. Only an open game is ever hidden, so this
// covers those too.
func CheckFinished(g *play.Game) error {
	if !g.Outcome.Decided() {
		return problem.New("game %d has no result, and only finished games are analysed", g.ID).WithCode(CodeUnfinished)
	}
	return g.CheckWhole()
}

// Puzzles returns the club's collection, with the starters.
func Puzzles(ctx context.Context, c *club.Club) ([]study.Puzzle, error) {
	mined, err := club.Query(ctx, c, (*store.Tx).Puzzles)
	return study.Collect(mined), err
}
