package members

import (
	"context"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
)

// SetReceipts says whether a member gets a letter for each move of their own.
func SetReceipts(ctx context.Context, c *club.Club, handle string, on bool) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		p, err := club.FindPlayer(tx, handle)
		if err != nil {
			return err
		}
		if err := tx.SetReceipts(p.Handle, on); err != nil {
			return err
		}
		return tx.Log(journal.Event{At: c.Now(), By: journal.Player(p.Handle), Kind: journal.Preference, Player: p.Handle})
	})
}
