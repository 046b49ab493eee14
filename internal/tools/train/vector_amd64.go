//go:build !purego

package main

import (
	"log"

	"golang.org/x/sys/cpu"
)

func init() {
	if !cpu.X86.HasAVX2 {
		log.Fatal("this processor lacks AVX2: build with -tags purego")
	}
}

//go:noescape
func addScaled(sum, v *vector, scale float32)

//go:noescape
func addPattern(sum, v *patternRow)

//go:noescape
func multiply(product, a, b *vector)

//go:noescape
func dot(a, b *vector) float32

//go:noescape
func clamp(v *vector)

//go:noescape
func keepUnclamped(blame, active *vector)
