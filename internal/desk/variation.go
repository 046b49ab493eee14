package desk

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// howToWrite says what a move looks like in a position.
func howToWrite(p referee.Position) string {
	last := p.Size() - 1
	how := fmt.Sprintf("Write two squares from a1 to %s, with a dash between them", p.Square(last, last))
	if p.Waiting(p.Turn().Opponent()) > 0 {
		return how + ", and then @ and the square of your drop"
	}
	return how
}

// variationNote explains a variation to a player whose game of it has just started.
func variationNote(rules referee.Rules) string {
	switch {
	case rules.Variant != referee.Standard:
		return fmt.Sprintf("The variant is %s. %s", rules.Variant, rules.Variant.Description())
	case rules.Normalized().Size != 0:
		return fmt.Sprintf("The board is %d×%[1]d.", rules.Size)
	}
	return ""
}

// layoutNote warns both players if the move that an event tells of has mirrored the start.
func layoutNote(g *play.Game, e journal.Event) string {
	if g.Start != "" || g.Board.PositionAt(0) == g.Terms.Rules.Start() || len(g.Moves) == 0 || len(g.Moves) > len(e.Moves) {
		return ""
	}
	return " That move chooses the mirrored layout, so the colours of the pieces are now the other way round."
}

// armies are in the order of their turns.
var armies = []referee.Army{referee.ArmyRank1, referee.ArmyFileA, referee.ArmyRank8, referee.ArmyFileH}

// ownArmy returns a player's army, if they share their side with a partner.
func ownArmy(g *play.Game, handle string) referee.Army {
	if side, theirs := g.Side(handle); !theirs || g.Partners[side] == "" {
		return referee.NoArmy
	}
	return armies[slices.IndexFunc(armies, func(army referee.Army) bool { return g.PlayerOf(army) == handle })]
}

// teamsNote tells a player of a four-handed game who has which army.
func teamsNote(g *play.Game, handle string) (teams letter.List) {
	if !g.Terms.Rules.Variant.HasPartners() {
		return teams
	}
	teams.Title = "The turns go round in this order, and we write to you for each of yours:"
	for _, army := range armies {
		who := g.PlayerOf(army)
		if who == handle {
			who = "you"
		}
		teams.Items = append(teams.Items, fmt.Sprintf("%s (%s): %s", army, army.Side(), who))
	}
	return teams
}

// turnNote adds what a variation asks of the player who is to move.
func turnNote(p referee.Position) string {
	switch {
	case slices.ContainsFunc(p.LegalMoves(), referee.Move.IsExit):
		return "A piece of yours has no move, and so may exit instead. For that, write its square and then -out."
	case p.Waiting(p.Turn().Opponent()) == 0:
		return ""
	case len(p.AppendMoves(nil)) == 0:
		return "You have no move, but must still drop one of your opponent's pieces. Write pass@ and an empty square."
	}
	return "You must also drop one of your opponent's pieces. The square after the @ is where it goes, and can be any empty one."
}
