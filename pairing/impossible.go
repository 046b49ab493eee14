package pairing

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrNoPairing means that every way of pairing a round breaks an absolute rule.
var ErrNoPairing = errors.New("no pairing is possible")

func (f *field) impossible(why string) error {
	return fmt.Errorf("%w in round %d: %s", ErrNoPairing, f.round, why)
}

// diagnose says why the round cannot be completed. By Tutte's theorem there are then some groups of
// odd size that cannot play each other. Each must find an outside opponent for one of its players,
// and there are too few such opponents.
func (p *pool) diagnose() error {
	if p.hasBye() {
		takers := those(p.ranked, (*player).mayHaveBye)
		if len(takers) == 0 {
			return p.impossible("the players are odd in number, and each has already had a pairing bye or a win without playing")
		}
		for _, a := range takers {
			p.allowed.Join(a.rank, p.byeVertex())
		}
	}
	m := p.allowed.Maximum(p.allowed.Span(0, p.vertices))
	var groups [][]*player
	for _, island := range m.Islands {
		if group := p.at(island); len(group) > 0 {
			groups = append(groups, group)
		}
	}
	if i := slices.IndexFunc(groups, p.stranded); i >= 0 {
		return p.impossible(p.describeStranded(groups[i][0]))
	}
	if len(groups) < len(m.Islands) { // the bye is an island: all who may have it are in the barrier
		return p.impossible(fmt.Sprintf("only %s may still have the bye, and then the rest cannot all be paired: %s",
			names(those(p.ranked, (*player).mayHaveBye)), p.describeShortage(groups, m.Barrier)))
	}
	return p.impossible(p.describeShortage(groups, m.Barrier))
}

// stranded reports whether a group is one player with neither an opponent nor the bye to turn to.
func (p *pool) stranded(group []*player) bool {
	for v := range p.vertices {
		if p.allowed.Joined(group[0].rank, v) {
			return false
		}
	}
	return true
}

func (p *pool) describeStranded(a *player) string {
	others := those(p.ranked, func(b *player) bool { return b != a })
	met := those(others, func(b *player) bool { return a.metIn(b) > 0 })
	barred := those(others, func(b *player) bool { return a.metIn(b) == 0 && slices.Contains(a.barred, b) })
	sameSide := those(others, func(b *player) bool { return a.metIn(b) == 0 && !slices.Contains(a.barred, b) })
	var causes []string
	switch {
	case len(met) == len(others):
		causes = append(causes, "has already played everyone available")
	case len(met) > 0:
		causes = append(causes, "has already played "+names(met))
	}
	if len(barred) > 0 {
		causes = append(causes, "is forbidden to meet "+names(barred))
	}
	if len(sameSide) > 0 {
		causes = append(causes, fmt.Sprintf("must have %s, as must %s", a.preference.side, names(sameSide)))
	}
	if p.hasBye() {
		causes = append(causes, "may not have the bye")
	}
	return a.handle + " " + strings.Join(causes, ", and ")
}

func (p *pool) describeShortage(groups [][]*player, barrier []int) string {
	var outlets []string
	if opponents := p.at(barrier); len(opponents) > 0 {
		outlets = append(outlets, names(opponents))
	}
	if slices.Contains(barrier, p.byeVertex()) {
		outlets = append(outlets, "the bye")
	}
	left := "nobody"
	if len(outlets) > 0 {
		left = "only " + strings.Join(outlets, ", or ")
	}
	const cause = "earlier games, forbidden pairs and the colour rules leave them"
	if all := slices.Concat(groups...); len(all) == len(groups) {
		return fmt.Sprintf("%s cannot meet each other, and %s %s", names(all), cause, left)
	}
	var described []string
	for _, group := range groups {
		described = append(described, "("+names(group)+")")
	}
	return fmt.Sprintf("the groups %s each have an odd player out, and outside their own group %s %s", list(described), cause, left)
}
