package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/journal"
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
