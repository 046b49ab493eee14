package computer

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/match"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee"
)

// turn is what a program has to do in a game against a person, if anything.
type turn struct {
	club    *club.Club
	program roster.Program
	game    *play.Game
}

var smallEngine = engine.Options{MemoryMiB: 16}

// take returns the game as it then stands, or nil if there was nothing to do.
func (t turn) take(ctx context.Context) (*play.Game, error) {
	g, me := t.game, t.program.Handle
	player := games.As(t.club, me).Seeing(g.View())
	switch {
	case !isPlayable(g):
		return nil, nil
	case g.Awaits(me):
		return player.Saying("A program makes its own moves, so it confirms no record.").Dispute(ctx, g.ID)
	case g.Turn() == nil || g.ToMove() != me || g.Held() || g.PastEnd(t.club.Now()):
		return nil, nil
	}
	if advice, err := t.wouldBeAdvice(ctx); advice || err != nil {
		return nil, err
	}
	if t.wantsDraw(ctx) {
		return player.Draw(ctx, g.ID)
	}
	m, fault := t.choose(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if fault != nil {
		return t.lose(ctx, fault)
	}
	return player.Move(ctx, g.ID, m)
}

func isPlayable(g *play.Game) bool { return g.Damage == nil && g.Open() && !g.Disputed() }

// wouldBeAdvice reports whether the person has this very position to play in another game. The
// computer then waits until they have moved there, so that they cannot copy its move.
func (t turn) wouldBeAdvice(ctx context.Context) (bool, error) {
	const commonPlies = 6 // so early, games are alike by chance
	if !t.game.Friendly() || len(t.game.Moves) < commonPlies {
		return false, nil
	}
	person := t.game.Opponent(t.program.Handle)
	theirs, err := t.club.GamesOf(ctx, person, true)
	return slices.ContainsFunc(theirs, func(g *play.Game) bool {
		return g.ToMove() == person && g.Board.Position() == t.game.Board.Position()
	}), err
}

// wantsDraw reports whether the built-in engine can have a draw, and stands worse.
func (t turn) wantsDraw(ctx context.Context) bool {
	const glance, worse = 5000, -100
	if step := t.game.DrawStep(t.program.Handle); t.program.Command != nil || step != play.DrawAccepted && step != play.DrawClaimed {
		return false
	}
	found, err := engine.New(smallEngine).Search(ctx, t.game.Board, engine.Limits{Nodes: glance})
	return err == nil && found.Score <= worse
}

// choose fails only if the context ends, or the program is at fault.
func (t turn) choose(ctx context.Context) (m referee.Move, err error) {
	g := t.game
	// A game by days is played as if each side always had a minute left.
	clock := match.Clock{Left: [2]time.Duration{time.Minute, time.Minute}}
	if g.Terms.Live() {
		clock.Increment = time.Duration(g.Terms.Clock.IncrementSeconds) * time.Second
		for side := range clock.Left {
			clock.Left[side] = g.TimeLeft(referee.Side(side), t.club.Now())
		}
	}
	entrant := match.Level(engine.Level(t.program.Level), uint64(g.ID), smallEngine)
	if t.program.Command != nil {
		entrant = commandOf(t.program)
	}
	err = background.Do(func() error {
		m, err = match.Ask(ctx, entrant, g.Board, clock)
		return err
	})
	return m, err
}

func (t turn) lose(ctx context.Context, fault error) (g *play.Game, err error) {
	reason := referee.ByForfeit
	if errors.Is(fault, match.ErrOutOfTime) {
		reason = referee.ByTime
	}
	verdict := referee.Verdict{Result: referee.WinFor(t.game.Board.Position().Turn().Opponent()), Reason: reason}
	return settle(ctx, t.club, t.game, t.game.Board, match.Outcome{Verdict: verdict, Fault: fault})
}
