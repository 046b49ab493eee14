package tournament

import (
	"cmp"

	"github.com/loatour/loatour/referee"
)

// StartPosition returns the game's first position in a tournament of the given variant, on that
// variant's usual board. [Game.Replay] serves every size.
func (g *Game) StartPosition(variant referee.Variant) (referee.Position, error) {
	rules := referee.Rules{Variant: variant}
	if g.Start != "" {
		return g.setUp(rules)
	}
	opening, _ := rules.Replay(g.Moves[:min(len(g.Moves), 1)]) // even an illegal move leaves a start
	return opening.PositionAt(0), nil
}

// Replay plays the game's moves under its tournament's rules.
func (g *Game) Replay(rules referee.Rules) (*referee.Game, error) {
	if g.Start == "" {
		return rules.Replay(g.Moves)
	}
	start, err := g.setUp(rules)
	if err != nil {
		return nil, err
	}
	return referee.Replay(start, g.Moves, rules)
}

// setUp reads the game's own start. Its FEN gives the size, and needs no variant in the standard game.
func (g *Game) setUp(rules referee.Rules) (referee.Position, error) {
	return referee.Rules{Variant: cmp.Or(rules.Variant, referee.Standard)}.ParseFEN(g.Start)
}
