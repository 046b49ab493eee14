package standings

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/tournament"
)

// meeting is all of a player's games against one tied opponent.
type meeting struct {
	opponent *account
	points   tournament.Points
	games    int
	tied     int // how many players were being compared
}

// scale makes the average of up to ten games exact.
const scale = 2520

// average is article 6.1.2, times scale.
func (m meeting) average() tournament.Points { return m.points * scale / tournament.Points(m.games) }

// subtable is the separate standings of some tied players (article 6.1).
type subtable map[*account]subrow

type subrow struct {
	meetings []meeting
	score    tournament.Points // times scale
}

// directEncounter is article 6. A player's value is their score in the first separate standings
// that applied to them, and 0 if none did.
func (l *ledger) directEncounter(tied []*account, column int) [][]*account {
	if len(tied) < 2 {
		return [][]*account{tied}
	}
	table := l.subtable(tied)
	groups := split(tied, func(a, b *account) int { return cmp.Compare(table[b].score, table[a].score) })
	placed := len(tied)
	if slices.ContainsFunc(tied, func(a *account) bool { return table.missing(a) > 0 }) {
		placed = l.outOfReach(tied, table)
		groups = slices.Collect(slices.Chunk(tied[:placed], 1))
		groups = append(groups, tied[placed:])
	}
	for _, a := range tied[:placed] {
		a.record(column, table[a])
	}
	if len(groups) == 1 {
		return groups
	}
	var finer [][]*account
	for _, group := range groups {
		finer = append(finer, l.directEncounter(group, column)...)
	}
	return finer
}

func (l *ledger) subtable(tied []*account) subtable {
	table := make(subtable, len(tied))
	for _, a := range tied {
		table[a] = subrow{}
	}
	for _, a := range tied {
		var row subrow
		index := map[*account]int{}
		for _, e := range a.entries {
			if _, isTied := table[e.opponent]; !isTied || !l.regular(e) {
				continue
			}
			i, met := index[e.opponent]
			if !met {
				i, index[e.opponent] = len(row.meetings), len(row.meetings)
				row.meetings = append(row.meetings, meeting{opponent: e.opponent, tied: len(tied)})
			}
			row.meetings[i].points += e.points
			row.meetings[i].games++
		}
		for _, m := range row.meetings {
			row.score += m.average()
		}
		table[a] = row
	}
	return table
}

// missing counts the tied players whom a player has not met.
func (t subtable) missing(a *account) tournament.Points {
	return tournament.Points(len(t) - 1 - len(t[a].meetings))
}

// outOfReach counts the leaders of a sorted subtable whom nobody below could catch, however the
// missing games went (article 6.3). FIDE expects no gaps in a round robin; ours may have some.
func (l *ledger) outOfReach(sorted []*account, table subtable) int {
	for i, leader := range sorted[:len(sorted)-1] {
		for _, a := range sorted[i+1:] {
			if table[a].score+table.missing(a)*l.format.Points.Win*scale >= table[leader].score {
				return i
			}
		}
	}
	return len(sorted) - 1
}

func (a *account) record(column int, row subrow) {
	if a.meetings == nil {
		a.meetings = map[int][]meeting{}
	}
	if len(a.meetings[column]) == 0 {
		a.Tiebreaks[column] = row.score / scale
	}
	a.meetings[column] = append(a.meetings[column], row.meetings...)
}
