package club

import (
	"context"

	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// PublicTournament returns a tournament as anybody may see it: with no address, and with aliases
// in place of the names behind them.
func (c *Club) PublicTournament(ctx context.Context, id string) (*tournament.Tournament, error) {
	return Query(ctx, c, func(tx *store.Tx) (*tournament.Tournament, error) {
		t, err := FindTournament(tx, id)
		if err != nil {
			return nil, err
		}
		players, err := tx.Players()
		if err != nil {
			return nil, err
		}
		return redact.New(append(roster.AsEntrants(players), t.Entrants...)).WithGames(t), nil
	})
}

// Mask returns what each member is called in public.
func (c *Club) Mask(ctx context.Context) (*redact.Mask, error) { return Query(ctx, c, FindMask) }

// FindMask is Mask within a use case's transaction.
func FindMask(tx *store.Tx) (*redact.Mask, error) {
	players, err := tx.Players()
	return redact.New(roster.AsEntrants(players)), err
}
