package network

import (
	"encoding/binary"
	"unsafe"

	"github.com/loatour/loatour/internal/board"
)

// These three loops are nearly all of the network's work. Where the processor allows it they run
// as assembly, which gives the same numbers. Elsewhere, and above all in WebAssembly, each turn of a
// loop is costly, so they take several neurons at a time.

type (
	patternRow   = [PatternWidth]byte // signed
	patternTable = [patternCount]patternRow
)

// packedView is a view as words of four numbers each.
type packedView struct {
	neurons [Width / 4]uint64
	lines   [(lineCount + 2) / 4]uint64
}

func (v *view) packed() *packedView { return (*packedView)(unsafe.Pointer(v)) }

// advancePlain takes away and adds pieces, and changes whose turn it is.
func advancePlain(after, before, left, landed, captured *Accumulator) {
	// With its sign flipped no number is negative, so none borrows from its neighbour in the word.
	const signs = 0x8000_8000_8000_8000
	for side := range 2 {
		to, from := after[1-side].packed(), before[side].packed()
		minus, plus, lost := left[side].packed(), landed[side].packed(), captured[1-side].packed()
		for i := range to.neurons {
			sums := (from.neurons[i] ^ signs) - (minus.neurons[i] ^ signs) + (plus.neurons[i] ^ signs) - (lost.neurons[i] ^ signs)
			to.neurons[i] = (sums + signs) ^ signs
		}
		for i := range to.lines {
			to.lines[i] = from.lines[i] - minus.lines[i] + plus.lines[i] - lost.lines[i]
		}
	}
}

// weighPlain adds the patterns to their neurons, and returns the weighted sum of all the squared
// activations.
func weighPlain(a *Accumulator, weights *[2][Width]int16, patterns *patternTable, own, enemy *patternRow) (total int32) {
	var sum patternSum
	sum.add(own)
	sum.add(enemy)
	for _, line := range &a[0].lines {
		sum.add(&patterns[line])
	}
	moving, waiting := &a[0].neurons, a[1].neurons
	for i := range PatternWidth {
		waiting[i] += sum.at(i)
	}
	for i := 0; i < Width-1; i += 2 {
		total += square(moving[i])*int32(weights[0][i]) + square(moving[i+1])*int32(weights[0][i+1]) +
			square(waiting[i])*int32(weights[1][i]) + square(waiting[i+1])*int32(weights[1][i+1])
	}
	return total
}

// patternSum adds up a position's patterns. Each half of a row is kept as its even bytes and its odd
// ones, widened to sixteen bits, and each byte counts 128 too much.
type patternSum [2][2]uint64

func (s *patternSum) add(row *patternRow) {
	const signs, even = 0x8080_8080_8080_8080, 0x00ff_00ff_00ff_00ff
	low, high := binary.LittleEndian.Uint64(row[:8])^signs, binary.LittleEndian.Uint64(row[8:])^signs
	s[0][0] += low & even
	s[0][1] += low >> 8 & even
	s[1][0] += high & even
	s[1][1] += high >> 8 & even
}

func (s *patternSum) at(i int) int16 { return int16(s[i/8][i%2]>>(i%8/2*16)) - 128*PatternsShown }

// projectPlain stores, for each of the squares, the product of its row and the activations.
func projectPlain(products *[64]int32, neurons *[Width]int16, rows *[64][Width]int16, squares board.Bits) {
	if squares == 0 {
		return
	}
	// Many neurons are silent, so the others are listed once, in fours.
	var firing [Width / 4][4]firingNeuron
	count := 0
	for i, sum := range neurons {
		firing[count/4][count%4] = firingNeuron{uint8(i), uint8(activate(sum))}
		count += int(uint16(-sum) >> 15) // 1 if the sum is positive
	}
	for ; squares != 0; squares = squares.WithoutFirst() {
		row, sum := &rows[squares.First()], int32(0)
		for i := range firing[:(count+3)/4] {
			four := &firing[i]
			sum += four[0].times(row) + four[1].times(row) + four[2].times(row) + four[3].times(row)
		}
		products[squares.First()] = sum
	}
}

type firingNeuron struct{ number, activation uint8 }

func (f *firingNeuron) times(row *[Width]int16) int32 {
	return int32(f.activation) * int32(row[f.number%Width])
}

// activate clamps a sum to the range from 0 to 255, without a branch.
func activate(sum int16) int32 {
	positive := int32(sum) &^ (int32(sum) >> 31)
	return (positive | (neuronScale-positive)>>31) & neuronScale
}

func square(sum int16) int32 {
	a := activate(sum)
	return a * a
}
