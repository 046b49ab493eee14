package pairing

import (
	"slices"

	"github.com/loatour/loatour/pairing/internal/matching"
)

// criterion is a quality criterion of article 2.4.
type criterion struct {
	name   string
	faults func(*bracket) []fault
	harm   string // what a pairing that is worse by it "would have" done
}

// criteria are in descending priority. The pool's graph already enforces C1 to C5.
var criteria = []criterion{
	{"C6", (*bracket).fewestDownfloaters, "sent more players down"},
	{"C7", (*bracket).lowestDownfloaters, "sent down a player with a higher score"},
	{"C8", (*bracket).bestNextBracket, "sent more players, or higher scores, down from the next group"},
	{"C9", (*bracket).fewestUnplayedForBye, "rested a player who has more unplayed rounds"},
	{"C10", (*bracket).fewestWideDifferences, "left more players' colours out of balance by three"},
	{"C11", (*bracket).fewestThreeInARow, "given more players one colour three times running"},
	{"C12", (*bracket).fewestPreferencesDenied, "denied more players the colour they were due"},
	{"C13", (*bracket).fewestStrongDenied, "denied more players a strong colour preference"},
	{"C14", fewestDownfloatsAgain(lastRound), "repeated a downfloat from the last round"},
	{"C15", fewestUpfloatsAgain(lastRound), "repeated an upfloat from the last round"},
	{"C16", fewestDownfloatsAgain(roundBefore), "repeated a downfloat from two rounds before"},
	{"C17", fewestUpfloatsAgain(roundBefore), "repeated an upfloat from two rounds before"},
	{"C18", shortestDownfloatsAgain(lastRound), "repeated last round's downfloat across a wider gap in score"},
	{"C19", shortestUpfloatsAgain(lastRound), "repeated last round's upfloat across a wider gap in score"},
	{"C20", shortestDownfloatsAgain(roundBefore), "repeated an earlier downfloat across a wider gap in score"},
	{"C21", shortestUpfloatsAgain(roundBefore), "repeated an earlier upfloat across a wider gap in score"},
}

// fault is an amount to be minimised: the sum of what some vertices pay for their mates. A
// criterion is a list of faults, the gravest first.
type fault struct {
	of   []int
	cost func(v, mate int) int
}

// howMany counts the players who pass a test. The test is given each player's opponent in the
// bracket, which is nil for a downfloater.
func (b *bracket) howMany(players []*player, test func(p, opponent *player) bool) fault {
	vertices := make([]int, len(players))
	for i, p := range players {
		vertices[i] = p.vertex
	}
	return fault{vertices, func(v, mate int) int { return matching.Count(test(b.members[v], b.member(mate))) }}
}

// byScore is howMany for each score in turn, from the highest. That is what it takes to minimise
// scores, or score differences, "taken in descending order".
func (b *bracket) byScore(players []*player, test func(p, opponent *player) bool) []fault {
	var faults []fault
	for len(players) > 0 {
		level := those(players, func(p *player) bool { return p.score == players[0].score })
		faults, players = append(faults, b.howMany(level, test)), players[len(level):]
	}
	return faults
}

func floatsDown(_, opponent *player) bool { return opponent == nil }

// passing counts the pairs that cross a line: one vertex is numbered below it, and the other is
// not.
func (b *bracket) passing(line int) fault {
	return fault{span(line, b.size), func(_, mate int) int { return matching.Count(mate < line) }}
}

// fewestDownfloaters is C6 (article 2.4.1).
func (b *bracket) fewestDownfloaters() []fault { return []fault{b.passing(len(b.members))} }

// lowestDownfloaters is C7 (article 2.4.2). It looks only at the moved-down players: C6 has fixed
// the number of downfloaters, so the number of residents among them follows.
func (b *bracket) lowestDownfloaters() []fault { return b.byScore(b.movedDown, floatsDown) }

