package members

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// Subscribe has the club's news sent to an address that a door has proved. It need be no member's.
func Subscribe(ctx context.Context, c *club.Club, address string) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		switch subscribed, err := tx.IsSubscribed(address); {
		case err != nil:
			return err
		case subscribed:
			return problem.New("you get the club's news already").WithCode(play.CodeNothingNew)
		}
		return tx.AddSubscriber(address, strings.ToLower(rand.Text()), c.Now())
	})
}

// IsSubscribed reports whether an address gets the club's news.
func IsSubscribed(ctx context.Context, c *club.Club, address string) (bool, error) {
	return club.Query(ctx, c, func(tx *store.Tx) (bool, error) { return tx.IsSubscribed(address) })
}

// Unsubscribe stops the news to an address. It does not tell whether there was any.
func Unsubscribe(ctx context.Context, c *club.Club, address string) error {
	return c.Write(ctx, func(tx *store.Tx) error { return tx.DeleteSubscriber(address, "") })
}

// UnsubscribeByToken is Unsubscribe for the link that each letter of news carries.
func UnsubscribeByToken(ctx context.Context, c *club.Club, token string) error {
	return c.Write(ctx, func(tx *store.Tx) error { return tx.DeleteSubscriber("", token) })
}
