package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// Choices judges each legal move in the last position of a game, and returns the best first.
func (j *Judge) Choices(ctx context.Context, g *referee.Game, progress func(done, total int)) ([]study.Move, error) {
	if g.Verdict().Result != referee.Unfinished {
		return nil, nil
	}
	side, legal := g.Position().Turn(), g.Position().LegalMoves()
	var choices []study.Move
	for _, m := range legal {
		after, err := j.after(ctx, g, append(g.Moves(), m))
		if err != nil {
			return nil, err
		}
		choices = append(choices, study.Move{Played: m.String(), After: after.Estimate})
		progress(len(choices), len(legal))
	}
	slices.SortStableFunc(choices, func(a, b study.Move) int { return cmp.Compare(worth(b.After, side), worth(a.After, side)) })
	best := choices[0].After
	if best.Result == referee.WinFor(side) {
		best.WinIn++ // counting the move itself
	}
	for i := range choices {
		if choices[i].Mark = mark(side, best, choices[i].After); choices[i].Mark != "" {
			choices[i].Better = choices[0].Played
		}
	}
	return choices, nil
}

// worth ranks estimates for a side: a quick win above a slow one, and a slow loss above a quick one.
func worth(e study.Estimate, side referee.Side) float64 {
	switch haste := 1 / float64(e.WinIn+1); e.Result {
	case referee.WinFor(side):
		return 1 + haste
	case referee.WinFor(side.Opponent()):
		return -haste
	}
	return e.Chance(side)
}
