package record_test

import (
	"math/rand/v2"

	"github.com/loatour/loatour/referee"
)

// randomGame plays until the board decides or the plies run out. Each side mostly takes the move
// that draws its pieces together, so that games end at about their usual length.
func randomGame(rng *rand.Rand, start referee.Position, rules referee.Rules, plies int) *referee.Game {
	game := referee.NewGame(start, rules)
	for game.Verdict().Plies < plies && game.Verdict().Result == referee.Unfinished {
		best, bestGain := referee.Pass(), -100
		for _, m := range game.Position().AppendMoves(nil) {
			if gain := fromCentre(m.From()) - fromCentre(m.To()) + rng.IntN(12); gain > bestGain {
				best, bestGain = m, gain
			}
		}
		if err := game.Play(best); err != nil {
			panic(err)
		}
	}
	return game
}

func fromCentre(s referee.Square) int {
	file, rank := 2*s.File()-7, 2*s.Rank()-7
	return (file*file + rank*rank) / 4
}

func pick[T any](rng *rand.Rand, items ...T) T { return items[rng.IntN(len(items))] }
