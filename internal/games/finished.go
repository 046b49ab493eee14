package games

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// Finished returns the last few of the player's games that are over, newest first. It takes those of
// the running tournaments and the friendly ones.
func (p Player) Finished(ctx context.Context, most int) ([]*play.Game, error) {
	return club.Query(ctx, p.club, func(tx *store.Tx) ([]*play.Game, error) {
		all, err := tx.GamesOf(p.act.Player, false)
		if err != nil {
			return nil, err
		}
		open, err := tx.GamesOf(p.act.Player, true)
		if err != nil {
			return nil, err
		}
		over := slices.DeleteFunc(all, func(id int) bool { return slices.Contains(open, id) })
		slices.Sort(over)
		games, err := tx.Games(over[max(len(over)-most, 0):])
		slices.SortStableFunc(games, func(a, b *play.Game) int { return b.Updated.Compare(a.Updated) })
		return games, err
	})
}
