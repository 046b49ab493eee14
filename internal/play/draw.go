package play

import (
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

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
func (g *Game) DrawStep(handle string) DrawStep {
	switch offer := g.Offer(); {
	case offer != nil && g.opposes(offer.Player, handle):
		return DrawAccepted
	case g.Board.CanClaimRepetition():
		return DrawClaimed
	case offer != nil:
		return DrawOfferedAlready
	}
	return DrawOffered
}

// Draw accepts the opponent's offer, or else claims a repetition, or else makes an offer.
func (g *Game) Draw(a Act) error {
	if err := g.checkInPlay(a); err != nil {
		return err
	}
	step := g.DrawStep(a.Player)
	// An offer outlasts a move of the player who made it, so any view since the offer can accept it.
	sawOffer := step == DrawAccepted && a.Saw != nil && a.Saw.Version >= g.Offer().Version
	if g.sawOlderPosition(a) && !sawOffer {
		return problem.New("your message answers an older position of game %d, and any offer of a draw in it has lapsed", g.ID).
			WithCode(CodeOutdated)
	}
	if err := g.checkKnowsOfRestart(a); err != nil {
		return err
	}
	switch step {
	case DrawOfferedAlready:
		return problem.New("you have offered a draw already").WithCode(CodeNothingNew)
	case DrawAccepted:
		g.rule(a, tournament.NewOutcome(referee.Draw, referee.ByAgreement), tournament.ByPlayers, a.Player+" accepted the offer of a draw")
	case DrawClaimed:
		g.rule(a, tournament.NewOutcome(referee.Draw, referee.ByRepetition), tournament.ByPlayers, a.Player+" claimed the repetition")
	case DrawOffered:
		g.addClaim(a, journal.Offer, Claim{Kind: DrawOffer}, "offers a draw")
	}
	return nil
}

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

// Offer returns the offer of a draw that stands, or nil. One lapses when its recipient moves.
func (g *Game) Offer() *Claim {
	if !g.Open() {
		return nil
	}
	return g.standing(func(c *Claim) bool { return c.Kind == DrawOffer })
}
