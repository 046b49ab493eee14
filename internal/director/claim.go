package director

import (
	"context"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// Weight is what one player's record can do.
type Weight int

// The weights.
const (
	AddsNothing Weight = iota // the game, or the player's own claim, says as much already
	Unfinished                // it adds moves, but no result
	Concedes                  // the board or plain words make its sender the loser
	Matches                   // the opponent has claimed the same
	Claims                    // it needs the opponent's word
	Conflicts                 // it needs the director's
)

// Weigh says what a player's legal record comes to and, if it conflicts, how.
func (g *LiveGame) Weigh(handle string, j record.Judgement) (w Weight, conflict string) {
	side, _ := g.Side(handle)
	pending, finished := g.Pending(), j.Verdict.Result != referee.Unfinished
	concedes := j.InWords && j.Verdict.Result == referee.WinFor(side.Opponent())
	onFile := account{"the game on file", g.Moves, referee.Verdict{Result: g.Outcome.Result(), Reason: g.Outcome.Reason}}
	theirs := account{handle + "'s record", j.Moves, j.Verdict}
	switch {
	case !finished && isPrefix(j.Moves, g.Moves):
		return AddsNothing, ""
	case !isPrefix(g.Moves, j.Moves):
		return Conflicts, g.difference(theirs, onFile)
	case g.Outcome.Decided() && j.Verdict.Result == g.Outcome.Result() && (!concedes || len(j.Moves) == len(g.Moves)):
		return AddsNothing, ""
	case g.Outcome.Decided() && (!concedes || claimed(g.OnBoard, g.Rulings).Decided()):
		return Conflicts, g.difference(theirs, onFile)
	case pending == nil:
	case slices.Equal(j.Moves, pending.Moves) && j.Verdict.Result == pending.Verdict.Result && pending.Player != handle:
		return Matches, ""
	case slices.Equal(j.Moves, pending.Moves) && j.Verdict.Result == pending.Verdict.Result && !concedes:
		return AddsNothing, ""
	case pending.Player != handle && (finished || !isPrefix(j.Moves, pending.Moves)):
		return Conflicts, g.difference(theirs, account{pending.Player + "'s record", pending.Moves, pending.Verdict})
	}
	switch {
	case !finished:
		return Unfinished, ""
	case concedes:
		return Concedes, ""
	}
	return Claims, ""
}

func isPrefix(start, moves []referee.Move) bool {
	return len(start) <= len(moves) && slices.Equal(start, moves[:len(start)])
}

// account is one telling of a game.
type account struct {
	name    string
	moves   []referee.Move
	verdict referee.Verdict
}

// difference names the first move in which two accounts part, or else their results.
func (g *LiveGame) difference(a, b account) string {
	for i := range max(len(a.moves), len(b.moves)) {
		if inA, inB := a.moveAt(i), b.moveAt(i); inA != inB {
			number, side := g.Board.PositionAt(0).MoveNumber(i + 1)
			return fmt.Sprintf("move %d (%s) is %s in %s, but %s in %s", number, side, inA, a.name, inB, b.name)
		}
	}
	return fmt.Sprintf("the moves agree, but %s says %q and %s says %q", a.name, g.Describe(a.verdict), b.name, g.Describe(b.verdict))
}

func (a account) moveAt(i int) string {
	if i >= len(a.moves) {
		return "missing"
	}
	return a.moves[i].String()
}

// Describe puts a verdict on the game in words, as in "alder won by connection".
func (g *LiveGame) Describe(v referee.Verdict) string {
	return tournament.NewOutcome(v.Result, v.Reason).Describe(g.Black, g.White)
}

// Report takes a player's legal record for what it weighs: it is filed, or awaits the opponent,
// or goes to the director.
func (d *Director) Report(ctx context.Context, id int, handle string, j record.Judgement, source []byte) error {
	return d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		c := Claim{Player: handle, Moves: j.Moves, Verdict: j.Verdict, Source: source}
		switch weight, conflict := g.Weigh(handle, j); weight {
		case Concedes:
			return w.fileClaim(g, &c, "it counts at once, as the loser's own")
		case Matches:
			return w.fileClaim(g, g.Pending(), handle+" sent the same")
		case Claims:
			c.Kind = ResultClaim
			return w.claim(g, ActionClaim, c, fmt.Sprintf("record of %s: %s", text.Count(len(j.Moves), "ply"), g.Describe(j.Verdict)))
		case Conflicts:
			c.Kind, c.Detail = Dispute, conflict
			return w.claim(g, ActionDispute, c, conflict)
		default:
			return nil
		}
	})
}

func (w *work) claim(g *LiveGame, action string, c Claim, detail string) error {
	if err := w.log(g.event(action, c.Player), "%s", detail); err != nil {
		return err
	}
	c.Game, c.Version = g.ID, g.Version
	return w.AddClaim(c)
}

func (w *work) fileClaim(g *LiveGame, c *Claim, why string) error {
	filed, err := w.keepClaim(g, c)
	if err != nil {
		return err
	}
	return w.log(g.event(ActionSubmit, c.Player), "%s", withReason(filed, why))
}

