package review

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// Game judges each move of a game. It calls progress after each.
func (j *Judge) Game(ctx context.Context, g *referee.Game, progress func(done, total int)) (*study.Review, error) {
	moves := g.Moves()
	after, err := j.Position(ctx, g)
	if err != nil {
		return nil, err
	}
	review := &study.Review{Moves: make([]study.Move, len(moves))}
	if after.WinIn > 0 {
		review.Finish = study.Words(after.Line)
	}
	// Going backwards, each search starts with what is known of the positions that follow.
	for ply := range slices.Backward(moves) {
		before, err := j.after(ctx, g, moves[:ply])
		if err != nil {
			return nil, err
		}
		if review.Moves[ply], err = j.move(ctx, g, moves[:ply+1], before, after); err != nil {
			return nil, err
		}
		after = before
		progress(len(moves)-ply, len(moves))
	}
	review.Start = after.Estimate
	review.TurningPoint = turningPoint(review)
	return review, nil
}

// move judges the last of some moves, given the positions on either side of it.
func (j *Judge) move(ctx context.Context, g *referee.Game, moves []referee.Move, before, after Opinion) (study.Move, error) {
	ply := len(moves) - 1
	side, best := g.PositionAt(ply).Turn(), before.Line[0]
	judged := study.Move{Played: moves[ply].String(), After: after.Estimate}
	if best == moves[ply] || mark(side, before.Estimate, after.Estimate) == "" {
		return judged, nil
	}
	// The search after the move saw one ply further, so the rival gets the same look.
	if before.Result == "" {
		rival, err := j.after(ctx, g, append(slices.Clone(moves[:ply]), best))
		if err != nil {
			return judged, err
		}
		if rival.Chance(side) < before.Chance(side) {
			before = rival
		}
	}
	if judged.Mark = mark(side, before.Estimate, after.Estimate); judged.Mark != "" {
		judged.Better = best.String()
	}
	return judged, nil
}

// The shares of a point that a move must throw away to earn each mark.
const (
	inaccuracy = 0.08
	mistake    = 0.16
	blunder    = 0.30
)

// The lengths, in moves, of a win that a player can be expected to see, and to take at once.
const (
	visibleWin = 5
	plainWin   = 2
)

func mark(side referee.Side, before, after study.Estimate) study.Mark {
	won, stillWon := before.Result == referee.WinFor(side), after.Result == referee.WinFor(side)
	switch lost := before.Chance(side) - after.Chance(side); {
	case won && !stillWon && (before.WinIn <= visibleWin || lost >= inaccuracy):
		return study.MissedWin
	case lost >= blunder:
		return study.Blunder
	case lost >= mistake:
		return study.Mistake
	case lost >= inaccuracy, won && before.WinIn <= plainWin && after.WinIn >= before.WinIn:
		return study.Inaccuracy
	}
	return ""
}

// turningPoint returns the ply after which the side that ends ahead is clearly ahead throughout.
func turningPoint(r *study.Review) int {
	const clearLead = 0.7
	last := len(r.Moves)
	for _, side := range []referee.Side{referee.Black, referee.White} {
		ply := last
		for ply >= 0 && r.At(ply).Chance(side) >= clearLead {
			ply--
		}
		if ply < last {
			return ply + 1
		}
	}
	return 0
}
