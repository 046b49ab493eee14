package play

import (
	"slices"
	"time"

	"github.com/loatour/loatour/referee"
)

// A clock is one of two policies. In days, a turn's time runs from when a door has told the player.
// Live, it runs from the move before, once each side has made its first move.
const (
	// FirstMoveWait is how long a live game waits for each side's first move, unless its clock has less.
	FirstMoveWait = 5 * time.Minute
	// MaxLag is the most that a live move is credited for its time in the network.
	MaxLag = 500 * time.Millisecond
)

// Account sums up one side's finished turns, so that no clock has to go through them again.
type Account struct {
	Used    time.Duration
	Charged time.Duration // the part of Used that the bank could cover
	Moves   int           // that earned the increment
}

// charge adds a finished turn to an account. A move that was let through late leaves the bank
// empty, never in debt.
func (g *Game) charge(account Account, turn Turn) Account {
	if g.isFreeMove(turn) {
		return account
	}
	used := g.timerOf(turn).used(turn.Ended)
	account.Charged += min(used, g.bank(account, func(e Extension) bool { return e.At.Before(turn.Ended) }))
	account.Used += used
	if turn.Moved {
		account.Moves++
	}
	return account
}

// isFreeMove reports whether a turn is a side's first in a live game, which costs no time.
func (g *Game) isFreeMove(turn Turn) bool {
	side, _ := g.Side(turn.Player)
	return g.Terms.Live() && !g.HasMoved(side)
}

// bank returns the time that an account leaves, with the extensions that fit.
func (g *Game) bank(account Account, fits func(Extension) bool) time.Duration {
	clock := g.Terms.Clock
	granted := Days(clock.BankDays+account.Moves*clock.IncrementDays) + g.daysAdded(fits)
	if g.Terms.Live() {
		granted = time.Duration(clock.Minutes)*time.Minute + time.Duration(account.Moves*clock.IncrementSeconds)*time.Second
	}
	return max(granted-account.Charged, 0)
}

// bankOf returns a side's bank as it stood when its last turn ended.
func (g *Game) bankOf(side referee.Side) time.Duration {
	return g.bank(g.accountOf(side), func(Extension) bool { return true })
}

// accountOf returns a side's account with all its finished turns in it.
func (g *Game) accountOf(side referee.Side) Account {
	account := g.Accounts[side]
	for _, turn := range g.Turns {
		if g.isTurnOf(side, turn) && !turn.Ended.IsZero() {
			account = g.charge(account, turn)
		}
	}
	return account
}

func (g *Game) isTurnOf(side referee.Side, turn Turn) bool {
	theirs, inGame := g.Side(turn.Player)
	return inGame && theirs == side
}

// running returns how long a side has spent on the turn in progress.
func (g *Game) running(side referee.Side, at time.Time) time.Duration {
	if turn := g.Turn(); turn != nil && g.isTurnOf(side, *turn) && !g.isFreeMove(*turn) {
		return g.timerOf(*turn).used(at)
	}
	return 0
}

// TimeUsed returns how long a side's clock has run in the whole game.
func (g *Game) TimeUsed(side referee.Side, at time.Time) time.Duration {
	return g.accountOf(side).Used + g.running(side, at)
}

// TimeLeft returns what is in a side's bank, which in a live game is all its time.
func (g *Game) TimeLeft(side referee.Side, at time.Time) time.Duration {
	return max(g.bankOf(side)-g.running(side, at), 0)
}

// ClockRuns reports whether the time of the side to move is being counted.
func (g *Game) ClockRuns(at time.Time) bool {
	side := g.Board.Position().Turn()
	return g.running(side, at.Add(time.Millisecond)) > g.running(side, at)
}

// creditLag returns the time at which a move counts as made.
func (g *Game) creditLag(a Act) time.Time {
	if !g.Terms.Live() {
		return a.At
	}
	return a.At.Add(-min(max(a.Lag, 0), MaxLag))
}

