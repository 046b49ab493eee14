// Package slip reads the results that players hand in: from a word, a file, or keys at a prompt.
package slip

import "github.com/loatour/loatour/tournament"

// Table is two players, and the games that they play in a round.
type Table struct {
	Number  int
	Round   int
	Section *tournament.Section
	Games   []*tournament.Game
}

// Tables returns the tables of a round in some sections, in order.
func Tables(sections []tournament.Section, round int) []Table {
	var tables []Table
	for i := range sections {
		s := &sections[i]
		for j := range s.Games {
			g := &s.Games[j]
			if g.Round != round || round == 0 {
				continue
			}
			if last := len(tables) - 1; last >= 0 && tables[last].Section == s && tables[last].Number == s.Table(g) {
				tables[last].Games = append(tables[last].Games, g)
			} else {
				tables = append(tables, Table{s.Table(g), round, s, []*tournament.Game{g}})
			}
		}
	}
	return tables
}

// CountOpen returns how many games of some tables have no result.
func CountOpen(tables []Table) (open int) {
	for _, t := range tables {
		for _, g := range t.Games {
			if !g.Outcome.Decided() {
				open++
			}
		}
	}
	return open
}

// CurrentRound returns the round that a hall is playing: a Swiss's latest, and the first of a
// round robin that has a game open. It is 0 before the first pairing.
func CurrentRound(sections []tournament.Section) int {
	latest, firstOpen := 0, 0
	for i := range sections {
		s := &sections[i]
		latest = max(latest, s.Paired)
		if open := s.Open(); len(open) > 0 && s.Format.System != tournament.Swiss && (firstOpen == 0 || open[0].Round < firstOpen) {
			firstOpen = open[0].Round
		}
	}
	if firstOpen > 0 {
		return firstOpen
	}
	return latest
}

// Report is the result of one game.
type Report struct {
	Table   Table
	Game    *tournament.Game
	Outcome tournament.Outcome
}
