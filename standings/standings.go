// Package standings ranks the players of a section, and rates players over the years.
//
// Tie-breaks follow FIDE's C.07 as in force from March 2026; article numbers refer to it. FIDE's
// "Black" is the side that moves second, which is White in Lines of Action.
//
// A game without a result counts for nothing yet, nor does a bye in a round still to be paired.
package standings

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/tournament"
)

// Row is one player's standing.
type Row struct {
	Player    tournament.Player
	Rank      int // from 1; players whom no tie-break separates share one
	Points    tournament.Points
	Tiebreaks []tournament.Points // in the order of the section's Format.Tiebreaks

	Wins, Draws, Losses int // with forfeits, without byes

	// Annulled marks a player who left a round robin having played under half their games, which
	// therefore count for nobody else.
	Annulled bool
}

// Rank orders a section by points, then by its tie-breaks. Expelled players come after the
// others, and annulled ones last. Those who share a rank are in order of start number.
//
// It fails only if the section cannot use one of its tie-breaks.
func Rank(s *tournament.Section) ([]Row, error) {
	l, err := rankedLedger(s)
	if err != nil {
		return nil, err
	}
	rows := make([]Row, len(l.accounts))
	for i, a := range l.accounts {
		rows[i] = a.Row
	}
	return rows, nil
}

// rankedLedger returns a ledger with its rows filled in, and its accounts in order of rank.
func rankedLedger(s *tournament.Section) (*ledger, error) {
	if err := checkTiebreaks(s); err != nil {
		return nil, err
	}
	l := newLedger(s)
	groups := split(l.accounts, func(a, b *account) int {
		return cmp.Or(cmp.Compare(a.tier(), b.tier()), cmp.Compare(b.Points, a.Points))
	})
	for column := range s.Format.Tiebreaks {
		var finer [][]*account
		for _, tied := range groups {
			finer = append(finer, l.breakTie(tied, column)...)
		}
		groups = finer
	}
	l.accounts = slices.Concat(groups...)
	rank := 1
	for _, tied := range groups {
		for _, a := range tied {
			a.Rank = rank
		}
		rank += len(tied)
	}
	slices.SortFunc(l.accounts, func(a, b *account) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Player.Start, b.Player.Start))
	})
	return l, nil
}

// breakTie applies one tie-break to players who are level so far (article 4.2).
func (l *ledger) breakTie(tied []*account, column int) [][]*account {
	tiebreak := l.format.Tiebreaks[column]
	if tiebreak == directEncounter {
		return l.directEncounter(tied, column)
	}
	for _, a := range tied {
		_, a.Tiebreaks[column] = l.evaluate(a, tiebreak)
	}
	return split(tied, func(a, b *account) int { return cmp.Compare(b.Tiebreaks[column], a.Tiebreaks[column]) })
}

// split sorts accounts into groups of equals.
func split(accounts []*account, compare func(a, b *account) int) [][]*account {
	slices.SortStableFunc(accounts, compare)
	var groups [][]*account
	first := 0
	for i := 1; i <= len(accounts); i++ {
		if i == len(accounts) || compare(accounts[first], accounts[i]) != 0 {
			groups, first = append(groups, accounts[first:i]), i
		}
	}
	return groups
}

// The tiers of the standings, which points do not cross.
const (
	competing = iota
	expelled
	annulled
)

func (r *Row) tier() int {
	switch {
	case r.Annulled:
		return annulled
	case r.Player.Status == tournament.Expelled:
		return expelled
	}
	return competing
}

// Champions returns the players ranked first in the last stage, once it is complete or the
// tournament has been closed. There are none while a play-off is due, nor if the tournament was
// closed without a result or before its sections had met in a final.
func Champions(t *tournament.Tournament) ([]tournament.Player, error) {
	sections := t.Current()
	planned := max(len(t.Stages), 1)
	if t.Stage() < planned && (t.Running() || len(sections) > 1) {
		return nil, nil
	}
	var champions []tournament.Player
	for i := range sections {
		if t.Running() && !sections[i].Complete() {
			return nil, nil
		}
		rows, err := Rank(&sections[i])
		if err != nil {
			return nil, err
		}
		hasResult := len(sections[i].Open()) < len(sections[i].Games)
		for _, row := range rows {
			// An unplayed play-off leaves the title shared among those who reached it.
			if row.Rank == 1 && row.tier() == competing && (hasResult || t.Stage() > planned) {
				champions = append(champions, row.Player)
			}
		}
	}
	if t.Running() && t.PlayOff && t.Stage() == planned && len(champions) > 1 {
		return nil, nil
	}
	return champions, nil
}
