package club

import (
	"context"

	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// Programs returns what moves for each player who is no person. A command may hold a secret, so no
// door shows one.
func (c *Club) Programs(ctx context.Context) (roster.Programs, error) {
	return Query(ctx, c, (*store.Tx).Programs)
}