func (w *work) keepClaim(g *LiveGame, c *Claim) (filed string, err error) {
	filed = fmt.Sprintf("%s's record of %s is filed (%s)", c.Player, text.Count(len(c.Moves), "ply"), g.Describe(c.Verdict))
	return filed, w.keep(&g.Game.Game.Game, record.Judgement{Moves: c.Moves, Verdict: c.Verdict}, c.Source)
}

// Confirm files a claim on the word of its sender's opponent, if it is still the one that is pending.
func (d *Director) Confirm(ctx context.Context, id int, handle string, claim int) error {
	return d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		c := g.Pending()
		switch {
		case g.Outcome.Decided() || !g.Running:
			return g.CheckOpen(w.at)
		case c == nil || c.ID != claim || c.Player == handle:
			return problem.New("the report that you answered no longer stands")
		case g.Disputed():
			return problem.New("game %d is disputed, so the director will decide it", id)
		}
		return w.fileClaim(g, c, handle+" confirmed it")
	})
}

// Dispute puts a game before the director. A pending claim then no longer counts by silence.
func (d *Director) Dispute(ctx context.Context, id int, handle string) error {
	return d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		detail := handle + " asks the director to look at the game"
		if c := g.Pending(); c != nil {
			detail = fmt.Sprintf("%s disputes %s's record, which says %q", handle, c.Player, g.Describe(c.Verdict))
		} else if g.Outcome.Decided() {
			detail = fmt.Sprintf("%s disputes the result, %q", handle, g.Outcome.Describe(g.Black, g.White))
		}
		return w.claim(g, ActionDispute, Claim{Player: handle, Kind: Dispute, Detail: detail}, detail)
	})
}

// HasDisputed reports whether a dispute of a player's awaits the director.
func (g *LiveGame) HasDisputed(handle string) bool {
	return g.standing(func(c *Claim) bool { return c.Player == handle && g.isLiveDispute(c) }) != nil
}

// Resolve settles a claim or a dispute in one player's favour. Their record is filed, if they
// sent one. If not, the other's is dropped, and so is a result by the clock or the players' word
// that they dispute. It returns the game as it then stands.
func (d *Director) Resolve(ctx context.Context, id int, name, reason string) (resolved *Game, err error) {
	err = d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		handle, err := w.playerIn(g, name)
		if err != nil {
			return err
		}
		if g.Pending() == nil && !g.Disputed() {
			return problem.New("game %d has no claim or dispute to resolve", id).
				WithHint("'loatour status' lists those that have; 'loatour result' rules on any game")
		}
		if err := w.resolve(g, handle, reason); err != nil {
			return err
		}
		if err := w.EndTurn(id, w.at, false); err != nil { // the clock waits for our next letter
			return err
		}
		resolved, err = w.game(id)
		return err
	})
	return resolved, err
}

func (w *work) playerIn(g *LiveGame, name string) (string, error) {
	entrants, err := w.Entrants(g.Tournament)
	if err != nil {
		return "", err
	}
	e, err := w.entrant(&tournament.Tournament{Settings: g.Settings, Entrants: entrants}, name)
	if err != nil {
		return "", err
	}
	if !g.Has(e.Handle) {
		return "", problem.New("%s does not play in game %d", e.Handle, g.ID).WithHint("accept %s or %s", g.Black, g.White)
	}
	return e.Handle, nil
}

func (w *work) resolve(g *LiveGame, handle, reason string) error {
	accepted := "the director accepts " + handle + "'s account"
	theirs := g.standing(func(c *Claim) bool {
		return c.Player == handle && c.Verdict.Result != "" && (c.Kind == ResultClaim || g.isLiveDispute(c))
	})
	if theirs == nil && !g.HasDisputed(handle) {
		return w.log(g.event(ActionResolve, handle), "%s", withReason(accepted, reason))
	}
	switch _, ruling := tournament.Decide(g.OnBoard, g.Rulings); {
	case ruling != nil && ruling.Authority == tournament.ByDirector:
		return problem.New("your own ruling decides game %d: %s", g.ID, g.Outcome.Describe(g.Black, g.White)).
			WithHint("change it with 'loatour result' or 'loatour reopen', or let it stand with --accept %s", g.Opponent(handle))
	case theirs == nil && g.OnBoard.Decided():
		return problem.New("%s sent no record to put in place of the one that decides game %d", handle, g.ID).
			WithHint("use 'loatour result' or 'loatour takeback', or let it stand with --accept %s", g.Opponent(handle))
	}
	if err := w.WithdrawRulings(g.ID, w.at, tournament.ByPlayers, tournament.ByClock); err != nil {
		return err
	}
	if theirs != nil {
		filed, err := w.keepClaim(g, theirs)
		if err != nil {
			return err
		}
		accepted += ", and " + filed
	}
	return w.log(g.event(ActionResolve, handle), "%s", withReason(accepted, reason))
}
