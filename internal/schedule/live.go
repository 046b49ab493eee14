package schedule

import (
	"context"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// Live play cannot wait for a pass, which may wait for a mail server. So the web door calls these.

// runsLive reports whether each of a tournament's rounds starts when the last one ends.
func (d Doors) runsLive(s *tournament.Settings) bool { return d.Web && play.TermsIn(s, 0).Live() }

// KeepLiveEvents pairs and starts the rounds that are due in the live tournaments.
func (k Keeper) KeepLiveEvents(ctx context.Context) error {
	return k.inPass(ctx, func(p *pass) error {
		active, err := p.activeTournaments()
		if err != nil {
			return err
		}
		for _, s := range active {
			if !p.runsLive(s) {
				continue
			}
			if err := p.keepCalendar(ctx, s, p.now); err != nil {
				return err
			}
			if _, err := p.startGames(s); err != nil {
				return err
			}
		}
		return nil
	})
}

// KeepLiveGame starts a live friendly that was waiting for the web door, or ends a game whose time
// is up. It returns the game if that changed it, or else nil.
func (k Keeper) KeepLiveGame(ctx context.Context, id int) (changed *play.Game, err error) {
	err = k.inPass(ctx, func(p *pass) error {
		found, err := p.tx.Games([]int{id})
		if err != nil || len(found) == 0 {
			return err
		}
		g := found[0]
		if g.Friendly() {
			g.Begin(p.now)
		}
		if g.Enforce(p.now); len(g.Changes) > 0 {
			changed = g
		}
		return p.tx.SaveGame(g)
	})
	return changed, err
}
