// Package pairing decides who plays whom: round robins by FIDE's Berger tables, and Swiss rounds
// by FIDE's Dutch system (C.04.3, as in force from 2026).
//
// FIDE's "White" is the side that moves first, which in Lines of Action is Black. Everything here
// is derived from a [tournament.Section], and the same section always gives the same pairing.
package pairing

// Pair is two players who are to meet, by their handles.
type Pair struct{ Black, White string }

// Round is one round's pairing.
type Round struct {
	Number int
	Pairs  []Pair // in board order
	Bye    string // who has the pairing bye in a Swiss, or rests in a round robin; else empty
}

func (p Pair) reversed() Pair { return Pair{Black: p.White, White: p.Black} }
