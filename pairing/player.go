package pairing

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// player is what the Dutch system knows of somebody on the eve of a round.
type player struct {
	handle string
	active bool
	seed   int // place in start order, from 0
	number int // place in start order from 1, among those who have taken part (article 5.2.5)
	rank   int // place among the players being paired, or unranked
	vertex int // place in the bracket being paired: FIDE's BSN, from 0

	score     tournament.Points
	topscorer bool // article 1.8

	sides      []referee.Side // of played games only (C.04.2, article 3.4)
	preference preference

	floats [2]float // indexed by lastRound and roundBefore

	meetings []meeting
	barred   []*player // the opponents whom the director forbids in this round
	unplayed int       // how many rounds the player did not play
	freeWin  int       // the first round of a pairing bye or an unplayed win, or 0
	tookPart bool      // has been in an earlier round's pairing

	now turn // what is already settled for this round
}

const unranked = -1

// meeting is a played game.
type meeting struct {
	opponent *player
	round    int
}

// float is the direction in which a player left their score group (article 1.4).
type float uint8

const (
	noFloat float = iota
	downfloat
	upfloat
)

// The two rounds whose floats count.
const (
	lastRound = iota
	roundBefore
)

func floatAgainst(p, opponent *player) float {
	switch {
	case p.score > opponent.score:
		return downfloat
	case p.score < opponent.score:
		return upfloat
	}
	return noFloat
}

// byRank is the order of article 1.2.
func byRank(p, q *player) int {
	if p.score != q.score {
		return cmp.Compare(q.score, p.score)
	}
	return cmp.Compare(p.seed, q.seed)
}

func higherFirst(p, q *player) (higher, lower *player) {
	if byRank(p, q) > 0 {
		return q, p
	}
	return p, q
}

// metIn returns the round in which two players played, or 0. They may not meet again (C1).
func (p *player) metIn(q *player) int {
	if i := slices.IndexFunc(p.meetings, func(m meeting) bool { return m.opponent == q }); i >= 0 {
		return p.meetings[i].round
	}
	return 0
}

// mayHaveBye is C2.
func (p *player) mayHaveBye() bool { return p.freeWin == 0 }

// insists reports whether the player must have their colour. C3 keeps apart two players who insist
// on the same one.
func (p *player) insists() bool { return p.preference.strength == absolute && !p.topscorer }

// mayMeet is C1, C3 and the director's bans.
func (p *player) mayMeet(q *player) bool {
	sameSide := p.insists() && q.insists() && p.preference.side == q.preference.side
	return p.metIn(q) == 0 && !slices.Contains(p.barred, q) && !sameSide
}
