package director

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Heading is a tournament without its entrants and sections.
type Heading = store.Heading

// Tournaments lists the club's tournaments, oldest first.
func (d *Director) Tournaments(ctx context.Context) (headings []Heading, err error) {
	err = d.read(ctx, func(w *work) error {
		headings, err = w.Headings()
		return err
	})
	return headings, err
}

// Tournament returns a tournament with all its games.
func (d *Director) Tournament(ctx context.Context, id string) (t *tournament.Tournament, err error) {
	err = d.read(ctx, func(w *work) error {
		t, err = w.tournament(id)
		return err
	})
	return t, err
}

// Entrants returns a tournament's entrants in order of entry.
func (d *Director) Entrants(ctx context.Context, id string) (entrants []tournament.Entrant, err error) {
	err = d.read(ctx, func(w *work) error {
		t, err := w.heading(id)
		if err == nil {
			entrants, err = w.Entrants(t.ID)
		}
		return err
	})
	return entrants, err
}

// Archive returns every tournament with all its games, oldest first.
func (d *Director) Archive(ctx context.Context) (all []*tournament.Tournament, err error) {
	err = d.read(ctx, func(w *work) error {
		all, err = w.archive()
		return err
	})
	return all, err
}

func (w *work) archive() ([]*tournament.Tournament, error) {
	headings, err := w.Headings()
	if err != nil {
		return nil, err
	}
	all := make([]*tournament.Tournament, len(headings))
	for i := range headings {
		all[i] = &headings[i].Tournament
		if err := w.Load(all[i]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// heading finds a tournament, and leaves its entrants and sections unread.
func (w *work) heading(id string) (*tournament.Tournament, error) {
	headings, err := w.Headings()
	if err != nil {
		return nil, err
	}
	if len(headings) == 0 {
		return nil, problem.New("there is no tournament yet").WithCode(codeNoTournament).
			WithHint("start one with 'loatour init FILE.yaml'")
	}
	var ids, running []string
	for i, h := range headings {
		if strings.EqualFold(h.ID, id) {
			return &headings[i].Tournament, nil
		}
		ids = append(ids, h.ID)
		if h.Running() {
			running = append(running, h.ID)
		}
	}
	switch {
	case id != "":
		return nil, problem.New("there is no tournament %q", id).WithCode(codeNoTournament).
			WithHint("choose from %s", text.List(ids, "or"))
	case len(running) > 1:
		return nil, problem.New("%d tournaments are running: %s", len(running), text.List(running, "and")).
			WithCode(codeNoTournament).WithHint("say which with -t, as in -t %s", running[0])
	case len(running) == 1:
		return &headings[slices.Index(ids, running[0])].Tournament, nil
	}
	return &headings[len(headings)-1].Tournament, nil
}

func (w *work) tournament(id string) (*tournament.Tournament, error) {
	t, err := w.heading(id)
	if err != nil {
		return nil, err
	}
	return t, w.Load(t)
}

// change runs fn, in a transaction, on a tournament that is still running.
func (d *Director) change(ctx context.Context, id string, fn func(*work, *tournament.Tournament) error) error {
	return d.write(ctx, func(w *work) error {
		t, err := w.tournament(id)
		if err != nil {
			return err
		}
		if !t.Running() {
			return problem.New("%s is finished", t.ID).
				WithHint("to go on with it, run 'loatour tournament reopen -t %s'", t.ID)
		}
		return fn(w, t)
	})
}

// Game is a game with the settings of its tournament.
type Game struct {
	store.Game
	Settings tournament.Settings
}

// Game returns a game by its number.
func (d *Director) Game(ctx context.Context, id int) (g *Game, err error) {
	err = d.read(ctx, func(w *work) error {
		g, err = w.game(id)
		return err
	})
	return g, err
}

func (w *work) game(id int) (*Game, error) {
	g, err := w.Game(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, problem.New("there is no game %d", id).WithCode(codeNoSuchGame).WithHint("'loatour games' lists them")
	}
	if err != nil {
		return nil, err
	}
	settings, err := w.Settings(g.Tournament)
	if err != nil {
		return nil, err
	}
	return &Game{Game: *g, Settings: settings}, nil
}
