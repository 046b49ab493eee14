package members

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// A change of address is proved from both ends: the member asks for it, and then answers at the new one.
const (
	addressChangeLife   = 7 * play.Day
	dailyAddressChanges = 3
)

// AskNewAddress notes that a member, whom a door has proved, wants to move. The desk writes to the
// new address. Nothing here tells whether that is another member's.
func AskNewAddress(ctx context.Context, c *club.Club, handle, address string) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		p, err := club.FindPlayer(tx, handle)
		if err != nil {
			return err
		}
		asked, err := tx.RecentEvents(c.Now().Add(-play.Day), p.Handle, journal.NewAddress)
		switch {
		case err != nil:
			return err
		case strings.EqualFold(p.Email, address):
			return problem.New("that is your address already").WithCode(play.CodeNothingNew)
		case len(asked) >= dailyAddressChanges:
			return problem.New("you have asked for a new address %d times today, which is the limit", len(asked))
		}
		return tx.Log(journal.Event{At: c.Now(), By: journal.Player(p.Handle), Kind: journal.NewAddress, Player: p.Handle, Address: address})
	})
}

// ConfirmNewAddress completes the change that a member asked for last, once a door has proved the new address.
func ConfirmNewAddress(ctx context.Context, c *club.Club, handle, address string) (roster.Player, error) {
	return club.Change(ctx, c, func(tx *store.Tx) (roster.Player, error) {
		p, err := club.FindPlayer(tx, handle)
		if err != nil {
			return p, err
		}
		if err := checkNewAddress(tx, c, p, address); err != nil {
			return p, err
		}
		old := p.Email
		p.Email = address
		if err := tx.SavePlayer(p); err != nil {
			return p, err
		}
		if err := tx.MoveSubscriber(old, address); err != nil {
			return p, err
		}
		return p, tx.Log(journal.Event{
			At: c.Now(), By: journal.Player(p.Handle), Kind: journal.Edit, Player: p.Handle, Address: old, Detail: "address " + old + " -> " + address,
		})
	})
}

func checkNewAddress(tx *store.Tx, c *club.Club, p roster.Player, address string) error {
	asked, err := tx.RecentEvents(c.Now().Add(-addressChangeLife), p.Handle, journal.NewAddress)
	if err != nil {
		return err
	}
	owner, err := tx.PlayerAt(address)
	switch {
	case err != nil:
		return err
	case len(asked) == 0 || !strings.EqualFold(asked[len(asked)-1].Address, address):
		return problem.New("that change of address is no longer asked for. Ask for it again from the old address")
	case owner.Handle != "":
		return problem.New("this address is that of the member %s already", owner.Handle)
	}
	return nil
}
