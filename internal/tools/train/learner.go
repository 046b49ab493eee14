package main

import (
	"math"
	"math/rand/v2"

	"github.com/loatour/loatour/internal/engine/network"
)

const batchSize = 2048

// learner fits the weights by Adam (Kingma and Ba, 2015).
type learner struct {
	rng               *rand.Rand
	weights, gradient *weights
	rows              []row
	steps             int
}

// row is a run of weights, with their gradient and its running moments.
type row struct {
	layer                           network.Layer
	weights, gradient, mean, square []float32
}

func newLearner(rng *rand.Rand) *learner {
	l := &learner{rng: rng, weights: new(weights), gradient: new(weights)}
	for layer, w := range l.weights.Rows() {
		l.rows = append(l.rows, row{layer: layer, weights: w, mean: make([]float32, len(w)), square: make([]float32, len(w))})
		if layer == network.PieceLayer || layer == network.ValueLayer {
			for i := range w {
				w[i] = float32(rng.NormFloat64()) * 0.05
			}
		}
	}
	i := 0
	for _, g := range l.gradient.Rows() {
		l.rows[i].gradient = g
		i++
	}
	for i := range l.weights.Bias {
		l.weights.Bias[i] = 0.2 // so that most neurons start awake
	}
	return l
}

// measure returns the loss on samples, and learns nothing from them.
func (l *learner) measure(samples []sample) loss {
	p := pass{weights: l.weights, gradient: new(weights)}
	for _, s := range samples[:min(len(samples), 100_000)] {
		p.run(s)
	}
	return p.loss
}

// fit learns from batches of samples, at a rate that falls steadily to nothing.
func (l *learner) fit(samples []sample, batches int, rate float32) loss {
	p := pass{weights: l.weights, gradient: l.gradient}
	batch := make([]sample, batchSize)
	for done := range batches {
		for i := range batch {
			batch[i] = samples[l.rng.IntN(len(samples))]
		}
		for i, s := range batch {
			p.run(s.reflected(i % symmetries))
		}
		l.step(rate * float32(batches-done) / float32(batches))
	}
	return p.loss
}

// prior pulls a layer's weights towards zero. It keeps a rare pattern from learning its few games
// by heart.
func prior(layer network.Layer) float32 {
	if layer == network.PatternLayer {
		return 2e-5
	}
	return 1e-6
}

func (l *learner) step(rate float32) {
	const meanDecay, squareDecay, tiny = 0.9, 0.999, 1e-10
	l.steps++
	rate *= float32(math.Sqrt(1-math.Pow(squareDecay, float64(l.steps))) / (1 - math.Pow(meanDecay, float64(l.steps))))
	for _, r := range l.rows {
		one, limit := r.layer.Scale()
		most, pull := float32(limit)/float32(one), prior(r.layer)
		for i, w := range r.weights {
			g := r.gradient[i]/batchSize + pull*w + tiny // tiny keeps the moments out of the slow subnormal range
			mean := meanDecay*r.mean[i] + (1-meanDecay)*g
			square := squareDecay*r.square[i] + (1-squareDecay)*g*g
			w -= rate * mean / (float32(math.Sqrt(float64(square))) + 1e-6)
			if w > most || w < -most {
				w = min(max(w, -most), most)
			}
			r.weights[i], r.gradient[i], r.mean[i], r.square[i] = w, 0, mean, square
		}
	}
}

// quantised returns the weights in the whole numbers of play.
func (l *learner) quantised() *network.Weights[int16] {
	whole, i := new(network.Weights[int16]), 0
	for layer, row := range whole.Rows() {
		one, _ := layer.Scale()
		for j, w := range l.rows[i].weights {
			row[j] = int16(math.Round(float64(w) * float64(one)))
		}
		i++
	}
	return whole
}
