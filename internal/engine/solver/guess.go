package solver

import (
	"math"
	"sync"

	"github.com/loatour/loatour/internal/engine/network"
)

// guesses holds the proof numbers with which a new position starts, by the number of its defences
// to a threat (0 if there is no threat) and the network's opinion of it.
type guesses [mostDefences + 1][2 * scoreSteps]value

const (
	mostDefences  = 7
	scoreSteps    = 128
	scoreStep     = 16
	greatestGuess = 1_000_000
)

func (g *guesses) of(score, defences int) value {
	return g[min(defences, mostDefences)][min(max(score/scoreStep+scoreSteps, 0), 2*scoreSteps-1)]
}

// A result costs more to prove the less likely it is. A loss costs far less under a threat, where
// only the defences need refuting. The figures were tuned to save nodes in the endings of real games.
var firstGuesses = sync.OnceValue(func() *guesses {
	var g guesses
	for step := range g[0] {
		logOdds := float64(step-scoreSteps) * scoreStep / network.Unit
		win, loss := 2*math.Pow(1+math.Exp(0.8-logOdds), 2), math.Pow(1+math.Exp(1.1+logOdds), 0.6)
		g[0][step] = guessed(win, 48*loss)
		for defences := 1; defences <= mostDefences; defences++ {
			g[defences][step] = guessed(3.8*win, 4.5*float64(defences)*loss)
		}
	}
	return &g
})

// guessed rounds to whole numbers. That hides the last digits, in which processors may differ.
func guessed(win, loss float64) value {
	return value{win: uint32(min(win+0.5, greatestGuess)), loss: uint32(min(loss+0.5, greatestGuess))}
}
