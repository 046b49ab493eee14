package games

import (
	"context"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee/record"
)

// Report takes the player's record of a game, if the referee accepts it. See [play.Game.Report].
func (p Player) Report(ctx context.Context, id int, rec *record.Record) (*play.Game, error) {
	return p.play(ctx, id, func(tx *store.Tx, g *play.Game, a play.Act) error {
		if err := g.CheckPlayer(a); err != nil {
			return err
		}
		judgement, err := rec.Judge(g.Terms.Rules)
		if err != nil {
			return err
		}
		if err := checkNames(tx, g, rec); err != nil {
			return err
		}
		return g.Report(a, judgement, rec.Source)
	})
}

// CheckNames refuses a record whose players are not a game's.
func CheckNames(ctx context.Context, c *club.Club, g *play.Game, rec *record.Record) error {
	return c.Read(ctx, func(tx *store.Tx) error { return checkNames(tx, g, rec) })
}

func checkNames(tx *store.Tx, g *play.Game, rec *record.Record) error {
	return roster.CheckNames(g, rec, func() (*roster.Directory, error) { return club.Directory(tx, g.Place.Tournament) })
}
