package schedule

import (
	"context"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// Adjudicate decides the games that [Keeper.Keep] has left to the solver at their end date. It
// searches for seconds, so a door calls it outside any transaction. If there were any, the door calls
// Keep again, to pair or finish whatever waited for them.
func (k Keeper) Adjudicate(ctx context.Context, upTo time.Time) (found bool, err error) {
	due, err := club.Query(ctx, k.club, func(tx *store.Tx) ([]*play.Game, error) {
		ids, err := tx.DueAlarms(upTo)
		if err != nil {
			return nil, err
		}
		return tx.Games(ids)
	})
	if err != nil {
		return false, err
	}
	due = slices.DeleteFunc(due, func(g *play.Game) bool { return !k.doors.canPlay(g.Terms) || !g.AwaitsAdjudication(upTo) })
	return len(due) > 0, analysis.AdjudicateAtEnd(ctx, k.club, due)
}
