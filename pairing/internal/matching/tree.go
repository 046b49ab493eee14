package matching

// tree is the alternating tree of Edmonds' blossom algorithm ("Paths, trees, and flowers", 1965).
// An outer vertex is one that the root reaches by an alternating path of even length, so that
// flipping the path matches the root and frees that vertex.
type tree struct {
	graph *Graph
	mate  []int

	unreached, inner, outer Set

	queue  []int // the outer vertices, in the order they were found
	parent []int // the step towards the root that follows a matched edge
	base   []int // a union-find forest of blossoms, each rooted at its base

	known, scratch Set // known holds vertices seen to share one blossom
}

func newTree(g *Graph, mate []int) *tree {
	return &tree{
		graph: g, mate: mate,
		unreached: g.Set(), inner: g.Set(), outer: g.Set(), known: g.Set(), scratch: g.Set(),
		parent: make([]int, g.size), base: make([]int, g.size),
	}
}

// grow builds the tree from an unmatched root through a set of matched vertices. It returns the
// first outer vertex that is wanted, or None when the tree can grow no further.
func (t *tree) grow(root int, through Set, wanted func(v int) bool) int {
	t.unreached.assign(through).Remove(root)
	clear(t.inner)
	clear(t.outer)
	clear(t.known)
	t.queue = t.queue[:0]
	t.base[root] = root
	t.addOuter(root)
	for scanned, tested := 0, 0; ; scanned++ {
		for ; tested < len(t.queue); tested++ {
			if wanted(t.queue[tested]) {
				return t.queue[tested]
			}
		}
		if scanned == len(t.queue) {
			return None
		}
		t.branch(t.queue[scanned])
		t.shrinkAround(t.queue[scanned])
	}
}

func (t *tree) addOuter(v int) {
	t.inner.Remove(v)
	t.outer.Add(v)
	t.queue = append(t.queue, v)
}

// branch hangs the unreached neighbours of v, and their mates, on the tree.
func (t *tree) branch(v int) {
	for u := range t.scratch.assign(t.graph.neighbours(v)).intersect(t.unreached).All() {
		if !t.unreached.Has(u) {
			continue // the mate of an earlier neighbour
		}
		w := t.mate[u]
		t.unreached.Remove(u)
		t.unreached.Remove(w)
		t.parent[u], t.base[u], t.base[w] = v, u, w
		t.inner.Add(u)
		t.addOuter(w)
	}
}

// shrinkAround makes one blossom of v and its outer neighbours.
func (t *tree) shrinkAround(v int) {
	if u := t.known.first(); u != None && t.baseOf(u) != t.baseOf(v) {
		clear(t.known)
	}
	for u := range t.scratch.assign(t.graph.neighbours(v)).intersect(t.outer).subtract(t.known).All() {
		if t.baseOf(u) != t.baseOf(v) {
			base := t.commonBase(u, v)
			t.fold(u, v, base)
			t.fold(v, u, base)
		}
		t.known.Add(u)
	}
}

func (t *tree) baseOf(v int) int {
	for t.base[v] != v {
		t.base[v] = t.base[t.base[v]]
		v = t.base[v]
	}
	return v
}

// commonBase returns the blossom at which the paths from two outer vertices to the root join.
func (t *tree) commonBase(u, v int) int {
	up := func(base int) int { return t.baseOf(t.parent[t.mate[base]]) }
	depth := func(base int) (steps int) {
		for ; t.mate[base] != None; base = up(base) {
			steps++
		}
		return steps
	}
	u, v = t.baseOf(u), t.baseOf(v)
	for lead := depth(u) - depth(v); u != v; {
		if lead > 0 {
			u, lead = up(u), lead-1
		} else {
			v, lead = up(v), lead+1
		}
	}
	return u
}

// fold takes the path from v up to base into base's blossom, and points it the other way round
// the cycle, through the edge from v to across.
func (t *tree) fold(v, across, base int) {
	for t.baseOf(v) != base {
		w := t.mate[v]
		t.parent[v] = across
		if t.inner.Has(w) {
			t.addOuter(w)
		}
		for _, u := range [...]int{v, w} {
			if t.base[u] == u {
				t.base[u] = base
			}
		}
		v, across = t.parent[w], w
	}
}

// augment matches the outer vertex v with the unmatched u, and flips the path from v to the root.
func (t *tree) augment(v, u int) {
	for {
		freed := t.mate[v]
		t.mate[u], t.mate[v] = v, u
		if freed == None {
			return
		}
		u, v = freed, t.parent[freed]
	}
}

// blossoms returns the outer vertices, blossom by blossom.
func (t *tree) blossoms() [][]int {
	var blossoms [][]int
	place := map[int]int{}
	for v := range t.outer.All() {
		i, ok := place[t.baseOf(v)]
		if !ok {
			i, blossoms = len(blossoms), append(blossoms, nil)
			place[t.baseOf(v)] = i
		}
		blossoms[i] = append(blossoms[i], v)
	}
	return blossoms
}
