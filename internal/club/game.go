package club

import (
	"context"
	"errors"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// CodeNoSuchGame marks the failure to find the game that is meant.
const CodeNoSuchGame = "no-such-game"

// Game returns a game by its number. It holds secrets: a door shows its moves only to those whom
// [play.Game.VisibleTo] allows, and conditional moves only to their player.
func (c *Club) Game(ctx context.Context, id int) (*play.Game, error) {
	return Query(ctx, c, func(tx *store.Tx) (*play.Game, error) { return FindGame(tx, id) })
}

// FindGame is Game within a use case's transaction.
func FindGame(tx *store.Tx, id int) (*play.Game, error) {
	g, err := tx.Game(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, problem.New("there is no game %d", id).WithCode(CodeNoSuchGame).WithRemedy(remedy.Remedy{Do: remedy.ListGames})
	}
	return g, err
}

// Friendlies returns the games that are in no tournament, oldest first.
func (c *Club) Friendlies(ctx context.Context) ([]*play.Game, error) {
	return Query(ctx, c, (*store.Tx).Friendlies)
}

// GamesOf returns a player's open games, or all, in the running tournaments and in none.
func (c *Club) GamesOf(ctx context.Context, handle string, openOnly bool) ([]*play.Game, error) {
	return Query(ctx, c, func(tx *store.Tx) ([]*play.Game, error) { return FindGamesOf(tx, handle, openOnly) })
}

// FindGamesOf is GamesOf within a use case's transaction.
func FindGamesOf(tx *store.Tx, handle string, openOnly bool) ([]*play.Game, error) {
	ids, err := tx.GamesOf(handle, openOnly)
	if err != nil {
		return nil, err
	}
	return tx.Games(ids)
}

// OpenGames returns the games without a result of the tournament with exactly this ID.
func (c *Club) OpenGames(ctx context.Context, tournamentID string) ([]*play.Game, error) {
	return Query(ctx, c, func(tx *store.Tx) ([]*play.Game, error) { return FindOpenGames(tx, tournamentID) })
}

// FindOpenGames is OpenGames within a use case's transaction. With no ID, it finds the friendly ones.
func FindOpenGames(tx *store.Tx, tournamentID string) ([]*play.Game, error) {
	open, err := tx.OpenGames(tournamentID)
	if err != nil {
		return nil, err
	}
	ids := make([]int, len(open))
	for i, g := range open {
		ids[i] = g.ID
	}
	return tx.Games(ids)
}
