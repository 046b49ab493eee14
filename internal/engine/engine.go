// Package engine plays Lines of Action. On the 8×8 board with the standard moves it searches
// bitboards, guided by a learned network; it plays the other variations through the referee.
//
// On one thread and without a limit of time, a search gives the same result on every platform.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/engine/network"
	"github.com/loatour/loatour/referee"
)

// The usual size of an engine, and the greatest.
const (
	DefaultMemoryMiB = 256
	MaxMemoryMiB     = 16384
	MaxThreads       = 64
)

// Options size an engine. The zero value is one thread with the default memory.
type Options struct {
	MemoryMiB int // for the table of positions, of which a short search touches little
	Threads   int
	Network   *network.Network // in place of the one built in
}

// Validate reports an option that is out of range.
func (o Options) Validate() error {
	switch {
	case o.MemoryMiB < 1 || o.MemoryMiB > MaxMemoryMiB:
		return fmt.Errorf("memory must be from 1 to %d MiB, not %d", MaxMemoryMiB, o.MemoryMiB)
	case o.Threads < 1 || o.Threads > MaxThreads:
		return fmt.Errorf("threads must be from 1 to %d, not %d", MaxThreads, o.Threads)
	}
	return nil
}

// Engine searches one game at a time, and remembers what it has found for the next search.
type Engine struct {
	table     *table
	searchers []*searcher
	rules     referee.Rules // under which the table's scores hold
}

// New returns an engine.
func New(o Options) *Engine {
	if o.Network == nil {
		o.Network = network.Default()
	}
	e := &Engine{table: newTable(cmp.Or(o.MemoryMiB, DefaultMemoryMiB))}
	for range max(o.Threads, 1) {
		e.searchers = append(e.searchers, newSearcher(o.Network, e.table))
	}
	return e
}

// Reset makes the engine forget its earlier searches.
func (e *Engine) Reset() {
	e.table.clear()
	for _, s := range e.searchers {
		s.history = [2]history{}
	}
}

// Result is what a search found.
type Result struct {
	Move  referee.Move
	Score Score
	Line  []referee.Move // the play that is expected, from Move on
	Depth int
	Nodes int64
}

// ErrGameOver is the answer to a search of a game that has ended.
var ErrGameOver = errors.New("the game is over")

// Search finds the best move under the game's own rules. If the context ends it returns the best
// so far, which is always legal.
func (e *Engine) Search(ctx context.Context, g *referee.Game, l Limits) (Result, error) {
	d, err := newDeepening(g, l)
	if err != nil {
		return Result{}, err
	}
	if r, ok := rootOf(g, d.choices); ok {
		return e.searchBitboards(ctx, r, d), nil
	}
	return searchPlainly(ctx, d), nil
}

// searchBitboards runs the same search on every thread. They help each other only through the
// table, and the first one's answer stands.
func (e *Engine) searchBitboards(ctx context.Context, r root, d *deepening) Result {
	if r.rules != e.rules {
		e.table.clear()
		e.rules = r.rules
	}
	e.table.prepare(d.expectedNodes(len(e.searchers)))
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var helpers sync.WaitGroup
	for i, s := range e.searchers[1:] {
		s.meter = d.meter(ctx, len(e.searchers))
		helpers.Go(func() {
			search := s.begin(r)
			for depth := 2 + i%2; depth < maxPly && !s.stopped; depth++ {
				before := s.visited
				search.deepen(depth)
				d.helped.Add(s.visited - before)
			}
		})
	}
	s := e.searchers[0]
	s.meter = d.meter(ctx, len(e.searchers))
	result := d.run(s.begin(r), &s.meter)
	stop()
	helpers.Wait()
	result.Nodes = s.visited + d.helped.Load()
	return result
}

// Evaluate returns the network's estimate of a position, without any search.
func Evaluate(p board.Position) Score {
	var sums network.Accumulator
	net := network.Default()
	net.Refresh(&sums, p)
	return Score(min(max(net.Value(&sums, network.ShapeOf(p.Own), network.ShapeOf(p.Enemy)), -mostEstimate), mostEstimate))
}
