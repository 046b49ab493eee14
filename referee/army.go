package referee

import "github.com/loatour/loatour/internal/board"

// Army is one half of a side in [Ambidextrous] and [FourHanded] play, named for where it starts.
type Army uint8

// The armies, in the order of their turns.
const (
	NoArmy Army = iota
	ArmyRank1
	ArmyFileA
	ArmyRank8
	ArmyFileH
)

func armyOf(side Side, second bool) Army {
	if second {
		return ArmyRank8 + Army(side)
	}
	return ArmyRank1 + Army(side)
}

// Side returns the side that the army belongs to.
func (a Army) Side() Side {
	if a == ArmyFileA || a == ArmyFileH {
		return White
	}
	return Black
}

// IsSecond reports whether the army takes its side's second turn. In four-handed play that army is
// the partner's.
func (a Army) IsSecond() bool { return a == ArmyRank8 || a == ArmyFileH }

var armyOrigins = map[Army]string{ArmyRank1: "rank 1", ArmyFileA: "file a", ArmyRank8: "rank 8", ArmyFileH: "file h"}

// String names the army, as in "the army from rank 8".
func (a Army) String() string {
	if origin, ok := armyOrigins[a]; ok {
		return "the army from " + origin
	}
	return "no army"
}

// Army returns the army that is to move, or NoArmy if the variation has none.
func (p Position) Army() Army {
	if p.twist != twoArmies {
		return NoArmy
	}
	return armyOf(p.turn, p.secondsTurn)
}

// ArmyAt returns the army of the piece on a square, or NoArmy if there is no piece or the variation
// has no armies.
func (p Position) ArmyAt(s Square) Army {
	side, occupied := p.At(s)
	if !occupied || p.twist != twoArmies {
		return NoArmy
	}
	return armyOf(side, s.in(p.second.Set()))
}

// movers returns the pieces whose turn it is.
func (p *Position) movers() board.Set {
	if p.secondsTurn {
		return p.own.Intersect(p.second.Set())
	}
	return p.own.Minus(p.second.Set())
}
