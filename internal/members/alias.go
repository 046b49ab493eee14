package members

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
)

// SetAlias has a member published under another name or, with none, under their own again.
func SetAlias(ctx context.Context, c *club.Club, handle, alias string) (err error) {
	if alias != "" {
		if alias, err = intake.Name(alias); err != nil {
			return problem.Wrap(err)
		}
	}
	return c.Atomically(ctx, func(c *club.Club) error {
		if err := checkAlias(ctx, c, handle, alias); err != nil {
			return err
		}
		_, err := director.New(c).ActingFor(journal.Player(handle)).EditPlayer(ctx, handle, director.Edit{Alias: &alias})
		return err
	})
}

// checkAlias keeps one member from passing for another. It compares only published names, or a
// refusal would tell of a name that an alias hides.
func checkAlias(ctx context.Context, c *club.Club, handle, alias string) error {
	if strings.Contains(alias, "@") {
		return problem.New("an alias is published, so it cannot hold an @ as an address does")
	}
	key := text.NameKey(alias)
	players, err := c.Players(ctx)
	for _, p := range players {
		taken := text.NameKey(p.PublicName()) == key || p.Alias == "" && text.NameKey(p.Name) == key
		if key != "" && taken && p.Handle != handle {
			return problem.New("another member goes by %q", alias)
		}
	}
	return err
}
