package analysis

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine/solver"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// VerifyRulings checks again every adjudication that decides a game, and returns the faults by game.
// A proof is checked by the referee. A draw for want of one is searched again, if this is the solver
// that made it: a better one finds no fault with the ruling by finding more.
func VerifyRulings(ctx context.Context, c *club.Club, progress func(done, total int)) (map[int]error, error) {
	games, err := club.Query(ctx, c, adjudicatedGames)
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	faults, done := map[int]error{}, 0
	err = inParallel(ctx, len(games), runtime.GOMAXPROCS(0), func(ctx context.Context, i int) error {
		fault := verifyRuling(ctx, games[i])
		mu.Lock()
		defer mu.Unlock()
		if fault != nil {
			faults[games[i].ID] = fmt.Errorf("adjudicated, but %w", fault)
		}
		done++
		progress(done, len(games))
		return ctx.Err()
	})
	return faults, err
}

// adjudicated is a game with the search that decided it.
type adjudicated struct {
	*play.Game
	search play.Adjudication
}

func adjudicatedGames(tx *store.Tx) (all []adjudicated, err error) {
	ids, err := tx.Adjudicated()
	if err != nil {
		return nil, err
	}
	games, err := tx.Games(ids)
	for _, g := range games {
		if g.Outcome.Reason != referee.ByAdjudication || g.Damage != nil {
			continue
		}
		j, err := tx.Adjudication(g.ID)
		if errors.Is(err, store.ErrNotFound) {
			continue // the record of an event that was run elsewhere said so
		}
		if err != nil {
			return nil, err
		}
		all = append(all, adjudicated{g, j})
	}
	return all, err
}

func verifyRuling(ctx context.Context, g adjudicated) error {
	j := g.search
	if j.Outcome() != g.Outcome {
		return fmt.Errorf("its search says that %s", j.Outcome().Describe(g.Black, g.White))
	}
	searched, err := referee.Replay(g.Board.PositionAt(0), g.Moves[:min(j.Plies, len(g.Moves))], g.Terms.Rules)
	switch {
	case err != nil:
		return err
	case j.Result != referee.Unfinished:
		return checkProof(searched, j)
	case j.Edition != solver.Edition():
		return nil
	}
	again, err := search(ctx, searched, j.Nodes, nil)
	if err == nil && again.Outcome() != g.Outcome {
		return fmt.Errorf("the same search now says that %s", again.Outcome().Describe(g.Black, g.White))
	}
	return err
}
