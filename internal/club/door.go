package club

import (
	"context"

	"github.com/loatour/loatour/internal/store"
)

// DoorAddress returns where the web door was last open, with a slash at the end, or "" if it never was.
func (c *Club) DoorAddress(ctx context.Context) (string, error) {
	return Query(ctx, c, func(tx *store.Tx) (string, error) {
		address, _, err := tx.Door()
		return address, err
	})
}