// bestNextBracket is C8 (article 2.4.3): C6 and C7 for the following bracket.
func (b *bracket) bestNextBracket() []fault {
	if b.horizon == bracketOnly || b.next == b.rest {
		return nil
	}
	line := len(b.members) + b.rest - b.next
	faults := b.byScore(b.members, floatsDown)
	for i := range faults {
		faults[i].cost = func(_, mate int) int { return matching.Count(mate >= line) }
	}
	return slices.Insert(faults, 0, b.passing(line))
}

// fewestUnplayedForBye is C9 (article 2.4.4).
func (b *bracket) fewestUnplayedForBye() []fault {
	if !b.decidesBye() {
		return nil
	}
	bye := b.size - 1
	return []fault{{[]int{bye}, func(_, mate int) int { return b.members[mate].unplayed }}}
}

// fewestWideDifferences is C10 (article 2.4.5).
func (b *bracket) fewestWideDifferences() []fault {
	return b.topscorersDenied(func(p *player) bool { return p.preference.deficit >= 2 })
}

// fewestThreeInARow is C11 (article 2.4.6).
func (b *bracket) fewestThreeInARow() []fault {
	return b.topscorersDenied(func(p *player) bool { return endsWithTwo(p.sides, p.preference.side.Opponent()) })
}

// topscorersDenied counts the players at risk who lose an absolute preference, which C3 lets
// happen only to topscorers and their opponents.
func (b *bracket) topscorersDenied(atRisk func(*player) bool) []fault {
	if !b.members[0].topscorer {
		return nil
	}
	return []fault{b.howMany(those(b.members, atRisk), func(p, q *player) bool {
		if q == nil || q.preference.strength != absolute || !p.preference.clashes(q.preference) {
			return false
		}
		side, _ := b.allocate(p, q)
		return side != p.preference.side
	})}
}

// fewestPreferencesDenied is C12 (article 2.4.7). When two players are due the same colour, exactly
// one is denied it, so each such pair counts once.
func (b *bracket) fewestPreferencesDenied() []fault {
	choosy := those(b.members, func(p *player) bool { return p.preference.strength != indifferent })
	return []fault{b.howMany(choosy, func(p, q *player) bool {
		return q != nil && p.rank < q.rank && p.preference.clashes(q.preference)
	})}
}

// fewestStrongDenied is C13 (article 2.4.8).
func (b *bracket) fewestStrongDenied() []fault {
	keen := those(b.members, func(p *player) bool { return p.preference.strength == strong })
	return []fault{b.howMany(keen, func(p, q *player) bool {
		return q != nil && p.preference.clashes(q.preference) &&
			(q.preference.strength == absolute || q.preference.strength == strong && p.rank < q.rank)
	})}
}

func whoFloated(players []*player, direction float, when int) []*player {
	return those(players, func(p *player) bool { return p.floats[when] == direction })
}

func meetsUpfloater(when int) func(_, opponent *player) bool {
	return func(_, opponent *player) bool { return opponent != nil && opponent.floats[when] == upfloat }
}

// fewestDownfloatsAgain is C14 and C16 (articles 2.4.9 and 2.4.11).
func fewestDownfloatsAgain(when int) func(*bracket) []fault {
	return func(b *bracket) []fault {
		return []fault{b.howMany(whoFloated(b.residents, downfloat, when), floatsDown)}
	}
}

// fewestUpfloatsAgain is C15 and C17 (articles 2.4.10 and 2.4.12).
func fewestUpfloatsAgain(when int) func(*bracket) []fault {
	return func(b *bracket) []fault { return []fault{b.howMany(b.movedDown, meetsUpfloater(when))} }
}

// shortestDownfloatsAgain is C18 and C20 (articles 2.4.13 and 2.4.15). All residents have the same
// score, so a moved-down player's score difference is the same against any of them. It grows only
// if that player floats down again.
func shortestDownfloatsAgain(when int) func(*bracket) []fault {
	return func(b *bracket) []fault { return b.byScore(whoFloated(b.movedDown, downfloat, when), floatsDown) }
}

// shortestUpfloatsAgain is C19 and C21 (articles 2.4.14 and 2.4.16).
func shortestUpfloatsAgain(when int) func(*bracket) []fault {
	return func(b *bracket) []fault { return b.byScore(b.movedDown, meetsUpfloater(when)) }
}
