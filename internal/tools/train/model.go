package main

import (
	"fmt"
	"math"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/engine/network"
)

type (
	weights = network.Weights[float32]
	vector  = [network.Width]float32
)

// policyShare is how much a wrong move counts beside a wrong value, which shares its neurons.
const policyShare = 0.06

// pass takes one sample forward through the network, and its errors back. It is the arithmetic of
// package network, in floating point.
type pass struct {
	weights, gradient *weights
	sample
	patterns [network.PatternsShown]uint16
	active   [2]vector // the activations of each view
	blame    [2]vector // the gradient of the loss by each activation, and then by each sum
	moves    []board.Move
	odds     []float32
	loss
}

// loss adds up how far the network is from its samples.
type loss struct {
	samples, rightMoves     int
	squaredError, surprisal float64
}

func (l loss) String() string {
	n := float64(l.samples)
	return fmt.Sprintf("value error %.5f, move surprisal %.3f, %.1f%% of moves right", l.squaredError/n, l.surprisal/n, 100*float64(l.rightMoves)/n)
}

// run adds a sample to the loss and to the gradient.
func (p *pass) run(s sample) {
	p.sample, p.patterns = s, network.Patterns(s.Position)
	p.samples++
	p.activate()
	p.judgeValue()
	p.judgeMoves()
	p.blameInputs()
}

func (p *pass) activate() {
	w := p.weights
	p.active = [2]vector{w.Bias, w.Bias}
	for owner, pieces := range [2]board.Bits{p.Position.Own, p.Position.Enemy} {
		addRows(&p.active[0], &w.Pieces[owner], pieces)
		addRows(&p.active[1], &w.Pieces[1-owner], pieces)
	}
	for _, row := range &p.patterns {
		addPattern((*patternRow)(p.active[1][:]), &w.Patterns[row])
	}
	clamp(&p.active[0])
	clamp(&p.active[1])
}

func (p *pass) judgeValue() {
	var squares [2]vector
	logOdds := p.weights.Tempo[0]
	for view := range squares {
		multiply(&squares[view], &p.active[view], &p.active[view])
		logOdds += dot(&squares[view], &p.weights.Value[view])
	}
	// The gradient is that of the cross-entropy, which goes on telling a won game from a nearly won one.
	miss := 1/(1+exp(-logOdds)) - p.Worth
	p.squaredError += float64(miss * miss)
	p.gradient.Tempo[0] += miss
	p.blame = [2]vector{}
	for view := range squares {
		addScaled(&p.gradient.Value[view], &squares[view], miss)
		multiply(&squares[view], &p.active[view], &p.weights.Value[view])
		addScaled(&p.blame[view], &squares[view], 2*miss)
	}
}

// policyRow returns the weights that judge leaving a square of one's own, or else arriving there.
func (p *pass) policyRow(w *weights, s board.Square) *vector {
	switch {
	case p.Position.Own.Has(s):
		return &w.Leave[s]
	case p.Position.Enemy.Has(s):
		return &w.Capture[s]
	}
	return &w.Land[s]
}

func (p *pass) judgeMoves() {
	p.moves = p.Position.AppendMoves(p.moves[:0])
	var used board.Bits
	for _, m := range p.moves {
		used |= m.From.Bit() | m.To.Bit()
	}
	total := p.weighMoves(used)

	var misses [64]float32
	for i, m := range p.moves {
		miss := p.odds[i] / total
		if m == p.Move {
			p.surprisal -= math.Log(float64(miss))
			miss--
		}
		miss *= policyShare
		before, after := network.Contact(p.Position.Own, m)
		p.gradient.Contact[before][after] += miss
		p.gradient.Route[m.From][m.To] += miss
		misses[m.From] += miss
		misses[m.To] += miss
	}
	for ; used != 0; used = used.WithoutFirst() {
		s := used.First()
		addScaled(p.policyRow(p.gradient, s), &p.active[0], misses[s])
		addScaled(&p.blame[0], p.policyRow(p.weights, s), misses[s])
	}
}

// weighMoves sets the odds of each move, and returns their sum.
func (p *pass) weighMoves(used board.Bits) (total float32) {
	var products [64]float32
	for ; used != 0; used = used.WithoutFirst() {
		products[used.First()] = dot(&p.active[0], p.policyRow(p.weights, used.First()))
	}
	p.odds = p.odds[:0]
	best := 0
	for i, m := range p.moves {
		before, after := network.Contact(p.Position.Own, m)
		odds := exp(products[m.From] + products[m.To] + p.weights.Route[m.From][m.To] + p.weights.Contact[before][after])
		p.odds, total = append(p.odds, odds), total+odds
		if odds > p.odds[best] {
			best = i
		}
	}
	if p.moves[best] == p.Move {
		p.rightMoves++
	}
	return total
}

func (p *pass) blameInputs() {
	g := p.gradient
	for view := range p.blame {
		keepUnclamped(&p.blame[view], &p.active[view])
		addScaled(&g.Bias, &p.blame[view], 1)
	}
	for owner, pieces := range [2]board.Bits{p.Position.Own, p.Position.Enemy} {
		addToRows(&g.Pieces[owner], &p.blame[0], pieces)
		addToRows(&g.Pieces[1-owner], &p.blame[1], pieces)
	}
	for _, row := range &p.patterns {
		addPattern(&g.Patterns[row], (*patternRow)(p.blame[1][:]))
	}
}

func addRows(sum *vector, rows *[64]vector, squares board.Bits) {
	for ; squares != 0; squares = squares.WithoutFirst() {
		addScaled(sum, &rows[squares.First()], 1)
	}
}

func addToRows(rows *[64]vector, v *vector, squares board.Bits) {
	for ; squares != 0; squares = squares.WithoutFirst() {
		addScaled(&rows[squares.First()], v, 1)
	}
}

func exp(x float32) float32 { return float32(math.Exp(float64(min(max(x, -40), 40)))) }
