package tournament

import "github.com/loatour/loatour/referee"

// StartPosition returns the game's first position in a tournament of the given variant.
func (g *Game) StartPosition(variant referee.Variant) (referee.Position, error) {
	if g.Start == "" {
		return variant.Start(), nil
	}
	return referee.ParseFEN(g.Start)
}

// Replay plays the game's moves under its tournament's rules.
func (g *Game) Replay(rules referee.Rules) (*referee.Game, error) {
	start, err := g.StartPosition(rules.Variant)
	if err != nil {
		return nil, err
	}
	return referee.Replay(start, g.Moves, rules)
}
