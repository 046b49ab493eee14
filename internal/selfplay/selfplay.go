// Package selfplay makes up plausible games, for the examples, tests and benchmarks.
package selfplay

import (
	"math"
	"math/rand/v2"

	"github.com/loatour/loatour/referee"
)

// Play plays a game to its end on the board. Each side draws its pieces together; the higher its
// skill, from 0 to 1, the less it strays. The same generator gives the same game.
func Play(rng *rand.Rand, rules referee.Rules, skill [2]float64) *referee.Game {
	for {
		g := rules.NewGame()
		for g.Verdict().Plies < longGame*g.Position().Size()/8 && g.Play(choose(rng, g.Position(), skill)) == nil {
			if g.Verdict().Result != referee.Unfinished {
				return g
			}
		}
	}
}

// longGame is the number of plies after which a game on 8×8 is given up for a fresh one.
const longGame = 90

func choose(rng *rand.Rand, p referee.Position, skill [2]float64) referee.Move {
	var pieces, files, ranks float64
	for _, s := range p.Pieces(p.Turn()) {
		pieces, files, ranks = pieces+1, files+float64(s.File()), ranks+float64(s.Rank())
	}
	fromCentre := func(s referee.Square) float64 {
		return math.Hypot(float64(s.File())-files/pieces, float64(s.Rank())-ranks/pieces)
	}
	moves := p.LegalMoves()
	best, bestGain := moves[0], math.Inf(-1)
	for _, m := range moves {
		if m.IsPass() {
			break
		}
		gain := fromCentre(m.From()) - fromCentre(m.To()) + rng.Float64()*(2.5-2*skill[p.Turn()])
		if gain > bestGain {
			best, bestGain = m, gain
		}
	}
	return best
}
