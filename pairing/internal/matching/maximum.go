package matching

import "slices"

// Matching is a largest matching, with the proof that it is one: the Gallai-Edmonds decomposition.
type Matching struct {
	Mate      []int // None for a vertex that is unmatched or was left out
	Unmatched []int
	// Islands are groups of odd size whose only neighbours are in Barrier, which is too small to
	// serve them all. Their members are exactly the vertices that some largest matching misses.
	Islands [][]int
	Barrier []int
}

// Maximum returns a largest matching among some vertices.
func (g *Graph) Maximum(among Set) Matching { return g.maximumFrom(nil, among) }

// maximumFrom is Maximum, starting from whatever part of an earlier matching still holds.
func (g *Graph) maximumFrom(earlier []int, among Set) Matching {
	m := Matching{Mate: slices.Repeat([]int{None}, g.size)}
	free := among.clone()
	match := func(u, v int) {
		m.Mate[u], m.Mate[v] = v, u
		free.Remove(u)
		free.Remove(v)
	}
	for u, v := range earlier {
		if u < v && free.Has(u) && free.Has(v) && g.Joined(u, v) {
			match(u, v)
		}
	}
	for u := range among.All() {
		if !free.Has(u) {
			continue
		}
		if v := g.neighbours(u).firstIn(free); v != None {
			match(u, v)
		}
	}
	if free.first() != None {
		m.enlarge(g, free, among.clone().subtract(free))
	}
	return m
}

// enlarge looks for an augmenting path from each free vertex. A tree that finds none can be part
// of no later path, and so leaves the search.
func (m *Matching) enlarge(g *Graph, free, matched Set) {
	t := newTree(g, m.Mate)
	hopeless := g.Set() // free only shrinks, so a vertex with no neighbour in it never has one again
	nextToFree := func(v int) bool {
		if !hopeless.Has(v) && g.neighbours(v).firstIn(free) == None {
			hopeless.Add(v)
		}
		return !hopeless.Has(v)
	}
	for root := free.first(); root != None; root = free.first() {
		free.Remove(root)
		if v := t.grow(root, matched, nextToFree); v != None {
			u := g.neighbours(v).firstIn(free)
			t.augment(v, u)
			free.Remove(u)
			matched.Add(u)
			matched.Add(root)
			continue
		}
		m.Unmatched = append(m.Unmatched, root)
		m.Islands = append(m.Islands, t.blossoms()...)
		m.Barrier = slices.AppendSeq(m.Barrier, t.inner.All())
		matched.assign(t.unreached)
	}
}
