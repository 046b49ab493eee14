package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
)

// retell writes to a player about each game in progress of which they lack the latest news, as
// they do when they have a new address. With retry, letters that failed go again.
func (b *batch) retell(to roster.Player, retry bool) error {
	open, err := b.club.GamesOf(b.ctx, to.Handle, true)
	if err != nil || to.Email == "" {
		return err
	}
	for _, g := range open {
		drafted := b.byKey[draftKey{address: strings.ToLower(to.Email), game: g.ID}] != nil
		if drafted || g.Terms.Live() || g.Turn() == nil && g.Pending() == nil {
			continue
		}
		thread, err := b.office.Thread(g.ID, to.Handle)
		switch {
		case err != nil || knows(thread, g, to, retry):
		case slices.ContainsFunc(thread, func(l post.Letter) bool { return l.Kind == post.Notice }):
			b.tell(to, g.ID, "Our last letter about this game may not have reached you.")
		default:
			err = b.introduce(g, to)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// knows reports whether a player's latest letter about a game shows it as it stands.
func knows(thread []post.Letter, g *play.Game, p roster.Player, unlessFailed bool) bool {
	for _, l := range slices.Backward(thread) {
		if l.Kind != post.Unproven {
			return strings.EqualFold(l.Address, p.Email) && l.View.Version == g.Version && (!unlessFailed || l.Failed.IsZero())
		}
	}
	return false
}
