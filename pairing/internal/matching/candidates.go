package matching

import (
	"context"
	"math"
	"slices"
)

// Candidates is a set of perfect matchings of a graph, which criteria narrow down one by one. It
// never becomes empty. Since each criterion is settled before the next is seen, any number of
// criteria can be ranked without packing them all into one huge weight.
//
// The set is held as a face of the matching polytope: the matchings that keep to certain edges,
// and leave each of certain odd sets by a single edge.
//
// When their context ends, the methods give up and leave the work incomplete.
type Candidates struct {
	edges   *Graph
	oddSets []Set
	mate    []int // one of the matchings
	tree    *tree
	all     Set
}

// NewCandidates starts from every perfect matching of a graph, which it takes over. It panics if
// there is none.
func NewCandidates(g *Graph) *Candidates {
	all := g.Span(0, g.size)
	m := g.Maximum(all)
	if len(m.Unmatched) > 0 {
		panic("matching: the graph has no perfect matching")
	}
	return &Candidates{edges: g, mate: m.Mate, tree: newTree(g, m.Mate), all: all}
}

// Mate returns a vertex's mate in one of the candidates: the same one, until they next narrow.
func (c *Candidates) Mate(v int) int { return c.mate[v] }

// Minimise keeps the candidates with the least total cost. Each of the listed vertices pays for
// its mate, and no cost may be negative.
func (c *Candidates) Minimise(ctx context.Context, payers []int, cost func(v, mate int) int) {
	if len(payers) == 0 || ctx.Err() != nil {
		return
	}
	// Each vertex pays at least its least cost in every candidate, so only the excess matters.
	least, excess := make([]int, c.edges.size), 0
	for _, v := range payers {
		least[v] = c.leastCost(v, cost)
		excess += cost(v, c.mate[v]) - least[v]
	}
	free := c.edges
	if excess > 0 {
		free = c.edges.clone()
	}
	for _, v := range payers {
		if ctx.Err() != nil {
			return
		}
		for u := range free.neighbours(v).All() {
			if cost(v, u) > least[v] {
				free.Part(u, v)
			}
		}
	}
	if excess == 0 {
		return // the matching in hand pays the least possible, so all candidates must
	}
	pays := c.edges.Set(payers...)
	c.narrow(ctx, free, excess, func(u, v int) (sum int) {
		if pays.Has(u) {
			sum += cost(u, v) - least[u]
		}
		if pays.Has(v) {
			sum += cost(v, u) - least[v]
		}
		return sum
	})
}

func (c *Candidates) leastCost(v int, cost func(v, mate int) int) int {
	least := math.MaxInt
	for u := range c.edges.neighbours(v).All() {
		if least = min(least, cost(v, u)); least == 0 {
			break
		}
	}
	return least
}

// narrow keeps the cheapest candidates, given the edges that cost nothing and the cost of one
// candidate. That cost is also charged as a toll on each edge that leaves an odd set. A matching
// that is not a candidate leaves some odd set by at least three edges instead of one. It pays at
// least two extra tolls, and so is not among the cheapest.
func (c *Candidates) narrow(ctx context.Context, free *Graph, toll int, cost func(u, v int) int) {
	for _, odd := range c.oddSets {
		for v := range free.size {
			if odd.Has(v) {
				free.neighbours(v).intersect(odd)
			} else {
				free.neighbours(v).subtract(odd)
			}
		}
	}
	solver := newCheapest(c.edges, free, func(u, v int) int { return cost(u, v) + toll*c.crossings(u, v) })
	if mate := solver.solve(ctx, c.mate); mate != nil {
		copy(c.mate, mate)
		c.edges.matrix, c.oddSets = solver.tight.matrix, solver.blossoms(solver.top)
	}
}

// crossings counts the odd sets that an edge leaves.
func (c *Candidates) crossings(u, v int) int {
	count := 0
	for _, odd := range c.oddSets {
		if odd.Has(u) != odd.Has(v) {
			count++
		}
	}
	return count
}

// Settle keeps the candidates that give a vertex the lowest-numbered mate that any of them does.
// It has the effect of [Candidates.Minimise] with the mate's number as the cost, but mostly needs
// just one alternating path.
func (c *Candidates) Settle(ctx context.Context, v int) {
	for c.mate[v] != c.edges.neighbours(v).first() && ctx.Err() == nil {
		if len(c.oddSets) == 0 {
			c.rematch(v)
			continue
		}
		before := slices.Clone(c.mate)
		if c.rematch(v); c.keepsOddSets() {
			continue
		}
		hoped := c.mate[v]
		copy(c.mate, before)
		c.Minimise(ctx, []int{v}, func(_, mate int) int { return Count(mate != hoped) })
		if c.mate[v] != hoped {
			c.edges.Part(v, hoped)
		}
	}
	c.isolate(v)
	c.isolate(c.mate[v])
}

// rematch gives v the lowest mate that the edges allow, ignoring the odd sets, and removes v's
// edges to lower-numbered vertices.
func (c *Candidates) rematch(v int) {
	root, lowest := c.mate[v], c.edges.neighbours(v).first()
	c.mate[root] = None
	c.all.Remove(v)
	found := c.tree.grow(root, c.all, func(u int) bool { return u == lowest })
	c.all.Add(v)
	if found == None {
		c.dropUseless(v)
		found = c.edges.neighbours(v).first()
	}
	c.tree.augment(found, v)
}

// dropUseless removes edges that are in no perfect matching, after the tree has grown in full
// without v. The tree's blossoms need v and all the inner vertices as mates, so those vertices keep
// only their edges to outer ones.
func (c *Candidates) dropUseless(v int) {
	needed := c.tree.inner.clone()
	needed.Add(v)
	for u := range needed.All() {
		c.edges.neighbours(u).intersect(c.tree.outer)
	}
	for u := range c.tree.unreached.All() {
		c.edges.neighbours(u).subtract(needed)
	}
}

func (c *Candidates) keepsOddSets() bool {
	ends := 0
	for v, u := range c.mate {
		ends += c.crossings(u, v)
	}
	return ends == 2*len(c.oddSets)
}

// isolate removes all of a vertex's edges but the one to its mate.
func (c *Candidates) isolate(v int) {
	for u := range c.edges.neighbours(v).All() {
		if u != c.mate[v] {
			c.edges.Part(u, v)
		}
	}
}

// Count is the cost of something that either happens or does not.
func Count(happens bool) int {
	if happens {
		return 1
	}
	return 0
}
