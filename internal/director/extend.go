package director

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
)

// Extension is more time for open games: for the move that is due, both time banks and the end date.
type Extension struct {
	Game       int // 0 is all of the tournament's
	Tournament string
	Days       int
	Reason     string
}

// Extend gives games more time, and returns how many they are.
func (d *Director) Extend(ctx context.Context, e Extension) (games int, err error) {
	const most = 3650
	if e.Days < 1 || e.Days > most {
		return 0, problem.New("an extension is of 1 to %d days, not %d", most, e.Days)
	}
	err = d.eachOpenGame(ctx, e, func(w *work, event Event) error {
		if err := w.AddExtension(event.Game, e.Days, w.at); err != nil {
			return err
		}
		games, event.Action = games+1, ActionExtend
		return w.log(event, "%s", withReason("extended by "+text.Count(e.Days, "day"), e.Reason))
	})
	return games, err
}

// Unextend takes back the latest extension of games in which nobody has moved since, and so used
// the time. It returns how many they are.
func (d *Director) Unextend(ctx context.Context, e Extension) (games int, err error) {
	err = d.eachOpenGame(ctx, e, func(w *work, event Event) error {
		days, err := w.DeleteExtension(event.Game)
		if err != nil || days == 0 {
			return err
		}
		games, event.Action = games+1, ActionUnextend
		return w.log(event, "%s", withReason("took back the extension by "+text.Count(days, "day"), e.Reason))
	})
	if err == nil && games == 0 {
		err = problem.New("there is no extension to take back since the last move").WithHint("'loatour log' shows the extensions")
	}
	return games, err
}

// eachOpenGame calls fn, in one transaction, with an event about each game that e is for.
func (d *Director) eachOpenGame(ctx context.Context, e Extension, fn func(*work, Event) error) error {
	if e.Game != 0 {
		return d.withLive(ctx, e.Game, func(w *work, g *LiveGame) error {
			if !g.Open() {
				return problem.New("game %d is over", g.ID).WithHint("to undo a loss on time, first run 'loatour reopen %d --reason TEXT'", g.ID)
			}
			return fn(w, Event{Tournament: g.Tournament, Game: g.ID})
		})
	}
	return d.write(ctx, func(w *work) error {
		t, err := w.heading(e.Tournament)
		if err != nil {
			return err
		}
		open, err := w.Post().OpenGames(t.ID)
		if err != nil {
			return err
		}
		if len(open) == 0 || !t.Running() {
			return problem.New("%s has no open games", t.ID)
		}
		for _, g := range open {
			if err := fn(w, Event{Tournament: t.ID, Game: g.ID}); err != nil {
				return err
			}
		}
		return nil
	})
}
