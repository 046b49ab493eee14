package pairing

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/loatour/loatour/tournament"
)

// This file reads articles 2 to 4 word for word: it generates every candidate of every bracket in
// FIDE's order, and keeps the first of the best. It shares only the players' histories and the
// allocation of colours with the real thing.

type candidate struct {
	pairs    [][2]*player
	floaters []*player
}

func (c candidate) and(d candidate) candidate {
	return candidate{slices.Concat(c.pairs, d.pairs), slices.Concat(c.floaters, d.floaters)}
}

func except(players []*player, gone ...*player) []*player {
	return those(players, func(p *player) bool { return !slices.Contains(gone, p) })
}

// subsets lists those of a size, by their smallest differing member.
func subsets[T any](items []T, size int) [][]T {
	if size == 0 {
		return [][]T{nil}
	}
	var all [][]T
	for i, first := range items {
		for _, rest := range subsets(items[i+1:], size-1) {
			all = append(all, append([]T{first}, rest...))
		}
	}
	return all
}

// transpositions is articles 3.3.1 and 4.2, without the candidates that break C1 or C3.
func transpositions(s1, s2 []*player) []candidate {
	if len(s1) == 0 {
		return []candidate{{floaters: s2}}
	}
	var all []candidate
	for _, q := range those(s2, s1[0].mayMeet) {
		for _, rest := range transpositions(s1[1:], except(s2, q)) {
			all = append(all, candidate{pairs: [][2]*player{{s1[0], q}}}.and(rest))
		}
	}
	return all
}

// exchanges is article 4.3: each is the BSNs that leave S1, highest first, and those that leave S2.
func exchanges(players, pairs int) [][2][]int {
	var all [][2][]int
	for size := range pairs + 1 {
		for _, down := range subsets(span(0, pairs), size) {
			slices.Reverse(down)
			for _, up := range subsets(span(pairs, players), size) {
				all = append(all, [2][]int{down, up})
			}
		}
	}
	difference := func(e [2][]int) (sum int) {
		for i := range e[0] {
			sum += e[1][i] - e[0][i]
		}
		return sum
	}
	slices.SortFunc(all, func(a, b [2][]int) int {
		return cmp.Or(len(a[0])-len(b[0]), difference(a)-difference(b), slices.Compare(b[0], a[0]), slices.Compare(a[1], b[1]))
	})
	return all
}

// homogeneous is article 3.6.
func homogeneous(players []*player, pairs int) []candidate {
	var all []candidate
	for _, e := range exchanges(len(players), pairs) {
		var s1 []*player
		for bsn, p := range players {
			if bsn < pairs && !slices.Contains(e[0], bsn) || slices.Contains(e[1], bsn) {
				s1 = append(s1, p)
			}
		}
		all = append(all, transpositions(s1, except(players, s1...))...)
	}
	return all
}

// heterogeneous is article 3.7, for each M1 in turn.
func heterogeneous(movedDown, residents []*player, pairs int) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for m1 := min(len(movedDown), pairs); m1 >= 0 && 2*pairs-m1 <= len(residents); m1-- {
			for _, s1 := range subsets(movedDown, m1) {
				for _, mdp := range transpositions(s1, residents) {
					for _, rest := range homogeneous(mdp.floaters, pairs-m1) {
						if !yield(candidate{mdp.pairs, except(movedDown, s1...)}.and(rest)) {
							return
						}
					}
				}
			}
		}
	}
}

const incomplete = math.MaxInt

// lowestBye is C4 and C5: the lowest score at which some players' pairing can be completed.
func lowestBye(players []*player) int {
	if len(players) == 0 {
		return 0
	}
	p, best := players[0], incomplete
	if len(players)%2 == 1 && p.mayHaveBye() && lowestBye(players[1:]) == 0 {
		best = int(p.score)
	}
	for _, q := range players[1:] {
		if best > 0 && p.mayMeet(q) {
			best = min(best, lowestBye(except(players[1:], q)))
		}
	}
	return best
}

func topGroup(players []*player) (group, below []*player) {
	group = those(players, func(p *player) bool { return p.score == players[0].score })
	return group, players[len(group):]
}

// literal is a reading of one round.
type literal struct {
	*field
	byeScore int
}

