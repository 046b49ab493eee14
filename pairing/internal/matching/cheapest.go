package matching

import (
	"context"
	"math"
	"slices"
)

// cheapest finds a perfect matching of least cost by Edmonds' primal-dual method ("Maximum
// matching and a polyhedron with 0,1-vertices", 1965).
//
// Vertices and blossoms have prices, and no edge may cost less than the prices of the nodes that it
// leaves. An edge that costs exactly that is tight. While the tight edges hold no perfect matching,
// we take a largest [Matching] among them. Its islands become blossoms and rise in price, and its
// barrier falls in price, until another edge is tight. Each such step takes all the islands at
// once, so costs with few distinct values need few steps, however large the graph.
//
// At the end, the cheapest matchings are exactly those that use only tight edges and leave each
// blossom by a single edge.
type cheapest struct {
	allowed, tight *Graph
	cost           func(u, v int) int

	top   []*node // the nodes in no blossom
	price []int   // of each vertex and the blossoms around it, in halves

	// The latest call of matchNodes leaves these.
	shrunk *Graph
	nodeOf []*node
}

// node is a vertex or a blossom: an odd set of nodes such that, whichever one is left out, the rest
// can be matched with each other.
type node struct {
	vertices []int // the first stands for the node
	children []*node
	price    int // a blossom's own, in halves; always positive between steps
}

func (n *node) head() int { return n.vertices[0] }

// newCheapest takes the graph, which must have a perfect matching, and those of its edges that
// cost nothing. No cost may be negative.
func newCheapest(allowed, free *Graph, cost func(u, v int) int) *cheapest {
	size := allowed.size
	c := &cheapest{
		allowed: allowed, tight: free, cost: cost,
		top: make([]*node, size), price: make([]int, size), nodeOf: make([]*node, size),
	}
	nodes, vertices := make([]node, size), make([]int, size)
	for v := range size {
		vertices[v] = v
		nodes[v].vertices = vertices[v : v+1]
		c.top[v] = &nodes[v]
	}
	return c
}

// solve returns a cheapest matching, or nil if ctx ends first. A good guess saves it time.
func (c *cheapest) solve(ctx context.Context, guess []int) []int {
	for ctx.Err() == nil {
		m := c.matchNodes(c.top, guess)
		if len(m.Unmatched) == 0 {
			mate := make([]int, c.allowed.size)
			c.unfold(c.top, m.Mate, mate)
			return mate
		}
		c.step(m)
		guess = m.Mate
	}
	return nil
}

// matchNodes returns a largest matching of some nodes, by their heads, along tight edges.
func (c *cheapest) matchNodes(nodes []*node, guess []int) Matching {
	heads, within := c.tight.Set(), c.tight.Set()
	for _, n := range nodes {
		heads.Add(n.head())
		for _, v := range n.vertices {
			within.Add(v)
			c.nodeOf[v] = n
		}
	}
	if slices.Equal(heads, within) {
		return c.tight.maximumFrom(guess, heads)
	}
	if c.shrunk == nil {
		c.shrunk = NewGraph(c.tight.size)
	}
	for _, n := range nodes {
		c.shrunk.neighbours(n.head()).assign(c.tight.neighbours(n.head()))
	}
	for _, n := range nodes {
		if n.children != nil {
			c.shrink(n, within)
		}
	}
	return c.shrunk.maximumFrom(guess, heads)
}

// shrink gives a blossom's head the edges of all its vertices.
func (c *cheapest) shrink(blossom *node, within Set) {
	reach := c.tight.Set()
	for _, v := range blossom.vertices {
		reach.unite(c.tight.neighbours(v))
	}
	for v := range reach.intersect(within).All() {
		if c.nodeOf[v] != blossom {
			c.shrunk.Join(blossom.head(), c.nodeOf[v].head())
		}
	}
}

// step changes the prices by as much as the rules allow.
func (c *cheapest) step(m Matching) {
	islands, barrier := c.gather(m.Islands), c.nodesAt(m.Barrier)
	rising, falling := c.vertexSet(islands...), c.vertexSet(barrier...)
	change := math.MaxInt
	for _, n := range barrier {
		if n.children != nil {
			change = min(change, n.price)
		}
	}
	change, tightened := c.nearestEdges(islands, rising, falling, change)
	c.loosen(barrier, rising, falling)
	for v, ends := range tightened {
		for u := range ends.All() {
			c.tight.Join(u, v)
		}
	}

	c.top = slices.DeleteFunc(c.top, func(n *node) bool { return rising.Has(n.head()) || falling.Has(n.head()) })
	for _, n := range islands {
		c.reprice(n, change)
	}
	for _, n := range barrier {
		c.reprice(n, -change)
	}
}

