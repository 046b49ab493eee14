package pairing

import (
	"context"
	"slices"
)

// firstInSequence narrows candidates of equal quality to the one that article 3.7 generates first.
// Rather than generate them, it makes the choices of article 4 in order of importance: which
// moved-down players are paired, their opponents, the exchange, and the last transposition.
func (b *bracket) firstInSequence(ctx context.Context) {
	for _, p := range b.movedDown { // article 4.4.2
		b.minimise(ctx, b.howMany([]*player{p}, floatsDown))
	}
	b.firstTransposition(ctx, those(b.movedDown, b.leads))
	remainder := those(b.residents, func(p *player) bool { return b.opponent(p) == nil || b.opponent(p).score == p.score })
	b.firstExchange(ctx, remainder)
	b.firstTransposition(ctx, those(remainder, b.leads))
}

// leads reports whether a player is the higher ranked of a pair. FIDE's sequence generates the same
// candidate several times, and the first time is when the subgroup S1 holds just the leading
// players. Any other way of splitting its pairs exchanges more players, or lower ones.
func leads(p, opponent *player) bool { return opponent != nil && p.rank < opponent.rank }

func (b *bracket) leads(p *player) bool { return leads(p, b.opponent(p)) }

// firstTransposition is article 4.2.2: each player of S1 in turn gets the highest opponent possible.
func (b *bracket) firstTransposition(ctx context.Context, s1 []*player) {
	for _, p := range s1 {
		b.candidates.Settle(ctx, p.vertex)
	}
}

// firstExchange is article 4.3.2. It settles who is in S1.
func (b *bracket) firstExchange(ctx context.Context, remainder []*player) {
	pairs := len(those(remainder, b.leads))
	s1, s2 := remainder[:pairs], remainder[pairs:]
	trails := func(p, opponent *player) bool { return !leads(p, opponent) }

	b.minimise(ctx, b.howMany(s2, leads)) // rule 1
	exchanged := len(those(s2, b.leads))
	if exchanged == 0 {
		return
	}
	b.minimise(ctx, b.exchangeDistance(remainder, pairs)) // rule 2
	lowestFirst := slices.Clone(s1)
	slices.Reverse(lowestFirst)
	b.moveFirst(ctx, lowestFirst, exchanged, trails) // rule 3
	b.moveFirst(ctx, s2, exchanged, leads)           // rule 4
}

// exchangeDistance sums how far each exchanged player is from the start of S2. With equally many
// moved each way, that is the difference between the sums of their BSNs.
func (b *bracket) exchangeDistance(remainder []*player, pairs int) fault {
	offset := make([]int, len(b.members))
	for i, p := range remainder {
		offset[p.vertex] = i - pairs
	}
	moved := b.howMany(remainder, func(p, opponent *player) bool { return leads(p, opponent) == (offset[p.vertex] >= 0) })
	return fault{moved.of, func(v, mate int) int { return moved.cost(v, mate) * abs(offset[v]) }}
}

// moveFirst picks the wanted number of players to move to the other subgroup, preferring those who
// come earliest in the list.
func (b *bracket) moveFirst(ctx context.Context, players []*player, wanted int, moves func(p, opponent *player) bool) {
	stays := func(p, opponent *player) bool { return !moves(p, opponent) }
	for i := 0; i < len(players) && wanted > 0; i++ {
		b.minimise(ctx, b.howMany(players[i:i+1], stays))
		if moves(players[i], b.opponent(players[i])) {
			wanted--
		}
	}
}