// timerOf returns a turn's timer, without a limit.
func (g *Game) timerOf(turn Turn) *Timer {
	_, waits := g.endDateAndWaits()
	start := turn.Began
	if !g.Terms.Live() {
		start = firstArrival(g.Deliveries, turn.isToldBy)
	}
	t := NewTimer(start, 0, slices.Concat(waits, g.stoppagesFor(turn.Player), g.holds()))
	t.spent = t.spentBeforeBounces(g.Deliveries, turn.isToldBy)
	return t
}

// MoveTimer returns the limit on the move that is due, or nil if there is none.
func (g *Game) MoveTimer() *Timer {
	turn, clock := g.Turn(), g.Terms.Clock
	switch {
	case turn == nil:
		return nil
	case g.Terms.Live():
		return g.liveTimer(*turn)
	case clock.DaysPerMove == 0 && clock.BankDays == 0:
		return nil
	}
	return g.dayTimer(*turn)
}

// liveTimer leaves room for a move that is still in the network.
func (g *Game) liveTimer(turn Turn) *Timer {
	t := g.timerOf(turn)
	if t.allowed = g.bankOf(g.Board.Position().Turn()) + MaxLag; g.isFreeMove(turn) {
		t.allowed = min(FirstMoveWait, time.Duration(g.Terms.Clock.Minutes)*time.Minute)
	}
	return t
}

// dayTimer ends with the days per move or the bank, whichever comes first.
func (g *Game) dayTimer(turn Turn) *Timer {
	t, clock := g.timerOf(turn), g.Terms.Clock
	t.allowed = Days(clock.DaysPerMove) + g.daysAdded(func(e Extension) bool { return e.Version == turn.Version })
	if bank := g.bankOf(g.Board.Position().Turn()); clock.BankDays > 0 && (clock.DaysPerMove == 0 || bank < t.allowed) {
		t.allowed = bank
	}
	t.awaitAnswers(g.Deliveries, turn.Player, turn.Version)
	// Only mail can carry a reminder, so a player whom it does not serve is owed none.
	if slices.ContainsFunc(g.Deliveries, func(d Delivery) bool { return d.Door == ByMail && turn.isToldBy(d) && !d.Failed }) {
		t.RequireReminder(Days(clock.ReminderDays), g.remindersOf(turn))
	}
	return t
}

// remindersOf leaves out a reminder that failed if its player has been reached since, so that
// another is written.
func (g *Game) remindersOf(turn Turn) (reminders []Delivery) {
	for i, d := range g.Deliveries {
		reachedSince := slices.ContainsFunc(g.Deliveries[i+1:], func(later Delivery) bool { return later.Player == d.Player && later.Arrived() })
		if d.Reminder && d.Turn == turn.Number && (!d.Failed || !reachedSince) {
			reminders = append(reminders, d)
		}
	}
	return reminders
}

// ClaimTimer returns the days of silence after which the pending claim counts. It is nil if
// silence decides nothing.
func (g *Game) ClaimTimer() *Timer {
	c := g.Pending()
	if c == nil || g.Disputed() || g.Doubt() != nil || g.Terms.Clock.ConfirmDays == 0 {
		return nil
	}
	opponent := g.Opponent(c.Player)
	added := g.daysAdded(func(e Extension) bool { return e.Version == c.Version && !e.At.Before(c.At) })
	t := NewTimer(firstArrival(g.Deliveries, c.isToldBy), Days(g.Terms.Clock.ConfirmDays)+added, g.stoppagesFor(opponent))
	t.awaitAnswers(g.Deliveries, opponent, g.Version)
	return t
}

// OnTheClock returns the player who has a time limit to meet, for a move or for the answer to a
// claim. It is empty if nobody has.
func (g *Game) OnTheClock() string {
	switch {
	case g.Open() && g.ClaimTimer() != nil:
		return g.Opponent(g.Pending().Player)
	case g.MoveTimer() != nil && !g.Held():
		return g.ToMove()
	}
	return ""
}
