package main

import "github.com/loatour/loatour/internal/engine/network"

// The vector arithmetic of training. On amd64 it runs as assembly, several times faster.

type patternRow = [network.PatternWidth]float32

func addScaledPlain(sum, v *vector, scale float32) {
	for i := range sum {
		sum[i] += scale * v[i]
	}
}

func addPatternPlain(sum, v *patternRow) {
	for i := range sum {
		sum[i] += v[i]
	}
}

func multiplyPlain(product, a, b *vector) {
	for i := range product {
		product[i] = a[i] * b[i]
	}
}

func dotPlain(a, b *vector) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func clampPlain(v *vector) {
	for i := range v {
		v[i] = min(max(v[i], 0), 1)
	}
}

// keepUnclampedPlain clears the blame of each neuron that is at one of its limits.
func keepUnclampedPlain(blame, active *vector) {
	for i, a := range active {
		if a == 0 || a == 1 {
			blame[i] = 0
		}
	}
}
