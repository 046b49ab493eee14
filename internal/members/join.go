package members

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Join makes a member of a newcomer whose address a door has proved, and lists them among those
// who want games. Somebody who is a member already is only listed.
func Join(ctx context.Context, c *club.Club, who roster.Player) (roster.Player, error) {
	if who.Handle != "" {
		return who, SetChallenges(ctx, c, who.Handle, true)
	}
	return director.New(c).ActingFor(journal.Player("")).AddPlayer(ctx, tournament.Entrant{Name: who.Name, Email: who.Email})
}

// SetChallenges lists a member among those who want games, or else turns their challenges off.
func SetChallenges(ctx context.Context, c *club.Club, handle string, wanted bool) error {
	wish, detail := roster.Refused, "takes no challenges"
	if wanted {
		wish, detail = roster.Listed, "wants games"
	}
	return c.Write(ctx, func(tx *store.Tx) error {
		p, err := club.FindPlayer(tx, handle)
		switch {
		case err != nil:
			return err
		case p.Challenges == wish && wanted:
			return problem.New("you are among the members who want games already, as %s", p.Handle).WithCode(play.CodeNothingNew)
		case p.Challenges == wish:
			return problem.New("your challenges are off already").WithCode(play.CodeNothingNew)
		}
		if err := tx.SetChallenges(p.Handle, wish); err != nil {
			return err
		}
		return tx.Log(journal.Event{At: c.Now(), By: journal.Player(p.Handle), Kind: journal.Wish, Player: p.Handle, Detail: detail})
	})
}