// options returns the candidates that comply with C1 to C6.
func (l literal) options(movedDown, lower []*player) []candidate {
	residents, below := topGroup(lower)
	for pairs := (len(movedDown) + len(residents)) / 2; pairs >= 0; pairs-- {
		var all []candidate
		for c := range heterogeneous(movedDown, residents, pairs) {
			if lowestBye(slices.Concat(c.floaters, below)) == l.byeScore {
				slices.SortFunc(c.floaters, byRank)
				all = append(all, c)
			}
		}
		if len(all) > 0 {
			return all
		}
	}
	return nil
}

// floating is C6 and C7.
func floating(c candidate) []int {
	measure := []int{len(c.floaters)}
	for _, p := range c.floaters {
		measure = append(measure, int(p.score))
	}
	return measure
}

// following is C8.
func (l literal) following(c candidate, below []*player) []int {
	best := []int{incomplete}
	if len(below) > 0 {
		for _, next := range l.options(c.floaters, below) {
			if slices.Compare(floating(next), best) < 0 {
				best = floating(next)
			}
		}
	}
	return best
}

// unplayed is C9.
func (l literal) unplayed(c candidate, below []*player) []int {
	if len(c.floaters) == 1 && len(below)%2 == 0 && int(c.floaters[0].score) == l.byeScore {
		return []int{c.floaters[0].unplayed}
	}
	return nil
}

// colours is C10 to C13.
func (l literal) colours(c candidate) []int {
	counts := make([]int, 4)
	for _, pair := range c.pairs {
		top := pair[0].topscorer || pair[1].topscorer
		for i, p := range pair {
			side, _ := l.allocate(p, pair[1-i])
			denied := p.preference.strength != indifferent && side != p.preference.side
			for criterion, broken := range []bool{
				top && abs(surplus(p.sides, side)+1) > 2, top && endsWithTwo(p.sides, side),
				denied, denied && p.preference.strength == strong,
			} {
				if broken && l.coloursCount() {
					counts[criterion]++
				}
			}
		}
	}
	return counts
}

// floatsAgain is C14 to C21 for one of the two rounds.
func floatsAgain(c candidate, score tournament.Points, when int) (counts, downs, ups []int) {
	counts = make([]int, 2)
	for _, p := range whoFloated(c.floaters, downfloat, when) {
		if p.score == score {
			counts[0]++
		} else {
			downs = append(downs, int(p.score-score+tournament.Point)) // to meet somebody lower still
		}
	}
	for _, pair := range c.pairs {
		difference := int(pair[0].score - pair[1].score)
		if difference > 0 && pair[0].floats[when] == downfloat {
			downs = append(downs, difference)
		}
		if difference > 0 && pair[1].floats[when] == upfloat {
			counts[1]++
			ups = append(ups, difference)
		}
	}
	descending := func(a, b int) int { return b - a }
	slices.SortFunc(downs, descending)
	slices.SortFunc(ups, descending)
	return counts, downs, ups
}

// best is article 3.8.1.
func (l literal) best(movedDown, lower []*player) candidate {
	_, below := topGroup(lower)
	var best candidate
	var bestQuality [][]int
	outlooks := map[string][]int{}
	for _, c := range l.options(movedDown, lower) {
		key := names(c.floaters)
		if outlooks[key] == nil {
			outlooks[key] = l.following(c, below)
		}
		c14and15, c18, c19 := floatsAgain(c, lower[0].score, lastRound)
		c16and17, c20, c21 := floatsAgain(c, lower[0].score, roundBefore)
		quality := [][]int{floating(c), outlooks[key], l.unplayed(c, below), l.colours(c), c14and15, c16and17, c18, c19, c20, c21}
		if bestQuality == nil || slices.CompareFunc(quality, bestQuality, slices.Compare) < 0 {
			best, bestQuality = c, quality
		}
	}
	return best
}

func pairLiterally(s *tournament.Section) (round Round, possible bool) {
	f, lower := nextField(s)
	l := literal{f, lowestBye(lower)}
	if l.byeScore == incomplete || len(lower) == 0 {
		return Round{}, false
	}
	var movedDown []*player
	for ; len(lower) > 0; _, lower = topGroup(lower) {
		c := l.best(movedDown, lower)
		for _, pair := range c.pairs {
			f.meet(pair[0], pair[1])
		}
		movedDown = c.floaters
	}
	for _, p := range movedDown {
		p.now.bye = tournament.PairingBye
	}
	return f.result(), true
}
