package play

import (
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// NextDeadline returns the earliest time at which the game may need something without anybody
// acting: a reminder, a loss on time, a claim that counts by silence, or its end date. It is zero
// if there is none to come.
func (g *Game) NextDeadline(now time.Time) (next time.Time) {
	if !g.Open() || g.Damage != nil {
		return next
	}
	if g.Pending() != nil {
		if t := g.ClaimTimer(); t != nil {
			next = t.Deadline(now)
		}
		return next
	}
	if g.AwaitsAdjudication(now) {
		return g.EndDate() // it stays due until the solver has ruled
	}
	if g.PastEnd(now) {
		return next
	}
	if t := g.MoveTimer(); t != nil {
		next = earliest(t.Deadline(now), g.reminderTime(*t, now))
	}
	return earliest(next, g.EndDate())
}

// reminderTime returns when a reminder will be due, or zero. It supposes that one is owed, since a
// letter may yet be written.
func (g *Game) reminderTime(t Timer, now time.Time) time.Time {
	if t.notice = Days(g.Terms.Clock.ReminderDays); g.Terms.Live() || !t.awaitsReminder() || t.NeedsReminder(now) {
		return time.Time{}
	}
	return t.reaches(t.remindAfter(), now)
}

// NeedsReminder reports whether the player to move should be warned. They need not be if the end
// date comes first, since they cannot then lose on time.
func (g *Game) NeedsReminder(at time.Time) bool {
	t, end := g.MoveTimer(), g.EndDate()
	return t != nil && t.NeedsReminder(at) && (end.IsZero() || t.Deadline(at).Before(end))
}

// TimeIsShort reports whether the player to move has as little time left as a reminder would tell
// of, whether or not one can be sent.
func (g *Game) TimeIsShort(at time.Time) bool {
	t := g.MoveTimer()
	if t == nil {
		return false
	}
	t.notice = Days(g.Terms.Clock.ReminderDays)
	return t.isShort(at)
}

// Enforce decides the game if a claim has outlasted the opponent's silence, a player has run out
// of time, or the end date has come and the terms say what follows.
func (g *Game) Enforce(at time.Time) {
	if !g.Open() || g.Paused(at) || g.Uptime.IsDown(at) || g.Damage != nil {
		return
	}
	a := Act{By: journal.Desk, At: at}
	if c := g.Pending(); c != nil {
		if t := g.ClaimTimer(); t != nil && t.Expired(at) {
			g.fileClaim(a, *c, g.Opponent(c.Player)+" did not dispute it in time")
		}
		return
	}
	ended, clocksStop := g.PastEnd(at), at
	if ended {
		clocksStop = g.EndDate()
	}
	if t := g.MoveTimer(); t != nil && t.Expired(clocksStop) {
		g.timeOut(a)
	} else if ended && !g.Disputed() {
		if o := g.outcomeAtEnd(); o.Decided() {
			g.rule(a, o, tournament.ByClock, "it was unfinished at the end date")
		}
	}
}

// timeOut ends the game against the player to move. A live friendly that never got going is called off.
func (g *Game) timeOut(a Act) {
	late := g.ToMove()
	if !g.Friendly() || !g.isFreeMove(*g.Turn()) {
		g.rule(a, g.Default(g.Board.Position().Turn(), referee.ByTime), tournament.ByClock, late+" ran out of time")
		return
	}
	a.Reason = late + " made no first move"
	g.callOff(a, late)
}

// outcomeAtEnd applies the policy for the end date. It is undecided if somebody must judge the game.
func (g *Game) outcomeAtEnd() (o tournament.Outcome) {
	black, white := g.TimeUsed(referee.Black, g.EndDate()), g.TimeUsed(referee.White, g.EndDate())
	switch policy := g.Terms.AtEnd; {
	case policy == tournament.AtEndSlowerLoses && black > white:
		return g.Default(referee.Black, referee.ByTime)
	case policy == tournament.AtEndSlowerLoses && white > black:
		return g.Default(referee.White, referee.ByTime)
	case policy == tournament.AtEndSlowerLoses, policy == tournament.AtEndDraw:
		return tournament.NewOutcome(referee.Draw, referee.ByRuling)
	case policy == tournament.AtEndBothLose:
		o = tournament.NewOutcome(referee.BothLose, referee.ByTime)
		o.Played = g.HasMoved(referee.Black) && g.HasMoved(referee.White)
	}
	return o
}
