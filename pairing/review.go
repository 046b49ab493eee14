package pairing

import (
	"context"
	"fmt"
	"slices"

	"github.com/loatour/loatour/tournament"
)

// review compares a round as it was paired with how the rules would pair the same players today.
type review struct {
	*field
	paired []*player // by rank
	groups map[tournament.Points][]*player

	afresh    map[*player]*player // the opponents that the rules give; nil for the bye
	regular   bool                // whether afresh agrees with the round as it was paired
	couldRest map[*player]bool    // who could have had the bye, by C2, C4 and C5
	rivals    map[*player]rival   // each downfloater's rival
}

// rival is the lowest ranked player who stayed in a score group, when a higher one left it.
type rival struct {
	*player
	forBye bool
	harm   string // what sending them down "would have" done
}

func newReview(ctx context.Context, f *field) *review {
	r := &review{
		field: f, paired: f.rank(func(p *player) bool { return p.now.paired() }),
		groups: map[tournament.Points][]*player{}, afresh: map[*player]*player{},
		couldRest: map[*player]bool{}, rivals: map[*player]rival{},
	}
	for _, p := range r.paired {
		r.groups[p.score] = append(r.groups[p.score], p)
	}
	pool, err := newPool(f, r.paired)
	if err != nil {
		return r // the rules allow no pairing, so this round was paired by hand
	}
	for _, p := range r.paired {
		r.couldRest[p] = pool.hasBye() && pool.allowed.Joined(p.rank, pool.byeVertex())
	}
	for b := range pool.brackets(ctx, bracketOnly) {
		for _, p := range b.members {
			r.afresh[p] = b.opponent(p)
		}
		r.findRival(ctx, b)
	}
	r.regular = !slices.ContainsFunc(r.paired, func(p *player) bool { return r.afresh[p] != p.now.opponent })
	return r
}

func (r *review) findRival(ctx context.Context, b *bracket) {
	stayed := those(b.residents, func(p *player) bool { return b.opponent(p) != nil && (r.couldRest[p] || !b.decidesBye()) })
	if len(stayed) == 0 {
		return
	}
	lowest := stayed[len(stayed)-1]
	higher := those(b.residents, func(p *player) bool { return b.opponent(p) == nil && p.rank < lowest.rank })
	if len(higher) == 0 {
		return
	}
	harm := b.harmOfFloating(ctx, lowest)
	for _, p := range higher {
		r.rivals[p] = rival{lowest, b.decidesBye(), harm}
	}
}

// harmOfFloating compares the bracket's pairing with the best in which a given player floats down.
func (b *bracket) harmOfFloating(ctx context.Context, p *player) string {
	const spare = 2 // the player, and perhaps their opponent
	other := b.newBracket(b.movedDown, b.residents[0].rank, b.horizon, spare)
	other.minimise(ctx, other.howMany([]*player{p}, func(_, opponent *player) bool { return opponent != nil }))
	if other.opponent(p) != nil {
		return "left no way to complete the round, or moved the bye to a higher score (C4 and C5)"
	}
	if other.choose(ctx); ctx.Err() != nil {
		return ""
	}
	if !other.holds() {
		wider := b.newBracket(b.movedDown, b.residents[0].rank, b.horizon+1, 0)
		if wider.choose(ctx); ctx.Err() != nil {
			return ""
		}
		return wider.harmOfFloating(ctx, p)
	}
	for _, c := range criteria {
		if !slices.Equal(b.measure(c), other.measure(c)) {
			return fmt.Sprintf("%s (%s)", c.harm, c.name)
		}
	}
	return "been no better, and comes later in FIDE's order of trials (article 4)"
}

// measure returns the faults of the candidate in hand by one criterion.
func (b *bracket) measure(c criterion) []int {
	var totals []int
	for i, f := range c.faults(b) {
		totals = append(totals, 0)
		for _, v := range f.of {
			totals[i] += f.cost(v, b.candidates.Mate(v))
		}
	}
	return totals
}
