package pairing

import (
	"context"
	"slices"

	"github.com/loatour/loatour/pairing/internal/matching"
)

// horizon is how far down the field a bracket looks.
//
// The rules make a bracket depend on everyone below it (C4, C5 and C8). Within a narrower horizon,
// the bracket supposes that the players beyond can take any downfloaters at no cost. That can add
// candidates or make them look better, but never the reverse. So if the supposition holds for the
// best candidate, that candidate is also the best over the whole field.
type horizon uint8

const (
	bracketOnly horizon = iota
	nextGroup
	wholeField
)

// bracket is a pairing bracket (article 1.3.2) and its candidates.
//
// Its vertices are its own players by rank, then those below within the horizon, and last the
// stand-ins for whatever lies beyond. A player whose mate is outside the bracket floats down.
type bracket struct {
	*pool
	horizon              horizon
	movedDown, residents []*player
	members              []*player // movedDown, then residents
	next, rest           int       // the ranks at which the next score group, and the one after, begin

	seen       []int // the pool's vertices within the horizon
	size       int   // the number of vertices, stand-ins included
	candidates *matching.Candidates
}

// newBracket makes the bracket of the score group that starts at a rank. Within a narrow horizon,
// each player who floats out of view needs a stand-in for a mate. There are as many stand-ins as
// the best candidates can need, plus spare.
func (p *pool) newBracket(movedDown []*player, start int, h horizon, spare int) *bracket {
	b := &bracket{pool: p, horizon: h, movedDown: movedDown, next: p.groupEnd(start)}
	b.rest, b.residents = p.groupEnd(b.next), p.ranked[start:b.next]
	b.members = slices.Concat(movedDown, b.residents)
	for v, member := range b.members {
		member.vertex = v
	}
	if b.next == len(p.ranked) || b.holdsBye() {
		b.horizon = wholeField
	}

	// Pairing each group by itself leaves some players over, and no winning candidate leaves more.
	b.seen = ranks(b.members)
	standIns := 0
	switch b.horizon {
	case bracketOnly:
		standIns = spare + p.unpairable(b.seen)
	case nextGroup:
		standIns = spare + p.unpairable(b.seen) + p.unpairable(span(b.next, b.rest))
		b.seen = append(b.seen, span(b.next, b.rest)...)
	case wholeField:
		b.seen = append(b.seen, span(b.next, p.vertices)...)
	}
	b.size = len(b.seen) + standIns
	b.candidates = matching.NewCandidates(p.allowed.Subgraph(b.seen, standIns))
	return b
}

func (p *pool) unpairable(vertices []int) int {
	return len(p.allowed.Maximum(p.allowed.Set(vertices...)).Unmatched)
}

func span(from, to int) []int {
	numbers := make([]int, to-from)
	for i := range numbers {
		numbers[i] = from + i
	}
	return numbers
}

// holdsBye reports whether the bye must go to one of the bracket's own players.
func (b *bracket) holdsBye() bool { return b.hasBye() && b.byeScore >= b.residents[0].score }

// decidesBye reports whether the bracket has just one downfloater, who will get the bye.
func (b *bracket) decidesBye() bool { return b.holdsBye() && len(b.downfloaters()) == 1 }

// choose narrows the candidates to the best, and of those to the first (article 3.8.1).
func (b *bracket) choose(ctx context.Context) {
	for _, c := range criteria {
		for _, f := range c.faults(b) {
			b.minimise(ctx, f)
		}
	}
	b.firstInSequence(ctx)
}

func (b *bracket) minimise(ctx context.Context, f fault) { b.candidates.Minimise(ctx, f.of, f.cost) }

// member returns the player at a vertex, or nil if that is outside the bracket.
func (b *bracket) member(v int) *player {
	if v < len(b.members) {
		return b.members[v]
	}
	return nil
}

// opponent returns whom a member meets in the candidate in hand, or nil for a downfloater.
func (b *bracket) opponent(p *player) *player { return b.member(b.candidates.Mate(p.vertex)) }

func (b *bracket) downfloaters() []*player {
	return those(b.members, func(p *player) bool { return b.opponent(p) == nil })
}

// holds reports whether the players beyond the horizon really can take the chosen candidate's
// downfloaters at no cost, and complete the round.
func (b *bracket) holds() bool {
	var left []int
	switch b.horizon {
	case wholeField:
		return true
	case nextGroup:
		for v, rank := range b.seen {
			if b.candidates.Mate(v) >= len(b.seen) {
				left = append(left, rank)
			}
		}
	case bracketOnly:
		// The best case for C8 is that at most one player floats out of the next bracket, and that
		// this player is one of its residents.
		left = b.allowed.Maximum(b.allowed.Set(append(ranks(b.downfloaters()), span(b.next, b.rest)...)...)).Unmatched
		if len(left) > 1 || len(left) == 1 && left[0] < b.next {
			return false
		}
	}
	return b.unpairable(append(left, span(b.rest, b.vertices)...)) == 0
}
