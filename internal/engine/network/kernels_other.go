//go:build !amd64 || purego

package network

import "github.com/loatour/loatour/internal/board"

func advance(after, before, left, landed, captured *Accumulator) {
	advancePlain(after, before, left, landed, captured)
}

func weigh(a *Accumulator, weights *[2][Width]int16, patterns *patternTable, own, enemy *patternRow) int32 {
	return weighPlain(a, weights, patterns, own, enemy)
}

func project(products *[64]int32, neurons *[Width]int16, rows *[64][Width]int16, squares board.Bits) {
	projectPlain(products, neurons, rows, squares)
}
