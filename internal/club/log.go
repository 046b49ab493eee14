package club

import (
	"context"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
)

// Log returns entries of the log, oldest first.
func (c *Club) Log(ctx context.Context, f journal.Filter) ([]journal.Event, error) {
	return Query(ctx, c, func(tx *store.Tx) ([]journal.Event, error) { return tx.Events(f) })
}

// Revision returns a number that grows with every change and signal, whichever process makes it.
// It is the ID of the log's last entry.
func (c *Club) Revision(ctx context.Context) (int, error) {
	return Query(ctx, c, (*store.Tx).LastEvent)
}
