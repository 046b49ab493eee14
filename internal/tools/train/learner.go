package main

import (
	"math"
	"math/rand/v2"

	"github.com/loatour/loatour/internal/engine/network"
)

const batchSize = 2048

func untrained(rng *rand.Rand) *weights {
	w := new(weights)
	for layer, row := range w.Rows() {
		if layer == network.PieceLayer || layer == network.ValueLayer {
			for i := range row {
				row[i] = float32(rng.NormFloat64()) * 0.05
			}
		}
	}
	for i := range w.Bias {
		w.Bias[i] = 0.2 // so that most neurons start awake
	}
	return w
}

// quantised returns the weights in the whole numbers of play.
func quantised(w *weights) *network.Weights[int16] {
	whole := new(network.Weights[int16])
	rows := rowsOf(whole)
	for i, r := range rowsOf(w) {
		one, _ := r.layer.Scale()
		for j, weight := range r.values {
			rows[i].values[j] = int16(math.Round(float64(weight) * float64(one)))
		}
	}
	return whole
}

type row[T any] struct {
	layer  network.Layer
	values []T
}

func rowsOf[T int16 | float32](w *network.Weights[T]) (rows []row[T]) {
	for layer, values := range w.Rows() {
		rows = append(rows, row[T]{layer, values})
	}
	return rows
}

// measure returns the loss on samples, and learns nothing from them.
func measure(w *weights, samples []sample) loss {
	p := pass{weights: w, gradient: new(weights)}
	for _, s := range samples[:min(len(samples), 100_000)] {
		p.run(s)
	}
	return p.loss
}

// fit learns from batches of samples, at a rate that falls steadily to nothing.
func fit(rng *rand.Rand, w *weights, samples []sample, batches int, rate float32) loss {
	p := pass{weights: w, gradient: new(weights)}
	a := adam{weights: rowsOf(w), gradient: rowsOf(p.gradient), mean: rowsOf(new(weights)), square: rowsOf(new(weights)), samples: len(samples)}
	batch := make([]sample, batchSize)
	for done := range batches {
		for i := range batch {
			batch[i] = samples[rng.IntN(len(samples))]
		}
		for i, s := range batch {
			p.run(s.reflected(i % symmetries))
		}
		const warmUp = 20 // batches, in which the moments are still guesses
		a.step(rate * min(float32(batches-done)/float32(batches), float32(done+1)/warmUp))
	}
	return p.loss
}

// adam moves the weights against their gradient (Kingma and Ba, 2015).
type adam struct {
	weights, gradient, mean, square []row[float32]
	samples, steps                  int
}

// pull draws a layer's weights towards zero, the more so the fewer samples there are. It keeps a
// rare pattern from learning its few games by heart.
func (a *adam) pull(layer network.Layer) float32 {
	switch layer {
	case network.PatternLayer:
		return 60 / float32(a.samples)
	case network.PolicyLayer:
		return 1 / float32(a.samples)
	}
	return 3 / float32(a.samples)
}

func (a *adam) step(rate float32) {
	const (
		meanDecay, squareDecay = 0.9, 0.999
		tiny                   = 1e-10 // keeps the moments out of the subnormal range, which is slow
	)
	a.steps++
	rate *= float32(math.Sqrt(1-math.Pow(squareDecay, float64(a.steps))) / (1 - math.Pow(meanDecay, float64(a.steps))))
	for r, row := range a.weights {
		one, limit := row.layer.Scale()
		most, pull := float32(limit)/float32(one), a.pull(row.layer)
		gradient, mean, square := a.gradient[r].values, a.mean[r].values, a.square[r].values
		for i, w := range row.values {
			g := gradient[i]/batchSize + pull*w
			mean[i] = meanDecay*mean[i] + (1-meanDecay)*(g+tiny)
			square[i] = squareDecay*square[i] + (1-squareDecay)*(g*g+tiny*tiny)
			w -= rate * mean[i] / (float32(math.Sqrt(float64(square[i]))) + 1e-6)
			if w > most || w < -most {
				w = min(max(w, -most), most)
			}
			row.values[i], gradient[i] = w, 0
		}
	}
}
