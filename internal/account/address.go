package account

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/members"
)

// freshFor is how long after signing in a visitor counts as having proved their address.
const freshFor = time.Hour

// MayMove reports whether the visitor can ask for a new address. A browser that was left signed in
// is not enough, or whoever found it could take the account for good.
func (v Visitor) MayMove(now time.Time) bool {
	return v.Handle != "" && (v.Email == "" || now.Sub(v.credential.Made) <= freshFor)
}

// AskNewAddress starts a change of address, which the member completes from the new one.
func (v Visitor) AskNewAddress(ctx context.Context, c *club.Club, address string) error {
	if !v.MayMove(c.Now()) {
		return problem.New("to change your address, first sign in again by a link to the old one")
	}
	address, err := intake.Email(address)
	if err != nil {
		return problem.Wrap(err)
	}
	return members.AskNewAddress(ctx, c, v.Handle, address)
}
