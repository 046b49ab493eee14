//go:build !purego

// The loops of kernels.go, sixteen neurons at a time. They are unrolled for a Width of 128.

#include "go_asm.h"
#include "textflag.h"

// LIMITS sets Y14 and Y15 to the least and the greatest activation.
#define LIMITS \
	VPXOR    Y14, Y14, Y14 \
	VPCMPEQW Y15, Y15, Y15 \
	VPSRLW   $8, Y15, Y15

#define ACTIVATE(sums, into) \
	VPMAXSW sums, Y14, into \
	VPMINSW into, Y15, into

// TOTAL leaves the sum of the eight numbers of Y0 in the first of them.
#define TOTAL \
	VEXTRACTI128 $1, Y0, X1    \
	VPADDD       X1, X0, X0    \
	VPSHUFD      $0x4e, X0, X1 \
	VPADDD       X1, X0, X0    \
	VPSHUFD      $0xb1, X0, X1 \
	VPADDD       X1, X0, X0

#define CARRY(from, to) \
	VMOVDQU (from)(SI), Y0     \
	VPSUBW  (from)(AX), Y0, Y0 \
	VPADDW  (from)(BX), Y0, Y0 \
	VPSUBW  (to)(CX), Y0, Y0   \
	VMOVDQU Y0, (to)(DI)

#define ADVANCE(at) \
	CARRY(at, at+view__size) \
	CARRY(at+view__size, at)

// func advanceAVX2(after, before, left, landed, captured *Accumulator)
TEXT ·advanceAVX2(SB), NOSPLIT, $0-40
	MOVQ after+0(FP), DI
	MOVQ before+8(FP), SI
	MOVQ left+16(FP), AX
	MOVQ landed+24(FP), BX
	MOVQ captured+32(FP), CX
	ADVANCE(view_lines)
	ADVANCE(view_lines+32)
	ADVANCE(0)
	ADVANCE(32)
	ADVANCE(64)
	ADVANCE(96)
	ADVANCE(128)
	ADVANCE(160)
	ADVANCE(192)
	ADVANCE(224)
	VZEROUPPER
	RET

// LINE adds the pattern of a line to sum.
#define LINE(line, sum) \
	MOVWLZX   (view_lines+2*(line))(SI), AX \
	SHLL      $4, AX                        \
	VPMOVSXBW (BX)(AX*1), Y1                \
	VPADDW    Y1, sum, sum

#define SIX_LINES(first) \
	LINE(first, Y4)   \
	LINE(first+1, Y5) \
	LINE(first+2, Y4) \
	LINE(first+3, Y5) \
	LINE(first+4, Y4) \
	LINE(first+5, Y5)

// WEIGH adds activation² × weight to total. Activation × weight fits in sixteen bits.
#define WEIGH(sums, weights, total) \
	ACTIVATE(sums, Y1)       \
	VPMULLW  weights, Y1, Y2 \
	VPMADDWD Y1, Y2, Y2      \
	VPADDD   Y2, total, total

#define WEIGH_BOTH(at) \
	WEIGH((at)(SI), (at)(DI), Y0) \
	WEIGH((at+view__size)(SI), (at+2*const_Width)(DI), Y3)

// func weighAVX2(a *Accumulator, weights *[2][Width]int16, patterns *patternTable, own, enemy *patternRow) int32
TEXT ·weighAVX2(SB), NOSPLIT, $0-44
	MOVQ a+0(FP), SI
	MOVQ weights+8(FP), DI
	MOVQ patterns+16(FP), BX
	MOVQ own+24(FP), CX
	MOVQ enemy+32(FP), DX
	VPMOVSXBW (CX), Y4
	VPMOVSXBW (DX), Y5
	SIX_LINES(0)
	SIX_LINES(6)
	SIX_LINES(12)
	SIX_LINES(18)
	SIX_LINES(24)
	LIMITS
	VPXOR Y0, Y0, Y0
	VPXOR Y3, Y3, Y3
	WEIGH_BOTH(32)
	WEIGH_BOTH(64)
	WEIGH_BOTH(96)
	WEIGH_BOTH(128)
	WEIGH_BOTH(160)
	WEIGH_BOTH(192)
	WEIGH_BOTH(224)
	WEIGH((SI), (DI), Y0)
	VPADDW view__size(SI), Y4, Y4
	VPADDW Y5, Y4, Y4
	WEIGH(Y4, (2*const_Width)(DI), Y3)
	VPADDD Y3, Y0, Y0
	TOTAL
	VMOVD X0, AX
	MOVL  AX, ret+40(FP)
	VZEROUPPER
	RET

#define MULTIPLY_ADD(at, activations, total) \
	VPMADDWD (at)(DX), activations, Y2 \
	VPADDD   Y2, total, total

// func projectAVX2(products *[64]int32, neurons *[Width]int16, rows *[64][Width]int16, squares board.Bits)
TEXT ·projectAVX2(SB), NOSPLIT, $0-32
	MOVQ  products+0(FP), DI
	MOVQ  neurons+8(FP), SI
	MOVQ  rows+16(FP), BX
	MOVQ  squares+24(FP), CX
	TESTQ CX, CX
	JZ    done
	LIMITS
	ACTIVATE(0(SI), Y4)
	ACTIVATE(32(SI), Y5)
	ACTIVATE(64(SI), Y6)
	ACTIVATE(96(SI), Y7)
	ACTIVATE(128(SI), Y8)
	ACTIVATE(160(SI), Y9)
	ACTIVATE(192(SI), Y10)
	ACTIVATE(224(SI), Y11)

square:
	TZCNTQ   CX, AX
	IMUL3Q   $(2*const_Width), AX, DX
	ADDQ     BX, DX
	VPMADDWD 0(DX), Y4, Y0
	VPMADDWD 32(DX), Y5, Y3
	MULTIPLY_ADD(64, Y6, Y0)
	MULTIPLY_ADD(96, Y7, Y3)
	MULTIPLY_ADD(128, Y8, Y0)
	MULTIPLY_ADD(160, Y9, Y3)
	MULTIPLY_ADD(192, Y10, Y0)
	MULTIPLY_ADD(224, Y11, Y3)
	VPADDD   Y3, Y0, Y0
	TOTAL
	VMOVD    X0, (DI)(AX*4)
	LEAQ     -1(CX), AX
	ANDQ     AX, CX
	JNZ      square
	VZEROUPPER

done:
	RET
