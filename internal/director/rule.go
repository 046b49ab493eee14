package director

import (
	"context"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// Rule decides a game on an authority. Earlier rulings stay, superseded.
func (d *Director) Rule(ctx context.Context, id int, o tournament.Outcome, by tournament.Authority, reason string) (*play.Game, error) {
	return d.amend(ctx, id, reason, func(g *play.Game, a play.Act) error { return g.Rule(a, o, by) })
}

// Reopen withdraws the ruling that decides a game. Under the director's, a record may be waiting.
func (d *Director) Reopen(ctx context.Context, id int, reason string) (*play.Game, error) {
	return d.amend(ctx, id, reason, (*play.Game).Reopen)
}

// TakeBack cuts a game to its first plies.
func (d *Director) TakeBack(ctx context.Context, id, ply int, reason string) (*play.Game, error) {
	return d.amend(ctx, id, reason, func(g *play.Game, a play.Act) error { return g.TakeBack(a, ply) })
}

// Resolve settles a claim or a dispute in one player's favour. See [play.Game.Resolve].
func (d *Director) Resolve(ctx context.Context, id int, name, reason string) (resolved *play.Game, err error) {
	err = d.write(ctx, func(w *work) error {
		resolved, err = w.amend(id, func(g *play.Game, a play.Act) error {
			dir, err := club.Directory(w.Tx, g.Place.Tournament)
			if err != nil {
				return err
			}
			player, err := dir.One(name)
			if err != nil {
				return err
			}
			a.Player, a.Reason = player.Handle, reason
			return g.Resolve(a)
		})
		return err
	})
	return resolved, err
}

// amend applies an action to a game in a transaction, and returns the game as it then stands.
func (d *Director) amend(ctx context.Context, id int, reason string, action func(*play.Game, play.Act) error) (g *play.Game, err error) {
	err = d.write(ctx, func(w *work) error {
		g, err = w.amend(id, func(g *play.Game, _ play.Act) error { return action(g, w.act(reason)) })
		return err
	})
	return g, err
}

func (w *work) amend(id int, action func(*play.Game, play.Act) error) (*play.Game, error) {
	g, err := club.FindGame(w.Tx, id)
	if err != nil {
		return nil, err
	}
	if err := action(g, w.act("")); err != nil {
		return nil, err
	}
	return g, w.SaveGame(g)
}
