package director

import (
	"context"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// LiveGame is a game with its board, and all that play by mail adds to it.
type LiveGame struct {
	*Game
	store.Play
	Board *referee.Game
}

// Live returns a game by its number.
func (d *Director) Live(ctx context.Context, id int) (g *LiveGame, err error) {
	err = d.read(ctx, func(w *work) error {
		g, err = w.live(id)
		return err
	})
	return g, err
}

func (w *work) live(id int) (*LiveGame, error) {
	game, err := w.game(id)
	if err != nil {
		return nil, err
	}
	g := &LiveGame{Game: game}
	if g.Board, err = g.Replay(g.Settings.Rules); err != nil {
		return nil, problem.New("game %d is damaged: %v", id, err).WithHint("run 'loatour verify'")
	}
	g.Play, err = w.Play(&game.Game)
	return g, err
}

// withLive runs fn on a game in a transaction.
func (d *Director) withLive(ctx context.Context, id int, fn func(*work, *LiveGame) error) error {
	return d.write(ctx, func(w *work) error {
		g, err := w.live(id)
		if err != nil {
			return err
		}
		return fn(w, g)
	})
}

func (g *LiveGame) event(action, handle string) Event {
	return Event{Action: action, Tournament: g.Tournament, Game: g.ID, Player: handle}
}

// Open reports whether the game is still to be decided.
func (g *LiveGame) Open() bool { return g.Running && !g.Outcome.Decided() }

// Started reports whether the desk has ever put a player on move.
func (g *LiveGame) Started() bool { return len(g.Turns) > 0 }

// Has reports whether the game is a player's.
func (g *LiveGame) Has(handle string) bool { return handle == g.Black || handle == g.White }

// ToMove returns the handle of the player whose move is next.
func (g *LiveGame) ToMove() string { return g.Player(g.Board.Position().Turn()) }

// Opponent returns the handle of the other player.
func (g *LiveGame) Opponent(handle string) string {
	side, _ := g.Side(handle)
	return g.Player(side.Opponent())
}

// Turn returns the turn in progress, or nil.
func (g *LiveGame) Turn() *store.Turn {
	if !g.Started() || !g.Open() {
		return nil
	}
	turn := &g.Turns[len(g.Turns)-1]
	if !turn.Ended.IsZero() || turn.Version != g.Version || turn.Player != g.ToMove() {
		return nil
	}
	return turn
}

// Restart returns the first letter since the director last set the game going afresh, or nil.
func (g *LiveGame) Restart() *Letter {
	for i := len(g.Turns) - 1; i > 0; i-- {
		turn, before := g.Turns[i], g.Turns[i-1]
		if before.Moved && turn.Version == before.Version+1 {
			continue
		}
		if first := slices.IndexFunc(g.Letters, func(l Letter) bool { return l.Turn >= turn.ID }); first >= 0 {
			return &g.Letters[first]
		}
	}
	return nil
}

// standing returns the last unsettled claim that fits, or nil.
func (g *LiveGame) standing(fits func(*Claim) bool) *Claim {
	for i := range slices.Backward(g.Claims) {
		if c := &g.Claims[i]; c.Settled.IsZero() && g.Has(c.Player) && fits(c) {
			return c
		}
	}
	return nil
}

// Pending returns the record that awaits the opponent's word, or nil.
func (g *LiveGame) Pending() *Claim {
	return g.standing(func(c *Claim) bool { return c.Kind == ResultClaim })
}

// Disputed reports whether the game awaits the director's word.
func (g *LiveGame) Disputed() bool { return g.LastDispute() != nil }

// LastDispute returns the latest of the disputes that await the director's word, or nil.
func (g *LiveGame) LastDispute() *Claim {
	return g.standing(g.isLiveDispute)
}

func (g *LiveGame) isLiveDispute(c *Claim) bool {
	return c.Kind == Dispute && (c.Verdict.Result == "" || g.leftBehind(c).IsZero())
}

// leftBehind returns when the sender of a conflicting record played on or sent one that fits, or zero.
func (g *LiveGame) leftBehind(c *Claim) (at time.Time) {
	corrected := func(later Claim) bool {
		return later.Kind == ResultClaim && later.Player == c.Player && later.ID > c.ID
	}
	if i := slices.IndexFunc(g.Claims, corrected); i >= 0 {
		at = g.Claims[i].At
	}
	playedOn := func(t store.Turn) bool { return t.Moved && t.Player == c.Player && t.Version >= c.Version }
	if i := slices.IndexFunc(g.Turns, playedOn); i >= 0 {
		at = earliest(at, g.Turns[i].Ended)
	}
	return at
}

// Offer returns the offer of a draw that stands, or nil. One lapses when its recipient moves.
func (g *LiveGame) Offer() *Claim {
	c := g.standing(func(c *Claim) bool { return c.Kind == store.DrawOffer })
	if c == nil || !g.Open() || slices.ContainsFunc(g.Turns, func(t store.Turn) bool {
		return t.Moved && t.Player != c.Player && t.Version >= c.Version
	}) {
		return nil
	}
	return c
}

// CheckOpen says why the players can no longer decide a game, or returns nil.
func (g *LiveGame) CheckOpen(at time.Time) error {
	switch {
	case g.Outcome.Decided():
		return problem.New("game %d is over", g.ID)
	case !g.Running:
		return problem.New("%s is finished", g.Settings.Name)
	case g.PastEnd(at) && g.Pending() == nil:
		return problem.New("the end date has passed, so game %d is for the director to decide", g.ID)
	}
	return nil
}

// CheckPlay is like CheckOpen, and also requires that moves can be made.
func (g *LiveGame) CheckPlay(at time.Time) error {
	switch err := g.CheckOpen(at); {
	case err != nil:
		return err
	case g.Pending() != nil:
		return problem.New("a result has been reported for game %d, and play stops until that is settled", g.ID)
	case g.Turn() == nil:
		return problem.New("game %d has not started yet", g.ID)
	}
	return nil
}

// Try returns the game after a player's move and any forced pass, and changes nothing.
func (g *LiveGame) Try(handle string, m referee.Move, at time.Time) (*referee.Game, error) {
	if err := g.CheckPlay(at); err != nil {
		return nil, err
	}
	if handle != g.ToMove() {
		return nil, problem.New("it is not your turn in game %d", g.ID)
	}
	after, err := g.Replay(g.Settings.Rules)
	if err != nil {
		return nil, err
	}
	if err := after.Play(m); err != nil {
		return nil, err
	}
	if after.MustPass() {
		err = after.Play(referee.Pass())
	}
	return after, err
}
