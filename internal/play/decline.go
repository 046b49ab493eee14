package play

import (
	"cmp"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
)

// DeclineDraw turns down the opponent's offer without a move.
func (g *Game) DeclineDraw(a Act) error {
	if err := g.checkInPlay(a); err != nil {
		return err
	}
	if g.DrawStep(a.Player) != DrawAccepted {
		return problem.New("you have no offer of a draw to decline").WithCode(CodeNothingNew)
	}
	g.log(a, journal.Event{Kind: journal.OfferLapsed, Player: g.Offer().Player})
	g.closeClaims(a.At, func(c *Claim) bool { return c.Kind == DrawOffer })
	return nil
}

// CanAbort reports whether either player may still call the game off: it is a live friendly in
// which a side has yet to move.
func (g *Game) CanAbort() bool {
	return g.Open() && g.Friendly() && g.Terms.Live() && (!g.HasMoved(referee.Black) || !g.HasMoved(referee.White))
}

// Abort calls off a game that has not got going.
func (g *Game) Abort(a Act) error {
	if err := cmp.Or(g.CheckPlayer(a), g.checkOpen(a.At)); err != nil {
		return err
	}
	if !g.CanAbort() {
		return problem.New("only a live friendly can be called off, and only until both sides have moved").WithCode(CodeConflict)
	}
	g.callOff(a, a.Player)
	return nil
}
