package members

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// NamePartner lets an entrant choose a member of the club as their partner, until the games are
// paired. With no partner's handle, either of a pair ends it.
func NamePartner(ctx context.Context, c *club.Club, tournamentID, handle, partner string) error {
	return c.Atomically(ctx, func(c *club.Club) error {
		t, _, err := c.Sections(ctx, tournamentID)
		if err != nil {
			return err
		}
		own := slices.IndexFunc(t.Entrants, func(e tournament.Entrant) bool {
			return e.Handle == handle || partner == "" && e.Partner.Handle == handle
		})
		switch {
		case own < 0:
			return problem.New("only an entrant of %s can name a partner", t.Name)
		case t.Stage() > 0:
			return problem.New("the games of %s are paired, so only the director can change a partner", t.Name)
		}
		named, err := willingPartner(ctx, c, partner)
		if err == nil {
			_, err = director.New(c).ActingFor(journal.Player(handle)).SetPartner(ctx, t.ID, t.Entrants[own].Handle, named)
		}
		return err
	})
}

// willingPartner takes only a member, so that no player can make the club write to a stranger.
func willingPartner(ctx context.Context, c *club.Club, handle string) (tournament.Partner, error) {
	if handle == "" {
		return tournament.Partner{}, nil
	}
	p, err := c.Player(ctx, handle)
	if err == nil && (p.Handle == "" || p.Challenges == roster.Refused) {
		err = problem.New("%q is not the handle of a member who takes invitations", handle).WithHint("your partner must join the club first")
	}
	return tournament.Partner{Handle: p.Handle}, err
}
