package network

import "github.com/loatour/loatour/internal/board"

// These three loops are nearly all of the network's work. Where the processor allows it they run
// as assembly, which gives the same numbers.

type (
	patternRow   = [PatternWidth]int8
	patternTable = [patternCount]patternRow
)

// advancePlain takes away and adds pieces, and changes whose turn it is.
func advancePlain(after, before, left, landed, captured *Accumulator) {
	for side := range 2 {
		to, from := &after[1-side], &before[side]
		minus, plus, lost := &left[side], &landed[side], &captured[1-side]
		for i := range to.neurons {
			to.neurons[i] = from.neurons[i] - minus.neurons[i] + plus.neurons[i] - lost.neurons[i]
		}
		for i := range to.lines {
			to.lines[i] = from.lines[i] - minus.lines[i] + plus.lines[i] - lost.lines[i]
		}
	}
}

// weighPlain adds the patterns to their neurons, and returns the weighted sum of all the squared
// activations.
func weighPlain(a *Accumulator, weights *[2][Width]int16, patterns *patternTable, own, enemy *patternRow) int32 {
	waiting := a[1].neurons
	for i := range PatternWidth {
		waiting[i] += int16(own[i]) + int16(enemy[i])
	}
	for _, line := range &a[0].lines {
		for i, weight := range &patterns[line] {
			waiting[i] += int16(weight)
		}
	}
	var sum int32
	for i := range Width {
		x, y := activate(a[0].neurons[i]), activate(waiting[i])
		sum += x*x*int32(weights[0][i]) + y*y*int32(weights[1][i])
	}
	return sum
}

// projectPlain stores, for each of the squares, the product of its row and the activations.
func projectPlain(products *[64]int32, neurons *[Width]int16, rows *[64][Width]int16, squares board.Bits) {
	// Most neurons are silent, so the others are listed once.
	var firing [Width]struct{ neuron, activation uint8 }
	count := 0
	for i, sum := range neurons {
		if sum > 0 {
			firing[count].neuron, firing[count].activation = uint8(i), uint8(activate(sum))
			count++
		}
	}
	for ; squares != 0; squares = squares.WithoutFirst() {
		row, sum := &rows[squares.First()], int32(0)
		for _, f := range firing[:count] {
			sum += int32(f.activation) * int32(row[f.neuron%Width])
		}
		products[squares.First()] = sum
	}
}

func activate(sum int16) int32 { return min(max(int32(sum), 0), neuronScale) }
