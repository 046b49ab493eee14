// Package computer plays for the club's programs. [Opponent] answers people move by move, through
// the use cases that any player has, and [Match] plays the games between programs. Both think
// outside any transaction, and store nothing if the game has changed meanwhile.
package computer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
)

// Opponent plays the programs' side in their games against people. It has nothing to say to them.
type Opponent struct {
	club *club.Club
	wake chan struct{}
}

// NewOpponent returns a club's computer.
func NewOpponent(c *club.Club) *Opponent { return &Opponent{club: c, wake: make(chan struct{}, 1)} }

// AnswerAll makes the moves that are due in the games without a live clock, and returns how many.
func (o *Opponent) AnswerAll(ctx context.Context) (int, error) {
	return o.answerWhere(ctx, func(g *play.Game) bool { return !g.Terms.Live() })
}

// Answer makes the moves that are due in one game, and returns how many.
func (o *Opponent) Answer(ctx context.Context, id int) (int, error) {
	return o.answerWhere(ctx, func(g *play.Game) bool { return g.ID == id })
}

// RunLive makes the moves of the live games until the context ends, one search at a time. It looks
// when it is woken, and every second. It outlasts any failure.
func (o *Opponent) RunLive(ctx context.Context, report func(error)) {
	seen := -1
	for ticks := time.Tick(time.Second); ; {
		revision, err := o.club.Revision(ctx)
		if err == nil && revision != seen {
			_, err = o.answerWhere(ctx, func(g *play.Game) bool { return g.Terms.Live() })
		}
		if err == nil {
			seen = revision
		} else if ctx.Err() == nil {
			report(err)
		}
		select {
		case <-ctx.Done():
			return
		case <-o.wake:
		case <-ticks:
		}
	}
}

// Wake tells RunLive that a game may have changed. It never waits.
func (o *Opponent) Wake() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

func (o *Opponent) answerWhere(ctx context.Context, wanted func(*play.Game) bool) (answers int, err error) {
	programs, err := o.club.Programs(ctx)
	if err != nil {
		return 0, err
	}
	var failures []error
	for _, p := range programs {
		open, err := o.club.GamesOf(ctx, p.Handle, true)
		if err != nil {
			return answers, err
		}
		for _, g := range open {
			if g.Place.Tournament != p.Tournament || programs.AreBoth(p.Tournament, g.Black, g.White) || !wanted(g) {
				continue
			}
			n, err := o.answerGame(ctx, p, g)
			if answers += n; err != nil {
				failures = append(failures, fmt.Errorf("the computer could not move in game %d: %w", g.ID, err))
			}
		}
	}
	return answers, errors.Join(failures...)
}

// answerGame goes on for as long as the program has the move, as it does after a forced pass or a
// conditional move.
func (o *Opponent) answerGame(ctx context.Context, p roster.Program, g *play.Game) (answers int, err error) {
	for ; ; answers++ {
		t := turn{club: o.club, program: p, game: g}
		if g, err = t.take(ctx); problem.Is(err) || err == nil && g == nil {
			return answers, nil // a refusal means that the game changed while the program thought
		} else if err != nil {
			return answers, err
		}
	}
}
