package account

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// Choice picks credentials. The zero value picks them all.
type Choice struct {
	ID       int
	Player   string
	Director bool
}

// List returns the chosen links, sessions and tokens that still work, oldest first.
func List(ctx context.Context, c *club.Club, choice Choice) ([]roster.Credential, error) {
	return club.Query(ctx, c, func(tx *store.Tx) ([]roster.Credential, error) { return choice.find(tx, c.Now()) })
}

// End makes the chosen credentials worthless, and returns them. It has the director's authority.
func End(ctx context.Context, c *club.Club, choice Choice) ([]roster.Credential, error) {
	return club.Change(ctx, c, func(tx *store.Tx) ([]roster.Credential, error) {
		chosen, err := choice.find(tx, c.Now())
		if err != nil {
			return nil, err
		}
		return chosen, end(tx, c.Now(), chosen)
	})
}

func (choice Choice) find(tx *store.Tx, now time.Time) ([]roster.Credential, error) {
	var p roster.Player
	found, err := tx.Credentials(now)
	if err == nil && choice.Player != "" {
		p, err = club.FindPlayer(tx, choice.Player)
	}
	if err != nil {
		return nil, err
	}
	found = slices.DeleteFunc(found, func(c roster.Credential) bool {
		return choice.ID != 0 && c.ID != choice.ID || choice.Director && !c.Director || p.Handle != "" && c.Player != p.Handle
	})
	if choice.ID != 0 && len(found) == 0 {
		return nil, errNoSuchCredential(choice.ID)
	}
	return found, nil
}

func errNoSuchCredential(id int) error {
	return problem.New("no link, session or token has the number %d", id).WithHint("it may have ended already")
}

// Credentials returns the visitor's own, oldest first.
func (v Visitor) Credentials(ctx context.Context, c *club.Club) ([]roster.Credential, error) {
	return club.Query(ctx, c, func(tx *store.Tx) ([]roster.Credential, error) { return v.credentials(tx, c.Now()) })
}

func (v Visitor) credentials(tx *store.Tx, now time.Time) ([]roster.Credential, error) {
	if !v.SignedIn() {
		return nil, nil
	}
	return tx.CredentialsOf(v.Handle, now)
}

// End ends one of the visitor's own credentials.
func (v Visitor) End(ctx context.Context, c *club.Club, id int) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		own, err := v.credentials(tx, c.Now())
		if err != nil {
			return err
		}
		if own = slices.DeleteFunc(own, func(c roster.Credential) bool { return c.ID != id }); len(own) == 0 {
			return errNoSuchCredential(id)
		}
		return end(tx, c.Now(), own)
	})
}

// SignOut ends the credential that the visitor has shown, if any.
func (v Visitor) SignOut(ctx context.Context, c *club.Club) error {
	if !v.SignedIn() {
		return nil
	}
	return c.Write(ctx, func(tx *store.Tx) error { return end(tx, c.Now(), []roster.Credential{v.credential}) })
}

// EndOthers ends all of the visitor's credentials but the one that they have shown.
func (v Visitor) EndOthers(ctx context.Context, c *club.Club) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		own, err := v.credentials(tx, c.Now())
		if err != nil {
			return err
		}
		return end(tx, c.Now(), slices.DeleteFunc(own, func(c roster.Credential) bool { return c.ID == v.credential.ID }))
	})
}

// end also signals each, so that the door closes the streams that were opened with it.
func end(tx *store.Tx, now time.Time, credentials []roster.Credential) (err error) {
	for _, c := range credentials {
		err = errors.Join(err, tx.DeleteCredential(c.ID))
		if c.Kind != roster.Link {
			err = errors.Join(err, tx.Log(journal.Event{At: now, By: journal.Desk, Kind: journal.SignOut, Player: c.Player}))
		}
	}
	return err
}
