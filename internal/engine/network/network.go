// Package network judges positions and moves of the 8×8 game with a small neural network, learned
// from self-play by internal/tools/train. It computes in whole numbers, so that every platform
// gets the same answers, and allocates nothing.
//
// One hidden layer sees the pieces twice, once as each side does. A move changes only a few of its
// inputs, so its sums are carried from position to position in an [Accumulator].
package network

import (
	_ "embed"
	"sync"

	"github.com/loatour/loatour/internal/board"
)

// Network is a set of weights, laid out for play. It is safe for concurrent use.
type Network struct {
	// The arrays that the kernels read come first, where they are aligned.
	pieces               [64]Accumulator // what a piece of the side to move adds
	empty, nothing       Accumulator
	value                [2][Width]int16
	leave, land, capture [64][Width]int16
	patterns             patternTable
	route                [64][64]int16
	contact              [9][9]int16
	tempo                int
}

// Accumulator holds the hidden layer's sums for a position: the view of the side to move, and then
// that of the other side.
type Accumulator [2]view

// view also numbers the lines' patterns. Like the neurons they are sums over the pieces, so the
// same vector additions keep both up to date.
type view struct {
	_       [0]uint64 // aligns it for packed
	neurons [Width]int16
	lines   lineSums
	_       [2]uint16
}

//go:embed weights.bin
var learned []byte

// Default returns the network that is built in.
var Default = sync.OnceValue(func() *Network {
	w, err := Decode(learned)
	if err != nil {
		panic(err)
	}
	return New(w)
})

// New lays out weights for play.
func New(w *Weights[int16]) *Network {
	n := &Network{
		value: w.Value, tempo: int(w.Tempo[0]),
		leave: w.Leave, land: w.Land, capture: w.Capture, route: w.Route, contact: w.Contact,
	}
	for owner := range 2 {
		n.empty[owner] = view{neurons: w.Bias, lines: emptyLines}
		for square := range n.pieces {
			piece := &n.pieces[square][owner]
			piece.neurons = w.Pieces[owner][square]
			for _, d := range digits[square] {
				piece.lines[d.line] = d.worth * uint16(owner+1)
			}
		}
	}
	for i, owner := range patternOwners() {
		for j, weight := range &w.Patterns[owner] {
			n.patterns[i][j] = byte(weight)
		}
	}
	return n
}

// Refresh computes the sums of a position from nothing.
func (n *Network) Refresh(a *Accumulator, p board.Position) {
	*a = n.empty
	var turned Accumulator
	for _, pieces := range [2]board.Bits{p.Enemy, p.Own} {
		a[0], a[1] = a[1], a[0]
		for ; pieces != 0; pieces = pieces.WithoutFirst() {
			advance(&turned, a, &n.nothing, &n.pieces[pieces.First()], &n.nothing)
			a[0], a[1] = turned[1], turned[0]
		}
	}
}

// Move computes the sums after a move or a pass from those before it, which must be another
// Accumulator.
func (n *Network) Move(after, before *Accumulator, m board.Move, captures bool) {
	landed, captured := &n.pieces[m.To&63], &n.nothing
	if captures {
		captured = landed
	}
	advance(after, before, &n.pieces[m.From&63], landed, captured)
}

// Unit is the value of a position in which the odds of winning are e to 1.
const Unit = 200

// Value returns the worth of a position to the side to move: [Unit] times the log-odds of a win.
func (n *Network) Value(a *Accumulator, own, enemy Shape) int {
	ownRow, enemyRow := shapeRows(own, enemy)
	sum := int(weigh(a, &n.value, &n.patterns, &n.patterns[ownRow], &n.patterns[enemyRow]))
	return (sum/(neuronScale*neuronScale/Unit) + n.tempo*Unit) / valueScale
}
