package play

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Move plays a player's move, any pass that it forces, and any conditional moves that it sets off.
func (g *Game) Move(a Act, m referee.Move) error {
	if err := g.CheckTurn(a); err != nil {
		return err
	}
	if err := g.play(a, m); err != nil {
		return err
	}
	g.playPlans(a.At)
	return nil
}

// CheckTurn says why a player cannot make any move now, or returns nil.
func (g *Game) CheckTurn(a Act) error {
	switch err := g.checkInPlay(a); {
	case err != nil:
		return err
	case g.sawOlderPosition(a):
		return problem.New("your message answers an older position of game %d", g.ID).WithCode(CodeOutdated)
	case a.Player == g.ToMove():
		return nil
	case a.By == journal.Director:
		return problem.New("it is %s's turn in game %d", g.ToMove(), g.ID).WithCode(CodeNotYourTurn)
	}
	return problem.New("it is not your turn in game %d", g.ID).WithCode(CodeNotYourTurn)
}

// play makes the move of the player whose turn it is.
func (g *Game) play(a Act, m referee.Move) error {
	before, offer := len(g.Moves), g.Offer()
	if err := g.Board.Play(m); err != nil {
		return err
	}
	g.playForcedPasses()
	played := g.Board.Moves()[before:]

	g.endTurn(g.creditLag(a), true)
	g.recordMoves(a, a.Player, played)
	if offer != nil && g.opposes(offer.Player, a.Player) {
		g.log(a, journal.Event{Kind: journal.OfferLapsed, Player: offer.Player})
	}
	g.closeClaims(a.At, func(c *Claim) bool { return g.endsWithMove(c, a.Player) })
	g.followPlans(played)
	if g.Open() {
		g.beginTurn(a.At, false)
	}
	return nil
}

// recordMoves notes the plies that Board has gained.
func (g *Game) recordMoves(a Act, player string, played []referee.Move) {
	g.setRecord(a, Record{Moves: g.Board.Moves(), Verdict: g.Board.Verdict(), Continues: true})
	detail := listMoves(played)
	if g.OnBoard.Decided() {
		detail += ": " + g.OnBoard.Describe(g.Black, g.White)
	}
	g.log(a, journal.Event{Kind: journal.Move, Player: player, Moves: played, Message: a.Message, Detail: detail})
}

// setRecord puts a new version of the moves in force.
func (g *Game) setRecord(a Act, r Record) {
	g.Version++
	r.Version, r.At, r.Author, r.Start = g.Version, a.At, a.By.String(), g.Start
	g.Moves, g.OnBoard, g.Updated = r.Moves, tournament.NewOutcome(r.Verdict.Result, r.Verdict.Reason), a.At
	if r.Continues {
		g.decide()
	} else {
		g.Replay()
	}
	g.note(Recorded{r})
}

func listMoves(moves []referee.Move) string {
	if len(moves) == 0 {
		return "no moves"
	}
	return strings.Trim(fmt.Sprint(moves), "[]")
}

// opposes reports whether two players of the game are on different sides.
func (g *Game) opposes(a, b string) bool {
	first, _ := g.Side(a)
	second, _ := g.Side(b)
	return first != second
}

// Say passes a player's words to their opponent. It works after the game is over too.
func (g *Game) Say(a Act) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	switch c := g.Pending(); {
	case strings.TrimSpace(a.Message) == "":
		return problem.New("there are no words to pass on")
	case c != nil && !g.opposes(c.Player, a.Player): // or a "yes" to their question could confirm it
		return problem.New("while your record awaits an answer, we pass on no other words").WithCode(CodeHeld)
	}
	g.log(a, journal.Event{Kind: journal.Chat, Player: a.Player, Message: a.Message})
	return nil
}
