// Package analysis puts the computer to work on a club's games: it adjudicates unfinished ones, and
// keeps the reviews and puzzles of finished ones. Every search runs outside any transaction, and its
// result is dropped if the game has changed meanwhile.
package analysis

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/internal/analysis/review"
	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// AdjudicationNodes is the budget of a search at the end date, and the director's by default.
const AdjudicationNodes = 10_000_000

// UnprovedError reports that a search proved nothing, with the engine's opinion instead.
type UnprovedError struct {
	Game    *play.Game
	Nodes   int64
	Opinion review.Opinion
}

func (e *UnprovedError) Error() string {
	return fmt.Sprintf("game %d is unchanged: nothing was proved in %s", e.Game.ID, text.Count(int(e.Nodes), "position"))
}

// Adjudicate gives an unfinished game the result that the solver can prove, on the director's
// authority. Without a proof it changes nothing, and returns an [*UnprovedError].
func Adjudicate(ctx context.Context, c *club.Club, id int, nodes int64, progress func(nodes int64)) (*play.Game, error) {
	g, err := c.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := g.CheckAdjudicable(); err != nil {
		return nil, err
	}
	found, err := search(ctx, g.Board, nodes, progress)
	if err != nil {
		return nil, err
	}
	if found.Result != referee.Unfinished {
		return rule(ctx, c, journal.Director, g, found)
	}
	opinion, err := review.NewJudge(g.Terms.Rules, 10*review.DefaultNodes).Estimate(ctx, g.Board)
	if err != nil {
		return nil, err
	}
	return nil, &UnprovedError{g, nodes, opinion}
}

// AdjudicateAtEnd decides games that their end date has left unfinished: a proved win wins, and any
// other is drawn. It passes over a game that has changed since it was read.
func AdjudicateAtEnd(ctx context.Context, c *club.Club, games []*play.Game) error {
	found := make([]play.Adjudication, len(games))
	err := inParallel(ctx, len(games), background.Workers(), func(ctx context.Context, i int) (err error) {
		nodes := int64(AdjudicationNodes)
		if len(games[i].Moves) == 0 && games[i].Start == "" {
			nodes = 1 // no budget solves a whole game
		}
		found[i], err = search(ctx, games[i].Board, nodes, nil)
		return err
	})
	if err != nil {
		return err
	}
	for i, g := range games {
		if _, err := rule(ctx, c, journal.Desk, g, found[i]); err != nil && !problem.Is(err) {
			return err
		}
	}
	return nil
}

func rule(ctx context.Context, c *club.Club, by journal.Actor, searched *play.Game, found play.Adjudication) (*play.Game, error) {
	return club.Change(ctx, c, func(tx *store.Tx) (*play.Game, error) {
		g, err := club.FindGame(tx, searched.ID)
		if err != nil {
			return nil, err
		}
		if !sameFacts(g, searched) {
			return nil, problem.New("game %d changed during the search", g.ID).WithCode(play.CodeOutdated).WithHint("try again")
		}
		if err := g.Adjudicate(play.Act{By: by, At: c.Now(), Reason: grounds(g, found)}, found); err != nil {
			return nil, err
		}
		return g, tx.SaveGame(g)
	})
}

// sameFacts reports whether what was found in one state of a game holds for another.
func sameFacts(a, b *play.Game) bool { return a.Version == b.Version && a.Terms.Rules == b.Terms.Rules }

// grounds words a ruling's reason, which the players' letters and the game's page repeat.
func grounds(g *play.Game, found play.Adjudication) string {
	switch found.Result {
	case referee.Unfinished:
		return "it was unfinished at the end date, and no win could be proved"
	case referee.Draw:
		return "the computer proved that neither side can force a win"
	}
	return "the computer proved a win against every defence. The winning line: " + study.Numbered(g.Board.PositionAt(0), found.Plies, study.Words(found.Line))
}

// inParallel calls do for each number below count, and stops at the first failure.
func inParallel(ctx context.Context, count, workers int, do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := range count {
		group.Go(func() error { return background.Do(func() error { return do(ctx, i) }) })
	}
	return group.Wait()
}
