package engine

import (
	"math/bits"

	"github.com/loatour/loatour/internal/board"
)

// window is the range of scores that matter to a node's ancestors.
type window struct {
	alpha, beta int
	refuting    bool // the node is expected to reach beta
}

func (w window) isOpen() bool { return w.beta-w.alpha > 1 }

// reply is the same window as the enemy sees it.
func (w window) reply() window { return window{-w.beta, -w.alpha, !w.refuting && !w.isOpen()} }

// test asks of the enemy only whether it can hold a move to alpha.
func (w window) test() window { return window{-w.alpha - 1, -w.alpha, true} }

// trial is the state of the loop over a node's moves.
type trial struct {
	window
	best, tried int
	move        board.Move
}

func (t *trial) note(n *node, m board.Move, score int) {
	t.tried++
	t.best = max(t.best, score)
	if score > t.alpha {
		if t.isOpen() {
			n.adopt(m)
		}
		t.alpha, t.move = score, m
	}
}

func (t *trial) shortfall(n *node) int { return min(max(t.alpha-n.estimate, 0), 500) }

// needsQuickWin reports whether only a win within three moves would do. So near the end every move
// can be tried in full, and the shortest win is not missed.
func (t *trial) needsQuickWin(n *node) bool { return t.alpha >= won-n.ply-7 }

// reduction returns how many plies less deeply the move just played is first looked at.
func (t *trial) reduction(n *node, depth, gap int) int {
	if t.needsQuickWin(n) {
		return 0
	}
	parts := reduceBase + gap*reducePerGap>>8 + reducePerOrder*bits.Len(uint(depth))*bits.Len(uint(t.tried))
	if n.isThreatened() {
		parts -= spareParry
	} else {
		parts += t.shortfall(n) * reducePerShortfall >> 7
	}
	if t.isOpen() {
		parts -= sparePrincipal
	}
	if t.refuting {
		parts += reduceRefuting
	}
	if n.child.captured {
		parts -= spareCapture
	}
	return max(parts>>10, 0)
}
