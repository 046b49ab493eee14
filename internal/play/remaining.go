package play

import (
	"time"

	"github.com/loatour/loatour/referee"
)

// Remaining returns what a side's clock shows: the time that it has for the move that is due, or
// would have for its next. It reports false for a game without a clock.
func (g *Game) Remaining(side referee.Side, at time.Time) (time.Duration, bool) {
	clock, timer := g.Terms.Clock, g.MoveTimer()
	switch {
	case g.Terms.Live():
		return g.TimeLeft(side, at), true
	case timer != nil && g.Board.Position().Turn() == side:
		return max(timer.limit(at)-timer.used(at), 0), true
	case clock.BankDays == 0:
		return Days(clock.DaysPerMove), clock.DaysPerMove > 0
	case clock.DaysPerMove == 0:
		return g.TimeLeft(side, at), true
	}
	return min(g.TimeLeft(side, at), Days(clock.DaysPerMove)), true
}
