package games

import (
	"context"
	"errors"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// Rematch asks for a friendly on a finished game's terms with the colours changed, or accepts if the
// opponent has asked. The computer accepts at once. Asking again changes nothing. It returns the old game.
func (p Player) Rematch(ctx context.Context, id int) (*play.Game, error) {
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Game, error) {
		g, err := club.FindGame(tx, id)
		if err != nil {
			return nil, err
		}
		if err := g.CheckPlayer(p.act); err != nil {
			return nil, err
		}
		if g.Open() {
			return nil, problem.New("game %d is not over yet", id).WithCode(play.CodeConflict)
		}
		switch asked, err := tx.Rematch(id); {
		case errors.Is(err, store.ErrNotFound):
		case err != nil:
			return nil, err
		case asked.IsOpen(p.club.Now()) && asked.IsFor(p.act.Player):
			_, err := p.accept(tx, asked)
			return g, err
		case asked.IsOpen(p.club.Now()), asked.State == play.Accepted:
			return g, nil
		}
		return g, p.askForRematch(tx, g)
	})
}

func (p Player) askForRematch(tx *store.Tx, g *play.Game) error {
	side, _ := g.Side(p.act.Player)
	c := &play.Challenge{To: g.Opponent(p.act.Player), Colour: new(side.Opponent()), Terms: g.Terms.AsFriendly(), RematchOf: g.ID}
	programs, err := tx.Programs()
	if err != nil {
		return err
	}
	program, isComputer := programs.Find("", c.To)
	if !isComputer {
		_, err := p.challenge(tx, c)
		return err
	}
	if _, _, err := p.meetComputer(tx, engine.Level(program.Level)); err != nil {
		return err
	}
	if _, err := p.invite(tx, c); err != nil {
		return err
	}
	_, err = As(p.club, c.To).accept(tx, c)
	return err
}
