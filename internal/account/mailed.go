package account

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
)

// linkLimits bound the links that are asked for one address. As a link lasts an hour, whoever uses
// up another's hourly share has only sent them links that work.
var linkLimits = []struct {
	most   int
	within time.Duration
	name   string
}{{3, MailedLinkLife, "hour"}, {12, play.Day, "day"}}

// AskLink notes that a sign-in link is wanted at an address; the desk writes the letter. It never
// looks the address up, so neither its answer nor its time can tell whether that is a member's.
func AskLink(ctx context.Context, c *club.Club, address string) error {
	address, err := intake.Email(address)
	if err != nil {
		return problem.Wrap(err)
	}
	return c.Write(ctx, func(tx *store.Tx) error {
		for _, limit := range linkLimits {
			asked, err := tx.CountLinksAsked(address, c.Now().Add(-limit.within))
			if err != nil {
				return err
			}
			if asked >= limit.most {
				return problem.New("%d links have been asked for that address within the last %s", asked, limit.name).
					WithHint("use one of those, try again later, or ask the director for one").WithCode(games.CodeTooMany)
			}
		}
		return tx.Log(journal.Event{At: c.Now(), By: journal.Desk, Kind: journal.LinkAsked, Address: address})
	})
}

// GuestAt says whom a link to an address would let in, and whether it would let in anybody.
func (p Policy) GuestAt(ctx context.Context, c *club.Club, address string) (guest Guest, welcome bool, err error) {
	guest, err = club.Query(ctx, c, func(tx *store.Tx) (Guest, error) { return p.guestAt(tx, address) })
	return guest, p.welcomes(guest), err
}

// LinkFor returns the secret of a link that proves an address. It is for a letter that is about to
// go there, and must be stored nowhere.
func LinkFor(ctx context.Context, c *club.Club, address string) (secret string, err error) {
	return club.Change(ctx, c, func(tx *store.Tx) (string, error) {
		return issue(tx, roster.Credential{Kind: roster.Link, Address: address}, c.Now(), MailedLinkLife)
	})
}
