//go:build !amd64 || purego

package main

func addScaled(sum, v *vector, scale float32) { addScaledPlain(sum, v, scale) }
func addPattern(sum, v *patternRow)           { addPatternPlain(sum, v) }
func multiply(product, a, b *vector)          { multiplyPlain(product, a, b) }
func dot(a, b *vector) float32                { return dotPlain(a, b) }
func clamp(v *vector)                         { clampPlain(v) }
func keepUnclamped(blame, active *vector)     { keepUnclampedPlain(blame, active) }
