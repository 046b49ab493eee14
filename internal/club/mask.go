package club

import (
	"context"

	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// Mask returns what each member is called in public.
func (c *Club) Mask(ctx context.Context) (*redact.Mask, error) { return Query(ctx, c, FindMask) }

// FindMask is Mask within a use case's transaction.
func FindMask(tx *store.Tx) (*redact.Mask, error) {
	players, err := tx.Players()
	return redact.New(roster.AsEntrants(players)), err
}
