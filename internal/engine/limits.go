package engine

import (
	"context"
	"math"
	"time"

	"github.com/loatour/loatour/referee"
)

// Limits say when a search ends: at the first that is reached. With none it runs until it has seen
// the end of the game, or its context ends.
type Limits struct {
	Nodes int64
	Depth int           // in plies
	Time  time.Duration // for this move
	Clock Clock

	// Only, if set, lists the first moves from which to choose.
	Only []referee.Move
	// Progress, if set, hears the result of each depth, on the goroutine that called Search.
	Progress func(Result)
}

// Clock is the time of the side to move, which the engine shares out among its moves.
type Clock struct {
	Left, Increment time.Duration
	MovesToGo       int // until more time is added; 0 if Left must last the game
}

// allowance returns the time after which no further depth is begun, and the time at which the
// search is cut off. Zero is no limit.
func (l Limits) allowance() (usual, most time.Duration) {
	if l.Clock.Left <= 0 {
		return l.Time, l.Time
	}
	// Games are short, and mostly decided by the fifteenth move.
	moves := time.Duration(12)
	if l.Clock.MovesToGo > 0 {
		moves = min(moves, time.Duration(l.Clock.MovesToGo))
	}
	// Passing moves to and fro takes time that the search does not see.
	const reserve = 100 * time.Millisecond
	left := l.Clock.Left - min(reserve, l.Clock.Left/2)
	share := left/moves + l.Clock.Increment
	most = max(min(2*share, left/2), 1)
	if l.Time > 0 {
		most = min(most, l.Time)
	}
	return max(min(share*2/3, most), 1), most
}

// MostTime returns the longest that a search may take, or zero if time does not limit it.
func (l Limits) MostTime() time.Duration {
	_, most := l.allowance()
	return most
}

// expectedNodes guesses at the size of the search, for the size of its table.
func (l Limits) expectedNodes(threads int) int64 {
	const nodeTime = 100 * time.Nanosecond
	nodes := int64(math.MaxInt64)
	if l.Nodes > 0 {
		nodes = l.Nodes
	}
	if most := l.MostTime(); most > 0 {
		nodes = min(nodes, int64(most/nodeTime)*int64(threads))
	}
	if l.Depth > 0 {
		nodes = min(nodes, 64<<min(l.Depth, 32))
	}
	return nodes
}

// checkInterval is the number of nodes between looks at the clock.
const checkInterval = 128

// meter counts one thread's nodes, and tells it when to stop.
type meter struct {
	ctx      context.Context
	deadline time.Time
	budget   int64

	visited   int64
	nextCheck int64
	stopped   bool
}

// count counts a node, and reports whether the search must stop.
func (m *meter) count() bool {
	if m.visited >= m.nextCheck && m.check() {
		return true
	}
	m.visited++
	return false
}

func (m *meter) check() bool {
	m.stopped = m.stopped || m.visited >= m.budget || m.ctx.Err() != nil ||
		!m.deadline.IsZero() && time.Until(m.deadline) <= 0
	if !m.stopped {
		m.nextCheck = min(m.visited+checkInterval, m.budget)
	}
	return m.stopped
}