// gather makes one node of each island.
func (c *cheapest) gather(islands [][]int) []*node {
	nodes := make([]*node, len(islands))
	for i, heads := range islands {
		nodes[i] = c.nodeOf[heads[0]]
		if len(heads) > 1 {
			nodes[i] = &node{children: c.nodesAt(heads)}
			for _, child := range nodes[i].children {
				nodes[i].vertices = append(nodes[i].vertices, child.vertices...)
			}
		}
	}
	return nodes
}

func (c *cheapest) nodesAt(heads []int) []*node {
	nodes := make([]*node, len(heads))
	for i, v := range heads {
		nodes[i] = c.nodeOf[v]
	}
	return nodes
}

func (c *cheapest) vertexSet(nodes ...*node) Set {
	s := c.tight.Set()
	for _, n := range nodes {
		for _, v := range n.vertices {
			s.Add(v)
		}
	}
	return s
}

// nearestEdges returns the least change, up to a limit, that makes an edge tight, and for each
// rising vertex the far ends of the edges that it does make tight.
func (c *cheapest) nearestEdges(islands []*node, rising, falling Set, limit int) (change int, ends map[int]Set) {
	change, ends = limit, map[int]Set{}
	loose, seen := c.tight.Set(), falling.clone()
	for _, island := range islands {
		for _, v := range island.vertices {
			seen.Add(v)
		}
		for _, v := range island.vertices {
			nearest := c.tight.Set()
			for u := range loose.assign(c.allowed.neighbours(v)).subtract(seen).All() {
				room := 2*c.cost(u, v) - c.price[u] - c.price[v]
				if rising.Has(u) {
					room /= 2 // exact: the prices of rising vertices are all odd or all even
				}
				if room < change {
					change = room
					clear(ends)
					clear(nearest)
				}
				if room == change {
					nearest.Add(u)
				}
			}
			ends[v] = nearest
		}
	}
	return change, ends
}

// loosen drops the tight edges that fall in price: those from the barrier to anything but an island.
func (c *cheapest) loosen(barrier []*node, rising, falling Set) {
	for _, n := range barrier {
		kept := c.vertexSet(n).unite(rising)
		for _, v := range n.vertices {
			c.tight.neighbours(v).intersect(kept)
		}
	}
	for v := range c.tight.size {
		if !rising.Has(v) && !falling.Has(v) {
			c.tight.neighbours(v).subtract(falling)
		}
	}
}

// reprice puts a node back on top at its new price. A blossom that is worth nothing falls apart.
func (c *cheapest) reprice(n *node, change int) {
	n.price += change
	for _, v := range n.vertices {
		c.price[v] += change
	}
	if n.children != nil && n.price == 0 {
		c.top = append(c.top, n.children...)
	} else {
		c.top = append(c.top, n)
	}
}

// unfold turns a perfect matching of the nodes last given to matchNodes into one of their vertices.
func (c *cheapest) unfold(nodes []*node, headMate, mate []int) {
	var entries []int
	var entered []*node
	for _, n := range nodes {
		if other := c.nodeOf[headMate[n.head()]]; n.head() < other.head() {
			u, v := c.tightEdge(n, other)
			mate[u], mate[v] = v, u
			entries, entered = append(entries, u, v), append(entered, n, other)
		}
	}
	for i, n := range entered {
		c.unfoldAround(n, entries[i], mate)
	}
}

// unfoldAround matches all of a node's vertices but one.
func (c *cheapest) unfoldAround(n *node, entry int, mate []int) {
	if n.children == nil {
		return
	}
	i := slices.IndexFunc(n.children, func(child *node) bool { return slices.Contains(child.vertices, entry) })
	rest := slices.Concat(n.children[:i], n.children[i+1:])
	c.unfold(rest, c.matchNodes(rest, nil).Mate, mate)
	c.unfoldAround(n.children[i], entry, mate)
}

func (c *cheapest) tightEdge(a, b *node) (u, v int) {
	for _, u := range a.vertices {
		for _, v := range b.vertices {
			if c.tight.Joined(u, v) {
				return u, v
			}
		}
	}
	panic("matching: matched nodes have no tight edge between them")
}

// blossoms returns the vertex sets of the blossoms among and within some nodes.
func (c *cheapest) blossoms(nodes []*node) []Set {
	var sets []Set
	for _, n := range nodes {
		if n.children != nil {
			sets = append(append(sets, c.vertexSet(n)), c.blossoms(n.children)...)
		}
	}
	return sets
}
