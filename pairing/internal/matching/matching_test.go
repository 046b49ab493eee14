package matching

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomGraph spreads its vertices over several words, and returns those that it uses.
func randomGraph(rng *rand.Rand, size int) (*Graph, []int) {
	const room = 150
	g, vertices, density := NewGraph(room), rng.Perm(room)[:size], rng.Float64()
	slices.Sort(vertices)
	for i, u := range vertices {
		for _, v := range vertices[:i] {
			if rng.Float64() < density*density+0.1 {
				g.Join(u, v)
			}
		}
	}
	return g, vertices
}

func without(vertices []int, v int) []int {
	return slices.DeleteFunc(slices.Clone(vertices), func(u int) bool { return u == v })
}

// fewestUnmatched tries every matching.
func fewestUnmatched(g *Graph, vertices []int) int {
	if len(vertices) == 0 {
		return 0
	}
	best := 1 + fewestUnmatched(g, vertices[1:])
	for _, v := range vertices[1:] {
		if best > len(vertices)%2 && g.Joined(vertices[0], v) {
			best = min(best, fewestUnmatched(g, without(vertices[1:], v)))
		}
	}
	return best
}

// perfectMatchings lists them all, each as the mates of the vertices.
func perfectMatchings(g *Graph, vertices []int) [][]int {
	if len(vertices) == 0 {
		return [][]int{make([]int, g.size)}
	}
	var all [][]int
	for _, v := range vertices[1:] {
		if u := vertices[0]; g.Joined(u, v) {
			for _, mate := range perfectMatchings(g, without(vertices[1:], v)) {
				mate[u], mate[v] = v, u
				all = append(all, mate)
			}
		}
	}
	return all
}

func TestMaximumAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 3000 {
		g, vertices := randomGraph(rng, 1+rng.IntN(11))
		m, fewest := g.Maximum(g.Set(vertices...)), fewestUnmatched(g, vertices)
		if len(m.Unmatched) != fewest {
			t.Fatalf("trial %d: %d unmatched, want %d", trial, len(m.Unmatched), fewest)
		}
		checkProof(t, g, vertices, m)
		for _, v := range vertices {
			spare := fewestUnmatched(g, without(vertices, v)) < fewest
			if slices.Contains(slices.Concat(m.Islands...), v) != spare {
				t.Fatalf("trial %d: islands %v, but can vertex %d be spared? %t", trial, m.Islands, v, spare)
			}
		}
	}
}

// Sparse graphs have deep blossoms. They are too large for brute force, but the proof can be checked.
func TestMaximumProvesItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		g := NewGraph(20 + rng.IntN(180))
		for range g.size * (2 + rng.IntN(4)) / 2 {
			if u, v := rng.IntN(g.size), rng.IntN(g.size); u != v {
				g.Join(u, v)
			}
		}
		all := g.Span(0, g.size)
		checkProof(t, g, slices.Collect(all.All()), g.Maximum(all))
	}
}

func checkProof(t *testing.T, g *Graph, vertices []int, m Matching) {
	t.Helper()
	for _, v := range vertices {
		u := m.Mate[v]
		if (u == None) != slices.Contains(m.Unmatched, v) || u != None && (m.Mate[u] != v || !g.Joined(u, v)) {
			t.Fatalf("vertex %d has the false mate %d", v, u)
		}
	}
	for _, island := range m.Islands {
		near := g.Set(slices.Concat(island, m.Barrier)...)
		for _, v := range island {
			if far := g.neighbours(v).clone().subtract(near).first(); far != None || len(island)%2 == 0 {
				t.Fatalf("%v is no island: it is even, or is joined to %d", island, far)
			}
		}
	}
	if len(m.Islands)-len(m.Barrier) != len(m.Unmatched) {
		t.Fatalf("%d islands and a barrier of %d do not account for %d unmatched", len(m.Islands), len(m.Barrier), len(m.Unmatched))
	}
}

