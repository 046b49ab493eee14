package director

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Move plays a player's move, and the opponent's pass if it forces one. It returns those plies.
func (d *Director) Move(ctx context.Context, id int, handle string, m referee.Move) (played []referee.Move, err error) {
	err = d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		after, err := g.Try(handle, m, w.at)
		if err != nil {
			return err
		}
		played = after.Moves()[len(g.Moves):]
		if err := w.EndTurn(id, w.at, true); err != nil {
			return err
		}
		if err := w.advance(g, handle, after); err != nil || after.Verdict().Result != referee.Unfinished {
			return err
		}
		return w.BeginTurn(id, g.Player(after.Position().Turn()), g.Version+1, w.at)
	})
	return played, err
}

// advance stores a game's longer list of moves.
func (w *work) advance(g *LiveGame, handle string, after *referee.Game) error {
	moves, verdict := after.Moves(), after.Verdict()
	if err := w.AddRecord(store.Record{Game: g.ID, At: w.at, Author: w.author, Start: g.Start, Moves: moves, Verdict: verdict}); err != nil {
		return err
	}
	detail := describeMoves(moves[len(g.Moves):])
	if outcome := tournament.NewOutcome(verdict.Result, verdict.Reason); outcome.Decided() {
		detail += ": " + outcome.Describe(g.Black, g.White)
	}
	return w.log(g.event(ActionMove, handle), "%s", detail)
}

// KeepTurn brings a game's turn into line with its moves and result, starting the game if need
// be. It returns the game as it then stands.
func (d *Director) KeepTurn(ctx context.Context, id int) (kept *LiveGame, err error) {
	err = d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		if kept = g; g.Turn() != nil {
			return nil
		}
		if err := w.EndTurn(id, g.Updated, false); err != nil || !g.Open() {
			return err
		}
		if g.Board.MustPass() { // a correction has led here
			blocked := g.ToMove()
			if g.Board.Play(referee.Pass()) == nil {
				if err := w.advance(g, blocked, g.Board); err != nil {
					return err
				}
				g.Version++
			}
		}
		if err := w.BeginTurn(id, g.ToMove(), g.Version, w.at); err != nil {
			return err
		}
		kept, err = w.live(id)
		return err
	})
	return kept, err
}

// Resign gives a game to a player's opponent.
func (d *Director) Resign(ctx context.Context, id int, handle string) error {
	return d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		if err := g.CheckOpen(w.at); err != nil {
			return err
		}
		side, _ := g.Side(handle)
		return w.decide(g, tournament.NewOutcome(referee.WinFor(side.Opponent()), referee.ByResignation), tournament.ByPlayers, handle+" resigned")
	})
}

func (w *work) decide(g *LiveGame, o tournament.Outcome, by tournament.Authority, note string) error {
	return w.rule(g.Tournament, &g.Game.Game.Game, o, by, note)
}

// DrawStep is what a player's wish for a draw comes to.
type DrawStep int

// The steps.
const (
	DrawOffered DrawStep = iota
	DrawOfferedAlready
	DrawAccepted
	DrawClaimed // by repetition
)

// DrawStep says what Draw would do for a player.
func (g *LiveGame) DrawStep(handle string) DrawStep {
	switch offer := g.Offer(); {
	case offer != nil && offer.Player != handle:
		return DrawAccepted
	case g.Board.CanClaimRepetition():
		return DrawClaimed
	case offer != nil:
		return DrawOfferedAlready
	}
	return DrawOffered
}

// Draw accepts the opponent's offer, or else claims a repetition, or else makes an offer.
func (d *Director) Draw(ctx context.Context, id int, handle string) error {
	return d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		if err := g.CheckPlay(w.at); err != nil {
			return err
		}
		switch g.DrawStep(handle) {
		case DrawAccepted:
			return w.decide(g, tournament.NewOutcome(referee.Draw, referee.ByAgreement), tournament.ByPlayers, handle+" accepted the offer of a draw")
		case DrawClaimed:
			return w.decide(g, tournament.NewOutcome(referee.Draw, referee.ByRepetition), tournament.ByPlayers, handle+" claimed the repetition")
		case DrawOffered:
			return w.claim(g, ActionOffer, Claim{Player: handle, Kind: store.DrawOffer}, "offers a draw")
		default:
			return nil
		}
	})
}

// Enforce decides a game if that is due by the Director's time.
func (d *Director) Enforce(ctx context.Context, id int) error {
	return d.withLive(ctx, id, func(w *work, g *LiveGame) error {
		if g.outlasted(w.at) {
			return w.fileClaim(g, g.Pending(), g.Opponent(g.Pending().Player)+" did not dispute it in time")
		}
		if o, why := g.byClock(w.at); o.Decided() {
			return w.decide(g, o, tournament.ByClock, why)
		}
		return nil
	})
}

// Due reports whether a claim has outlasted the opponent's silence, a player has run out of time,
// or the end date has come and a policy says what follows.
func (g *LiveGame) Due(at time.Time) bool {
	o, _ := g.byClock(at)
	return o.Decided() || g.outlasted(at)
}

func (g *LiveGame) outlasted(at time.Time) bool {
	t := g.ClaimTimer()
	return t != nil && g.Open() && !g.Paused(at) && t.Expired(at)
}

func (g *LiveGame) byClock(at time.Time) (o tournament.Outcome, why string) {
	if !g.Open() || g.Paused(at) || g.Pending() != nil {
		return o, ""
	}
	ended := g.PastEnd(at)
	if ended {
		at = g.EndDate()
	}
	if t := g.MoveTimer(); t != nil && t.Expired(at) {
		return Default(&g.Game.Game.Game, g.Board.Position().Turn(), referee.ByTime), g.ToMove() + " ran out of time"
	}
	if ended && !g.Disputed() {
		return g.outcomeAtEnd(), "it was unfinished at the end date"
	}
	return o, ""
}
