//go:build !purego

// The loops of vector.go, eight numbers at a time.

#include "textflag.h"

// EACH applies a step at every offset of a vector of 128 numbers.
#define FOUR(step, at) step(at); step(at+32); step(at+64); step(at+96)
#define EACH(step) FOUR(step, 0); FOUR(step, 128); FOUR(step, 256); FOUR(step, 384)

// LIMITS sets Y14 to zeros and Y15 to ones.
#define LIMITS \
	VXORPS       Y14, Y14, Y14   \
	MOVL         $0x3f800000, AX \
	VMOVD        AX, X15         \
	VBROADCASTSS X15, Y15

#define ADD_SCALED(at) VMULPS (at)(SI), Y1, Y0; VADDPS (at)(DI), Y0, Y0; VMOVUPS Y0, (at)(DI)

// func addScaled(sum, v *vector, scale float32)
TEXT ·addScaled(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	VBROADCASTSS scale+16(FP), Y1
	EACH(ADD_SCALED)
	VZEROUPPER
	RET

#define ADD(at) VMOVUPS (at)(SI), Y0; VADDPS (at)(DI), Y0, Y0; VMOVUPS Y0, (at)(DI)

// func addPattern(sum, v *patternRow)
TEXT ·addPattern(SB), NOSPLIT, $0-16
	MOVQ sum+0(FP), DI
	MOVQ v+8(FP), SI
	ADD(0)
	ADD(32)
	VZEROUPPER
	RET

#define MULTIPLY(at) VMOVUPS (at)(SI), Y0; VMULPS (at)(BX), Y0, Y0; VMOVUPS Y0, (at)(DI)

// func multiply(product, a, b *vector)
TEXT ·multiply(SB), NOSPLIT, $0-24
	MOVQ product+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	EACH(MULTIPLY)
	VZEROUPPER
	RET

#define MULTIPLY_ADD(at) VMOVUPS (at)(SI), Y1; VMULPS (at)(BX), Y1, Y1; VADDPS Y1, Y0, Y0

// func dot(a, b *vector) float32
TEXT ·dot(SB), NOSPLIT, $0-20
	MOVQ         a+0(FP), SI
	MOVQ         b+8(FP), BX
	VXORPS       Y0, Y0, Y0
	EACH(MULTIPLY_ADD)
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

#define CLAMP(at) VMAXPS (at)(DI), Y14, Y0; VMINPS Y15, Y0, Y0; VMOVUPS Y0, (at)(DI)

// func clamp(v *vector)
TEXT ·clamp(SB), NOSPLIT, $0-8
	MOVQ v+0(FP), DI
	LIMITS
	EACH(CLAMP)
	VZEROUPPER
	RET

// Comparison 4 is "not equal".
#define KEEP(at) \
	VCMPPS  $4, (at)(SI), Y14, Y0 \
	VCMPPS  $4, (at)(SI), Y15, Y1 \
	VANDPS  Y1, Y0, Y0            \
	VANDPS  (at)(DI), Y0, Y0      \
	VMOVUPS Y0, (at)(DI)

// func keepUnclamped(blame, active *vector)
TEXT ·keepUnclamped(SB), NOSPLIT, $0-16
	MOVQ blame+0(FP), DI
	MOVQ active+8(FP), SI
	LIMITS
	EACH(KEEP)
	VZEROUPPER
	RET
