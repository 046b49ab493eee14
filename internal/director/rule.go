package director

import (
	"context"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// amend runs fn on a game in a transaction, and returns the game as it then stands.
func (d *Director) amend(ctx context.Context, id int, fn func(*work, *Game) error) (g *Game, err error) {
	err = d.write(ctx, func(w *work) error {
		if g, err = w.game(id); err != nil {
			return err
		}
		if err := fn(w, g); err != nil {
			return err
		}
		g, err = w.game(id)
		return err
	})
	return g, err
}

// Rule decides a game on an authority. Earlier rulings stay, superseded.
func (d *Director) Rule(ctx context.Context, id int, o tournament.Outcome, by tournament.Authority, note string) (*Game, error) {
	return d.amend(ctx, id, func(w *work, g *Game) error { return w.rule(g.Tournament, &g.Game.Game, o, by, note) })
}

func (w *work) rule(tournamentID string, g *tournament.Game, o tournament.Outcome, by tournament.Authority, note string) error {
	if err := w.AddRuling(g.ID, tournament.Ruling{Outcome: o, Authority: by, Author: w.author, Note: note, At: w.at}); err != nil {
		return err
	}
	before := ""
	if g.Outcome.Decided() {
		before = fmt.Sprintf(" (before: %s)", g.Outcome.Describe(g.Black, g.White))
	}
	return w.log(Event{Action: ActionResult, Tournament: tournamentID, Game: g.ID},
		"%s%s: %s", o.Describe(g.Black, g.White), before, note)
}

// Default returns the outcome of a game that one side loses on time or by withdrawal. It counts
// as played only if the loser has moved.
func Default(g *tournament.Game, loser referee.Side, reason referee.Reason) tournament.Outcome {
	o := tournament.NewOutcome(referee.WinFor(loser.Opponent()), reason)
	o.Played = hasMoved(g.Moves, loser)
	return o
}

func hasMoved(moves []referee.Move, side referee.Side) bool {
	return side == referee.Black && len(moves) > 0 || len(moves) > 1
}

var lesserAuthorities = []tournament.Authority{tournament.ByPlayers, tournament.ByClock, tournament.ByWithdrawal}

// Reopen withdraws the ruling that decides a game. Under the director's, a record may be waiting.
func (d *Director) Reopen(ctx context.Context, id int, reason string) (*Game, error) {
	return d.amend(ctx, id, func(w *work, g *Game) error {
		_, ruling := tournament.Decide(g.OnBoard, g.Rulings)
		switch {
		case ruling == nil && g.Outcome.Decided():
			return problem.New("game %d has no ruling to withdraw: on the board, %s", id, g.Outcome.Describe(g.Black, g.White)).
				WithHint("overrule the board with 'loatour result', or undo moves with 'loatour takeback'")
		case ruling == nil:
			return problem.New("game %d has no ruling to withdraw: it is open", id)
		case ruling.Authority == tournament.ByDirector:
			return w.reopen(g.Tournament, &g.Game.Game, reason, tournament.ByDirector)
		}
		return w.reopen(g.Tournament, &g.Game.Game, reason, lesserAuthorities...)
	})
}

func (w *work) reopen(tournamentID string, g *tournament.Game, reason string, authorities ...tournament.Authority) error {
	if err := w.WithdrawRulings(g.ID, w.at, authorities...); err != nil {
		return err
	}
	return w.log(Event{Action: ActionReopen, Tournament: tournamentID, Game: g.ID},
		"withdrew the ruling that %s: %s", g.Outcome.Describe(g.Black, g.White), reason)
}

// TakeBack cuts a game to its first plies. Any result that came with the later ones goes too,
// except the director's own.
func (d *Director) TakeBack(ctx context.Context, id, ply int, reason string) (*Game, error) {
	return d.amend(ctx, id, func(w *work, g *Game) error {
		if ply < 0 || ply >= len(g.Moves) {
			return problem.New("game %d has %s, so there is nothing to take back after ply %d", id, text.Count(len(g.Moves), "ply"), ply).
				WithHint("'loatour show %d' lists its moves", id)
		}
		if err := w.WithdrawRulings(id, w.at, tournament.ByPlayers, tournament.ByClock); err != nil {
			return err
		}
		err := w.AddRecord(store.Record{
			Game: id, At: w.at, Author: w.author, Start: g.Start, Moves: g.Moves[:ply], Verdict: referee.Verdict{Result: referee.Unfinished},
		})
		if err != nil {
			return err
		}
		return w.log(Event{Action: ActionTakeback, Tournament: g.Tournament, Game: id},
			"back to ply %d, undoing %s: %s", ply, describeMoves(g.Moves[ply:]), reason)
	})
}

func describeMoves(moves []referee.Move) string {
	if len(moves) == 0 {
		return "no moves"
	}
	return strings.Trim(fmt.Sprint(moves), "[]")
}
