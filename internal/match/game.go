// Package match plays games between programs, and says what their results are worth.
package match

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/loatour/loatour/referee"
)

// Player chooses the moves of one game.
type Player interface {
	// Move must return soon after its context ends.
	Move(ctx context.Context, g *referee.Game, clock Clock) (referee.Move, error)
	Close()
}

// Entrant starts a player for a game under some rules.
type Entrant func(ctx context.Context, rules referee.Rules) (Player, error)

// Clock is the time that each side has left, and what a move adds to it.
type Clock struct {
	Left      [2]time.Duration
	Increment time.Duration
}

// String words a clock at the start of a game.
func (c Clock) String() string {
	words := strings.Replace(c.Left[referee.Black].String(), "m0s", "m", 1) + " a side"
	if c.Increment > 0 {
		words += " and " + c.Increment.String() + " a move"
	}
	return words
}

// Outcome is how a game ended.
type Outcome struct {
	referee.Verdict
	Fault error            // what the loser did, if it lost on time or by forfeit
	Spent [2]time.Duration // by each side
}

// StartLimit is the time that a program has to get ready, before its clock starts.
const StartLimit = 10 * time.Second

// ErrOutOfTime is the fault of a player that overran its clock.
var ErrOutOfTime = errors.New("it ran out of time")

var errNotReady = fmt.Errorf("it was not ready within %v", StartLimit)

func (start Entrant) promptly(ctx context.Context, rules referee.Rules) (Player, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, StartLimit, errNotReady)
	defer cancel()
	return start(ctx, rules)
}

// Ask starts a player for a single move of a game, which it leaves as it is. The move is legal.
func Ask(ctx context.Context, e Entrant, g *referee.Game, clock Clock) (referee.Move, error) {
	player, err := e.promptly(ctx, g.Rules())
	if err != nil {
		return referee.Move{}, err
	}
	defer player.Close()
	trial, err := referee.Replay(g.PositionAt(0), g.Moves(), g.Rules())
	if err != nil {
		return referee.Move{}, err
	}
	t := table{game: trial, players: [2]Player{player, player}, clock: clock}
	if err := t.move(ctx); err != nil {
		return referee.Move{}, err
	}
	return trial.Moves()[len(g.Moves())], nil
}

// Play plays a game on to its end. A side loses if it cannot start, fails, overruns its time or
// breaks a rule; repetition is claimed at once. The only error is the end of the context.
func Play(ctx context.Context, g *referee.Game, entrants [2]Entrant, clock Clock) (Outcome, error) {
	t := table{game: g, clock: clock}
	var faults [2]error
	for side, e := range entrants {
		if t.players[side], faults[side] = e.promptly(ctx, g.Rules()); faults[side] == nil {
			defer t.players[side].Close()
		}
	}
	switch black, white := faults[referee.Black], faults[referee.White]; {
	case black != nil && white != nil:
		t.end(referee.BothLose, referee.ByForfeit, fmt.Errorf("as Black, %w; as White, %w", black, white))
	case black != nil:
		t.end(referee.WhiteWins, referee.ByForfeit, black)
	case white != nil:
		t.end(referee.BlackWins, referee.ByForfeit, white)
	default:
		for t.outcome.Result == "" {
			t.turn(ctx)
		}
	}
	return t.outcome, ctx.Err()
}

// table is one game in progress.
type table struct {
	game    *referee.Game
	players [2]Player
	clock   Clock
	outcome Outcome
}

func (t *table) end(result referee.Result, reason referee.Reason, fault error) {
	t.outcome.Verdict = referee.Verdict{Result: result, Reason: reason, Plies: t.game.Verdict().Plies}
	t.outcome.Fault = fault
}

func (t *table) turn(ctx context.Context) {
	other := t.game.Position().Turn().Opponent()
	switch v := t.game.Verdict(); {
	case v.Result != referee.Unfinished:
		t.end(v.Result, v.Reason, nil)
	case t.game.CanClaimRepetition():
		t.end(referee.Draw, referee.ByRepetition, nil)
	case v.Plies == referee.MaxPlies:
		t.end(referee.Draw, referee.ByRuling, nil)
	default:
		if err := t.move(ctx); errors.Is(err, ErrOutOfTime) {
			t.end(referee.WinFor(other), referee.ByTime, err)
		} else if err != nil {
			t.end(referee.WinFor(other), referee.ByForfeit, err)
		}
	}
}

func (t *table) move(ctx context.Context) error {
	if t.game.MustPass() {
		return t.game.Play(referee.Pass())
	}
	side, started := t.game.Position().Turn(), time.Now()
	ctx, cancel := context.WithTimeoutCause(ctx, t.clock.Left[side], ErrOutOfTime)
	defer cancel()
	m, err := t.players[side].Move(ctx, t.game, t.clock)
	spent := time.Since(started)
	t.outcome.Spent[side] += spent
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return err
	}
	t.clock.Left[side] += t.clock.Increment - spent
	return t.game.Play(m)
}
