package director

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
)

// Extension is more time for open games: for the move that is due, both time banks and the end date.
type Extension struct {
	Game       int // 0 is all of the tournament's
	Tournament string
	Days       int
	Reason     string
}

// Extend gives games more time, and returns how many they are.
func (d *Director) Extend(ctx context.Context, e Extension) (int, error) {
	return d.changeTime(ctx, e, func(g *play.Game, a play.Act) (bool, error) { return true, g.Extend(a, e.Days) })
}

// Unextend takes back the latest extension of the games in which nobody has moved since. It returns
// how many they are.
func (d *Director) Unextend(ctx context.Context, e Extension) (int, error) {
	games, err := d.changeTime(ctx, e, (*play.Game).Unextend)
	if err == nil && games == 0 {
		err = problem.New("there is no extension to take back since the last move").WithRemedy(remedy.Remedy{Do: remedy.ListExtensions})
	}
	return games, err
}

// changeTime applies an action to each game that e is for, and counts those that it changed.
func (d *Director) changeTime(ctx context.Context, e Extension, action func(*play.Game, play.Act) (bool, error)) (changed int, err error) {
	err = d.write(ctx, func(w *work) error {
		games, err := w.gamesToExtend(e)
		if err != nil {
			return err
		}
		for _, g := range games {
			did, err := action(g, w.act(e.Reason))
			if err != nil {
				return err
			}
			if did {
				changed++
			}
			if err := w.SaveGame(g); err != nil {
				return err
			}
		}
		return nil
	})
	return changed, err
}

func (w *work) gamesToExtend(e Extension) ([]*play.Game, error) {
	if e.Game != 0 {
		g, err := club.FindGame(w.Tx, e.Game)
		return []*play.Game{g}, err
	}
	t, err := w.heading(e.Tournament)
	if err != nil {
		return nil, err
	}
	open, err := club.FindOpenGames(w.Tx, t.ID)
	if err == nil && (len(open) == 0 || !t.Running()) {
		err = problem.New("%s has no open games", t.ID)
	}
	return open, err
}
