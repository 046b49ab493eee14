package analysis

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/analysis/puzzle"
	"github.com/loatour/loatour/internal/analysis/review"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/study"
)

// Effort says how closely games are studied.
type Effort struct {
	nodes   int64 // for each move
	puzzles puzzle.Effort
}

// Thorough looks at so many nodes for each move, and finds puzzles of every length.
func Thorough(nodes int64) Effort { return Effort{nodes, puzzle.Full} }

// Glance takes a few hundredths of a second for a game, and finds only the shorter puzzles.
func Glance() Effort { return Effort{400, puzzle.Effort{Plies: 5, Nodes: 1000}} }

// Tally counts the games that were analysed, and the puzzles in them.
type Tally struct{ Games, Puzzles int }

// batchSize is how many games are stored together. Each store makes a running club publish its site.
const batchSize = 8

// StoreAll analyses every finished game that lacks it, newest first. If it is interrupted, it keeps
// the games that were complete.
func StoreAll(ctx context.Context, c *club.Club, effort Effort, progress func(done, total int)) (total Tally, err error) {
	ids, err := club.Query(ctx, c, (*store.Tx).Unanalysed)
	if err != nil {
		return total, err
	}
	workers := runtime.GOMAXPROCS(0)
	for batch := range slices.Chunk(ids, max(batchSize, workers)) {
		progress(total.Games, len(ids))
		stored, err := storeBatch(ctx, c, batch, effort, workers)
		total = Tally{total.Games + stored.Games, total.Puzzles + stored.Puzzles}
		if err != nil {
			return total, err
		}
	}
	return total, nil
}

// KeepUp analyses games as they finish, one at a time, until ctx ends. It reports each batch that it
// stores, and each failure.
func KeepUp(ctx context.Context, c *club.Club, report func(Tally, error)) {
	const afterFailure = time.Minute
	k := keeper{club: c, revision: -1}
	for pause := time.Second; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		began := time.Now()
		batch, err := k.nextBatch(ctx)
		pause = max(time.Second, 20*time.Since(began)) // so that looking costs little in a large archive too
		var stored Tally
		if err == nil {
			stored, err = storeBatch(ctx, c, batch, Thorough(review.DefaultNodes), 1)
		}
		if err != nil {
			pause = afterFailure
		}
		if ctx.Err() == nil && (err != nil || stored.Games > 0) {
			report(stored, err)
		}
	}
}

// keeper chooses the games for KeepUp.
type keeper struct {
	club     *club.Club
	revision int   // at which backlog was read
	backlog  []int // less those that have been handed out since
}

func (k *keeper) nextBatch(ctx context.Context) ([]int, error) {
	revision, err := k.club.Revision(ctx)
	if err == nil && revision != k.revision {
		if k.backlog, err = club.Query(ctx, k.club, (*store.Tx).Unanalysed); err == nil {
			k.revision = revision
		}
	}
	batch := k.backlog[:min(batchSize, len(k.backlog))]
	k.backlog = k.backlog[len(batch):]
	return batch, err
}

// findings are what the study of one game found.
type findings struct {
	game    *play.Game
	review  *study.Review
	puzzles []study.Puzzle
}

func storeBatch(ctx context.Context, c *club.Club, ids []int, effort Effort, workers int) (Tally, error) {
	if len(ids) == 0 {
		return Tally{}, nil
	}
	games, err := club.Query(ctx, c, func(tx *store.Tx) ([]*play.Game, error) { return tx.Games(ids) })
	if err != nil {
		return Tally{}, err
	}
	games = slices.DeleteFunc(games, func(g *play.Game) bool { return CheckFinished(g) != nil })
	found := make([]findings, len(games))
	studyErr := inParallel(ctx, len(games), workers, func(ctx context.Context, i int) (err error) {
		found[i], err = studyGame(ctx, games[i], effort)
		return err
	})
	found = slices.DeleteFunc(found, func(f findings) bool { return f.game == nil })
	tally, err := club.Change(context.WithoutCancel(ctx), c, func(tx *store.Tx) (Tally, error) { return save(tx, found, c.Now()) })
	if err != nil {
		return Tally{}, err
	}
	return tally, studyErr
}

func studyGame(ctx context.Context, g *play.Game, effort Effort) (findings, error) {
	judged, err := review.NewJudge(g.Terms.Rules, effort.nodes).Game(ctx, g.Board, func(int, int) {})
	if err != nil {
		return findings{}, err
	}
	puzzles, err := puzzle.Mine(ctx, g.Board, judged, effort.puzzles)
	if err != nil {
		return findings{}, err
	}
	for i := range puzzles {
		puzzles[i].Game = g.ID
	}
	return findings{g, judged, puzzles}, nil
}

func save(tx *store.Tx, found []findings, now time.Time) (tally Tally, err error) {
	for _, f := range found {
		current, err := tx.Games([]int{f.game.ID})
		if err != nil {
			return tally, err
		}
		if len(current) == 0 || !sameFacts(current[0], f.game) || CheckFinished(current[0]) != nil {
			continue
		}
		if err := tx.SaveAnalysis(f.game.ID, f.review, f.puzzles); err != nil {
			return tally, err
		}
		event := journal.Event{At: now, By: journal.Desk, Kind: journal.Analysed, Tournament: f.game.Place.Tournament, Game: f.game.ID}
		if err := tx.Log(event); err != nil {
			return tally, err
		}
		tally = Tally{tally.Games + 1, tally.Puzzles + len(f.puzzles)}
	}
	return tally, nil
}
