package tournament

import (
	"math/bits"
	"slices"

	"github.com/loatour/loatour/referee"
)

// Section is a group of players who are paired and ranked together. A plain event has one.
type Section struct {
	Name      string // unique in its tournament; empty in a plain event
	Stage     int    // from 1
	Index     int    // among the sections of its stage, from 0
	Format    Format
	Players   []Player // by start number
	Paired    int      // rounds paired so far; 0 too in an imported event, whose games have no round
	Games     []Game   // by round and board
	Byes      []Bye    // with those requested for rounds to come
	Forbidden []Forbidden
}

// Format is the part of the settings that pairs and ranks one section.
type Format struct {
	System    System
	Rounds    int // of a Swiss; 0 is enough for the field
	Games     int // per pairing
	Points    Scoring
	Tiebreaks []Tiebreak
	// TopSeed is the side that start number 1 takes in round 1 of a Swiss: FIDE's initial colour.
	TopSeed referee.Side
	// UnratedRating stands in for a missing rating in ARO; 0 is unset.
	UnratedRating   int
	EarlyWithdrawal EarlyWithdrawal
}

// Bye is a Swiss round that a player spends without an opponent. A player with neither a game
// nor a bye in a round was absent from it, or resting in a round robin.
type Bye struct {
	Round  int
	Player string // handle
	Kind   ByeKind
}

// ByeKind says why a bye was given, and so what it scores.
type ByeKind string

// The kinds of bye.
const (
	PairingBye ByeKind = "pairing" // for the odd player out
	FullBye    ByeKind = "full"
	HalfBye    ByeKind = "half"
	ZeroBye    ByeKind = "zero"
)

// Forbidden keeps two players apart in a Swiss.
type Forbidden struct {
	Players               [2]string // handles
	FirstRound, LastRound int       // 0 leaves that end open
}

// Covers reports whether the ban holds in a round.
func (f Forbidden) Covers(round int) bool {
	return round >= f.FirstRound && (f.LastRound == 0 || round <= f.LastRound)
}

// Rounds returns how many rounds the section will have. A Swiss with no stated number gets
// enough to leave one perfect score.
func (s *Section) Rounds() int {
	switch {
	case s.Format.System != Swiss:
		return s.Paired
	case s.Format.Rounds > 0:
		return max(s.Paired, s.Format.Rounds)
	}
	return max(s.Paired, bits.Len(uint(max(len(s.Players), 2)-1)))
}

// Player finds a player by handle.
func (s *Section) Player(handle string) (Player, bool) {
	i := slices.IndexFunc(s.Players, func(p Player) bool { return p.Handle == handle })
	if i < 0 {
		return Player{}, false
	}
	return s.Players[i], true
}

// Open returns the games that have no result yet.
func (s *Section) Open() []Game {
	var open []Game
	for _, g := range s.Games {
		if !g.Outcome.Decided() {
			open = append(open, g)
		}
	}
	return open
}

// Complete reports whether every round is paired and every game decided.
func (s *Section) Complete() bool {
	return len(s.Games)+s.Paired > 0 && s.Paired >= s.Rounds() &&
		!slices.ContainsFunc(s.Games, func(g Game) bool { return !g.Outcome.Decided() })
}

// Through returns the section as it stood after a round, with today's results.
func (s *Section) Through(round int) *Section {
	past := *s
	if s.Format.System == Swiss {
		past.Format.Rounds = s.Rounds()
	}
	past.Paired = min(s.Paired, round)
	past.Games = slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool { return g.Round > round })
	past.Byes = slices.DeleteFunc(slices.Clone(s.Byes), func(b Bye) bool { return b.Round > round })
	return &past
}
