package games

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// CodeNoMove marks a text that is no move on any board.
const CodeNoMove = "illegal-move"

// SentMove is a move that came over a network, which may have held it up or may deliver it twice.
type SentMove struct {
	Text string
	Ply  int // that it is to be, from 1
	// Thought is how long the player says that they had the position before them. The rest of their
	// turn then counts as lag, within [play.MaxLag]. If it is nil, only the wait since Arrived does.
	Thought *time.Duration
	Arrived time.Time
}

// Send is like Move. If the player has made that move at that ply already, it succeeds and changes nothing.
func (p Player) Send(ctx context.Context, id int, sent SentMove) (*play.Game, error) {
	m, isMove := notation.Parse(sent.Text)
	return p.play(ctx, id, func(tx *store.Tx, g *play.Game, a play.Act) error {
		if err := g.CheckPlayer(a); err != nil || isMove && g.HasPlayed(a.Player, sent.Ply, m) {
			return err
		}
		if next := len(g.Moves) + 1; g.Open() && sent.Ply != next {
			return problem.New("game %d is at ply %d, not %d", id, next, sent.Ply).WithCode(play.CodeOutdated)
		}
		if err := startIfDue(tx, g, a.At); err != nil {
			return err
		}
		a.Saw = new(g.View())
		if err := g.CheckTurn(a); err != nil {
			return err
		}
		if !isMove {
			return NoMove(sent.Text)
		}
		a.Lag = sent.lag(*g.Turn(), a.At)
		return g.Move(a, m)
	})
}

// NoMove refuses a text that should have been a move.
func NoMove(text string) error {
	return problem.New("%.40q is not a move", text).WithCode(CodeNoMove).WithHint("write it as d1-b3")
}

func (s SentMove) lag(turn play.Turn, now time.Time) time.Duration {
	var lag time.Duration
	if !s.Arrived.IsZero() {
		lag = now.Sub(s.Arrived)
	}
	taken := now.Sub(turn.Began)
	if s.Thought != nil {
		lag = max(lag, taken-*s.Thought)
	}
	return min(lag, taken)
}

// DrawAt is like Draw, for a player who took a ply to be next. With 0, they mean the game as it stands.
func (p Player) DrawAt(ctx context.Context, id, ply int) (*play.Game, error) {
	return p.do(ctx, id, func(g *play.Game, a play.Act) error { return g.Draw(atPly(g, a, ply)) })
}

// AddPlanAt is to AddPlan as DrawAt is to Draw.
func (p Player) AddPlanAt(ctx context.Context, id, ply int, line []referee.Move) (*play.Game, error) {
	return p.do(ctx, id, func(g *play.Game, a play.Act) error { return g.AddPlan(atPly(g, a, ply), line) })
}

// atPly gives an act the latest state of the game in which a ply can have been next.
func atPly(g *play.Game, a play.Act, ply int) play.Act {
	a.Saw = new(g.View())
	if missed := len(g.Moves) + 1 - ply; missed < 0 { // the game has been taken back since
		a.Saw.Version = -1
	} else if ply != 0 {
		a.Saw.Version -= missed
	}
	return a
}

// Abort calls off a live friendly that has not got going.
func (p Player) Abort(ctx context.Context, id int) (*play.Game, error) {
	return p.do(ctx, id, (*play.Game).Abort)
}
