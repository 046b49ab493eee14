package solver

import "github.com/loatour/loatour/referee"

// node is a position of type P and what is known of it, as its side to move sees things.
type node[P comparable] struct {
	position P
	value
	work uint32 // the nodes spent on it, which a full table weighs before forgetting it
}

// value holds a position's proof numbers, and the bounds that exhaustive search has found.
type value struct {
	// win and loss estimate the work of proving that the side to move wins, or loses. Once one is
	// zero, the other is never.
	win, loss uint32
	// plies is the length of the proof, once win or loss is zero.
	plies uint8
	// There is no win within noWin plies, and no loss within noLoss.
	noWin, noLoss uint8
	turn          referee.Side
}

const (
	// never is the cost of proving what is false.
	never = 1 << 30
	// byDraw stands for the length of a proof that counts a draw as a win for the defender. Such a
	// result steers the search, and is never reported: a repetition on another path may not recur.
	byDraw = 255
	// deepest is the length of the longest line that is searched.
	deepest = 120
)

// drawn is the value of a game that has ended in a draw, or can be claimed as one.
var drawn = value{win: never, loss: never, noWin: byDraw, noLoss: byDraw}

func wonIn(plies uint8) value  { return value{loss: never, plies: plies} }
func lostIn(plies uint8) value { return value{win: never, plies: plies} }

func (v value) settled() bool { return v.win == 0 || v.loss == 0 }
func (v value) proved() bool  { return v.settled() && v.plies != byDraw }
func (v value) isDrawn() bool { return v.win == never && v.loss == never }
func (v value) over() bool    { return v.isDrawn() || v.settled() && v.plies == 0 }

// nearerToLosing orders the children of a node, the best for the side that chooses first.
func (v value) nearerToLosing(other value) bool {
	switch {
	case v.loss != other.loss:
		return v.loss < other.loss
	case v.loss == 0:
		return v.plies < other.plies
	}
	return v.plies > other.plies
}

// winner names the side that a settled value favours.
func (v value) winner() referee.Side {
	if v.win == 0 {
		return v.turn
	}
	return v.turn.Opponent()
}

// wonBy reports whether a side is proved to win within so many plies.
func (v value) wonBy(side referee.Side, plies int) bool {
	return v.proved() && v.winner() == side && int(v.plies) <= plies
}

// notWonBy reports whether a side is proved not to win within so many plies.
func (v value) notWonBy(side referee.Side, plies int) bool {
	bound := v.noLoss
	if side == v.turn {
		bound = v.noWin
	}
	return int(bound) >= plies && !v.wonBy(side, plies) || v.proved() && v.winner() != side
}

// settle records that a side wins, and keeps the bounds.
func (v *value) settle(winner referee.Side, plies uint8) {
	v.win, v.loss, v.plies = 0, never, plies
	if winner != v.turn {
		v.win, v.loss = never, 0
	}
}

// ruleOut records that a side cannot win within so many plies.
func (v *value) ruleOut(side referee.Side, plies int) {
	if side == v.turn {
		v.noWin = uint8(plies)
	} else {
		v.noLoss = uint8(plies)
	}
}

// longer returns the length of a proof one ply further from its end.
func longer(plies uint8) uint8 { return min(plies, byDraw-1) + 1 }
