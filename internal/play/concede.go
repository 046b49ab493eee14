package play

import (
	"cmp"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Resign gives the game to the player's opponent.
func (g *Game) Resign(a Act) error {
	if err := cmp.Or(g.CheckPlayer(a), g.checkOpen(a.At), g.checkKnowsOfRestart(a)); err != nil {
		return err
	}
	side, _ := g.Side(a.Player)
	g.rule(a, tournament.NewOutcome(referee.WinFor(side.Opponent()), referee.ByResignation), tournament.ByPlayers, a.Player+" resigned")
	return nil
}

// Forfeit loses an open game for a player who has left its tournament.
func (g *Game) Forfeit(a Act, note string) error {
	side, theirs := g.Side(a.Player)
	switch {
	case !theirs || a.By.Role == journal.PlayerRole && a.By.Handle != a.Player:
		return problem.New("%s cannot forfeit game %d for %s", a.By, g.ID, a.Player).WithCode(CodeNotYours)
	case g.Outcome.Decided():
		return problem.New("game %d is over", g.ID).WithCode(CodeOver)
	}
	g.rule(a, g.Default(side, referee.ByForfeit), tournament.ByWithdrawal, note)
	return nil
}
