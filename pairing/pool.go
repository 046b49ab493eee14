package pairing

import (
	"context"
	"iter"
	"slices"

	"github.com/loatour/loatour/pairing/internal/matching"
	"github.com/loatour/loatour/tournament"
)

// pool is the players to be paired, with a graph of the pairs that the absolute criteria allow.
// A player's vertex is their rank. If they are odd in number, one more vertex stands for the bye.
type pool struct {
	*field
	ranked   []*player
	allowed  *matching.Graph
	vertices int
	byeScore tournament.Points // of whoever gets the bye, if there is one
}

// newPool fails unless the round can be completed.
func newPool(f *field, ranked []*player) (*pool, error) {
	p := &pool{field: f, ranked: ranked, vertices: len(ranked) + len(ranked)%2}
	p.allowed = matching.NewGraph(p.vertices)
	p.applyAbsoluteCriteria()
	m := p.allowed.Maximum(p.allowed.Span(0, len(ranked)))
	if len(m.Unmatched) > 1 || p.hasBye() && !p.placeBye(m.Islands) {
		return nil, p.diagnose()
	}
	return p, nil
}

func (p *pool) hasBye() bool { return p.vertices > len(p.ranked) }

func (p *pool) byeVertex() int { return len(p.ranked) }

// applyAbsoluteCriteria joins those who may meet by C1, C3 and the director's bans.
func (p *pool) applyAbsoluteCriteria() {
	p.allowed.JoinAll(p.allowed.Span(0, len(p.ranked)))
	insisting := [...]matching.Set{p.allowed.Set(), p.allowed.Set()}
	for _, a := range p.ranked {
		part := func(b *player) {
			if b.rank != unranked {
				p.allowed.Part(a.rank, b.rank)
			}
		}
		for _, m := range a.meetings {
			part(m.opponent)
		}
		for _, b := range a.barred {
			part(b)
		}
		if a.insists() {
			insisting[a.preference.side].Add(a.rank)
		}
	}
	for _, sameSide := range insisting {
		p.allowed.PartAll(sameSide)
	}
}

// placeBye finds the players who may have the bye (C2) and without whom the rest can be paired
// (C4). It offers the bye to those of them with the lowest score (C5), and reports whether there
// are any.
func (p *pool) placeBye(spare [][]int) bool {
	takers := those(p.at(slices.Concat(spare...)), (*player).mayHaveBye)
	if len(takers) == 0 {
		return false
	}
	p.byeScore = slices.MaxFunc(takers, byRank).score
	for _, a := range takers {
		if a.score == p.byeScore {
			p.allowed.Join(a.rank, p.byeVertex())
		}
	}
	return true
}

// at returns the players at some vertices, in order of rank.
func (p *pool) at(vertices []int) []*player {
	var players []*player
	for _, v := range slices.Sorted(slices.Values(vertices)) {
		if v != p.byeVertex() {
			players = append(players, p.ranked[v])
		}
	}
	return players
}

// brackets yields each bracket with its pairing chosen, from the top (article 1.9.2). Each is tried
// within the given horizon first, and then within wider ones. It stops early if ctx ends.
func (p *pool) brackets(ctx context.Context, narrowest horizon) iter.Seq[*bracket] {
	return func(yield func(*bracket) bool) {
		var movedDown []*player
		for start, h := 0, narrowest; start < len(p.ranked); {
			b := p.newBracket(movedDown, start, h, 0)
			b.choose(ctx)
			if ctx.Err() == nil && !b.holds() {
				h++
				continue
			}
			if ctx.Err() != nil || !yield(b) {
				return
			}
			movedDown, start, h = b.downfloaters(), b.next, narrowest
			p.allowed.PartAll(p.allowed.Set(ranks(movedDown)...)) // they meet residents only (article 3.3.3)
		}
	}
}

// groupEnd returns the rank at which the score group after a player's begins.
func (p *pool) groupEnd(rank int) int {
	end := rank
	for end < len(p.ranked) && p.ranked[end].score == p.ranked[rank].score {
		end++
	}
	return end
}

func ranks(players []*player) []int {
	vertices := make([]int, len(players))
	for i, p := range players {
		vertices[i] = p.rank
	}
	return vertices
}