// holds reports whether a perfect matching is among the candidates.
func (c *Candidates) holds(mate []int) bool {
	ends := 0
	for v, u := range mate {
		if !c.edges.Joined(u, v) {
			return false
		}
		ends += c.crossings(u, v)
	}
	return ends == 2*len(c.oddSets)
}

// narrowAtRandom applies one criterion, and returns it as the cost of a matching.
func narrowAtRandom(ctx context.Context, rng *rand.Rand, c *Candidates) func(mate []int) int {
	size := c.edges.size
	if v := rng.IntN(size); rng.IntN(3) == 0 {
		c.Settle(ctx, v)
		return func(mate []int) int { return mate[v] }
	}
	// Costs that go by groups leave many ties, and many blossoms.
	const groups = 4
	var table [groups][groups]int
	group, limit := make([]int, size), []int{2, 2, 3, 1000}[rng.IntN(4)]
	for v := range group {
		group[v] = rng.IntN(groups)
	}
	for i := range groups * groups {
		table[i/groups][i%groups] = rng.IntN(limit) * Count(i/groups != i%groups)
	}
	payers := rng.Perm(size)[:1+rng.IntN(size)]
	c.Minimise(ctx, payers, func(v, mate int) int { return table[group[v]][group[mate]] })
	return func(mate []int) (total int) {
		for _, v := range payers {
			total += table[group[v]][group[mate[v]]]
		}
		return total
	}
}

func TestCandidatesAgainstBruteForce(t *testing.T) {
	rng, withOddSets := rand.New(rand.NewPCG(3, 3)), 0
	for trial := range 4000 {
		wide, vertices := randomGraph(rng, 2+2*rng.IntN(5))
		g := wide.Subgraph(vertices, 2*rng.IntN(2)*Count(len(vertices) < 10))
		all := perfectMatchings(g, slices.Collect(g.Span(0, g.size).All()))
		if len(all) == 0 {
			continue
		}
		c, best := NewCandidates(g), all
		for step := range 6 {
			cost := narrowAtRandom(t.Context(), rng, c)
			least := cost(slices.MinFunc(best, func(a, b []int) int { return cost(a) - cost(b) }))
			best = slices.DeleteFunc(slices.Clone(best), func(mate []int) bool { return cost(mate) > least })
			held := slices.DeleteFunc(slices.Clone(all), func(mate []int) bool { return !c.holds(mate) })
			if !slices.EqualFunc(held, best, slices.Equal) || !c.holds(c.mate) {
				t.Fatalf("trial %d, step %d: holds %v with %v in hand, want %v", trial, step, held, c.mate, best)
			}
			withOddSets += Count(len(c.oddSets) > 0)
		}
	}
	if withOddSets < 500 {
		t.Errorf("only %d steps had odd sets to respect", withOddSets)
	}
}

// Two ways to one answer, on graphs too large for brute force.
func TestSettleAgreesWithMinimise(t *testing.T) {
	for seed := range uint64(150) {
		var mates [2][]int
		for way := range mates {
			rng := rand.New(rand.NewPCG(seed, 4))
			g, vertices := randomGraph(rng, 20+2*rng.IntN(30))
			g = g.Subgraph(vertices, 0)
			for v := 0; v < g.size; v += 2 {
				g.Join(v, v+1)
			}
			c := NewCandidates(g)
			narrowAtRandom(t.Context(), rng, c)
			narrowAtRandom(t.Context(), rng, c)
			for _, v := range rng.Perm(g.size) {
				if way == 0 {
					c.Settle(t.Context(), v)
				} else {
					c.Minimise(t.Context(), []int{v}, func(_, mate int) int { return mate })
				}
			}
			mates[way] = c.mate
		}
		if !slices.Equal(mates[0], mates[1]) {
			t.Fatalf("seed %d: Settle gives %v, Minimise %v", seed, mates[0], mates[1])
		}
	}
}
