//go:build !purego

package network

import (
	"golang.org/x/sys/cpu"

	"github.com/loatour/loatour/internal/board"
)

func advance(after, before, left, landed, captured *Accumulator) {
	if cpu.X86.HasAVX2 {
		advanceAVX2(after, before, left, landed, captured)
	} else {
		advancePlain(after, before, left, landed, captured)
	}
}

func weigh(a *Accumulator, weights *[2][Width]int16, patterns *patternTable, own, enemy *patternRow) int32 {
	if cpu.X86.HasAVX2 {
		return weighAVX2(a, weights, patterns, own, enemy)
	}
	return weighPlain(a, weights, patterns, own, enemy)
}

func project(products *[64]int32, neurons *[Width]int16, rows *[64][Width]int16, squares board.Bits) {
	if cpu.X86.HasAVX2 {
		projectAVX2(products, neurons, rows, squares)
	} else {
		projectPlain(products, neurons, rows, squares)
	}
}

//go:noescape
func advanceAVX2(after, before, left, landed, captured *Accumulator)

//go:noescape
func weighAVX2(a *Accumulator, weights *[2][Width]int16, patterns *patternTable, own, enemy *patternRow) int32

//go:noescape
func projectAVX2(products *[64]int32, neurons *[Width]int16, rows *[64][Width]int16, squares board.Bits)
