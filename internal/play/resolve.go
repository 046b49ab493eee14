package play

import (
	"cmp"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Resolve settles a claim or a dispute in favour of the act's player. Their record is filed, if
// they sent one. If not, the other's is dropped, and so is a result that they dispute, if it came
// from the clock, a slip or the players' word. A game that goes on gets a new turn, with a fresh clock.
func (g *Game) Resolve(a Act) error {
	if err := cmp.Or(g.checkDirector(a), g.CheckPlayer(a)); err != nil {
		return err
	}
	if g.Pending() == nil && !g.Disputed() {
		return problem.New("game %d has no claim or dispute to resolve", g.ID).WithRemedy(remedy.Remedy{Do: remedy.ListDisputes})
	}
	detail := "the director accepts " + a.Player + "'s account"
	theirs := g.standing(func(c *Claim) bool { return c.Player == a.Player && c.HasRecord() })
	if theirs != nil || g.HasDisputed(a.Player) {
		if err := g.checkOverturn(a.Player, theirs != nil); err != nil {
			return err
		}
		g.withdrawRulings(a.At, tournament.ByPlayers, tournament.ByClock, tournament.ByReport)
	}
	if theirs != nil {
		detail += ", and " + g.keepClaim(a, *theirs)
	}
	g.log(a, journal.Event{Kind: journal.Resolve, Player: a.Player, Detail: journal.WithReason(detail, a.Reason)})
	g.settleClaims(a.At)
	g.Suspend(a.At)
	g.afterCorrection(a)
	return nil
}

// checkOverturn refuses to accept a player's account against a result that it cannot change.
func (g *Game) checkOverturn(handle string, sentRecord bool) error {
	switch ruling := g.Ruling(); {
	case ruling != nil && ruling.Authority == tournament.ByDirector:
		return problem.New("your own ruling decides game %d: %s", g.ID, g.Result()).
			WithRemedy(remedy.Remedy{Do: remedy.ChangeOwnRuling, Player: g.Opponent(handle)})
	case !sentRecord && g.OnBoard.Decided():
		return problem.New("%s sent no record to put in place of the one that decides game %d", handle, g.ID).
			WithRemedy(remedy.Remedy{Do: remedy.OverruleOrAccept, Player: g.Opponent(handle)})
	}
	return nil
}
