// Package matching finds matchings in general graphs. It knows nothing of tournaments.
//
// [Graph.Maximum] finds a largest matching, and shows why none is larger. [Candidates] holds all
// the perfect matchings of a graph at once, and narrows them by one criterion after another.
//
// The graphs of a tournament are dense, so each is a matrix of bits and the searches take 64
// edges at a step. Costs are computed when needed, never stored.
package matching

// Graph is an undirected graph on the vertices 0 to n-1.
type Graph struct {
	size, words int
	matrix      Set
}

// NewGraph returns a graph without edges.
func NewGraph(size int) *Graph {
	words := len(newSet(size))
	return &Graph{size: size, words: words, matrix: make(Set, size*words)}
}

// Set returns a set of the graph's vertices.
func (g *Graph) Set(members ...int) Set {
	s := newSet(g.size)
	for _, v := range members {
		s.Add(v)
	}
	return s
}

// Span returns the set of vertices from one number up to, but not including, another.
func (g *Graph) Span(from, to int) Set {
	s := g.Set()
	for v := from; v < to; v++ {
		s.Add(v)
	}
	return s
}

// Joined reports whether there is an edge between two vertices.
func (g *Graph) Joined(u, v int) bool { return g.neighbours(u).Has(v) }

// Join adds an edge.
func (g *Graph) Join(u, v int) {
	g.neighbours(u).Add(v)
	g.neighbours(v).Add(u)
}

// Part removes an edge.
func (g *Graph) Part(u, v int) {
	g.neighbours(u).Remove(v)
	g.neighbours(v).Remove(u)
}

// JoinAll adds every edge within a set.
func (g *Graph) JoinAll(s Set) {
	for v := range s.All() {
		g.neighbours(v).unite(s).Remove(v)
	}
}

// PartAll removes every edge within a set.
func (g *Graph) PartAll(s Set) {
	for v := range s.All() {
		g.neighbours(v).subtract(s)
	}
}

// Subgraph returns the graph on the listed vertices, numbered by their places in the list. After
// them come some extra vertices, which are joined to all others.
func (g *Graph) Subgraph(vertices []int, extra int) *Graph {
	sub := NewGraph(len(vertices) + extra)
	for i, u := range vertices {
		from, to := g.neighbours(u), sub.neighbours(i)
		for j, v := range vertices {
			if from.Has(v) {
				to.Add(j)
			}
		}
	}
	for u := len(vertices); u < sub.size; u++ {
		for v := range u {
			sub.Join(u, v)
		}
	}
	return sub
}

func (g *Graph) neighbours(v int) Set { return g.matrix[v*g.words : (v+1)*g.words] }

func (g *Graph) clone() *Graph { return &Graph{size: g.size, words: g.words, matrix: g.matrix.clone()} }
