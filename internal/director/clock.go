package director

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// stopsFor returns the pauses, and one player's vacations.
func stopsFor(all []store.Stoppage, handle string) []store.Stoppage {
	return slices.DeleteFunc(slices.Clone(all), func(s store.Stoppage) bool { return s.Player != "" && s.Player != handle })
}

// Paused reports whether the director had stopped the clocks.
func (g *LiveGame) Paused(at time.Time) bool { return stopped(stopsFor(g.Stoppages, ""), at) }

// OnVacation reports whether a player was away.
func (g *LiveGame) OnVacation(handle string, at time.Time) bool {
	return stopped(slices.DeleteFunc(slices.Clone(g.Stoppages), func(s store.Stoppage) bool { return s.Player != handle }), at)
}

// EndDate returns when play must end, or zero.
func (g *LiveGame) EndDate() time.Time {
	end, _ := g.lifetime()
	return end
}

// lifetime returns the end date after extensions, and the times that the game lay past an
// earlier one, waiting for the director.
func (g *LiveGame) lifetime() (end time.Time, waits []store.Stoppage) {
	if end = g.Settings.Schedule.End; end.IsZero() {
		return end, nil
	}
	for _, e := range g.Extensions {
		if e.At.After(end) {
			waits = append(waits, store.Stoppage{From: end, Until: e.At})
		}
		end = latest(end, e.At).Add(days(e.Days))
	}
	return end, waits
}

// PastEnd reports whether the end date had come. It waits for a pause to be over.
func (g *LiveGame) PastEnd(at time.Time) bool {
	end := g.EndDate()
	return !end.IsZero() && at.After(end) && !g.Paused(at)
}

// holds returns the times that a player's record awaited the opponent's word or the director's.
func (g *LiveGame) holds() (stops []store.Stoppage) {
	for i, c := range g.Claims {
		switch {
		case c.Kind == ResultClaim:
			stops = append(stops, store.Stoppage{From: c.At, Until: c.Settled})
		case c.Kind == Dispute && c.Verdict.Result != "":
			stops = append(stops, store.Stoppage{From: c.At, Until: earliest(c.Settled, g.leftBehind(&g.Claims[i]))})
		}
	}
	return stops
}

// Held reports whether a player's record keeps the clock stopped.
func (g *LiveGame) Held() bool {
	return slices.ContainsFunc(g.holds(), func(s store.Stoppage) bool { return s.Until.IsZero() })
}

// timerOf returns a turn's timer, without a limit.
func (g *LiveGame) timerOf(turn store.Turn) *Timer {
	_, stops := g.lifetime()
	stops = append(stops, stopsFor(g.Stoppages, turn.Player)...)
	stops = append(stops, g.holds()...)
	return newTimer(firstDelivery(g.Letters, func(l Letter) bool { return l.Turn == turn.ID && l.Player == turn.Player }), 0, stops)
}

// TimeUsed returns how long a player's clock has run in the whole game.
func (g *LiveGame) TimeUsed(handle string, at time.Time) (used time.Duration) {
	for _, turn := range g.Turns {
		switch {
		case turn.Player != handle:
		case turn.Ended.IsZero():
			used += g.timerOf(turn).used(at)
		default:
			used += g.timerOf(turn).used(turn.Ended)
		}
	}
	return used
}

// bank returns a player's time bank after their last finished turn. A move that was let through
// late leaves it empty, never in debt.
func (g *LiveGame) bank(handle string) time.Duration {
	bank, extensions := days(g.Settings.Clock.BankDays), g.Extensions
	for _, turn := range g.Turns {
		if turn.Player != handle || turn.Ended.IsZero() {
			continue
		}
		for ; len(extensions) > 0 && extensions[0].At.Before(turn.Ended); extensions = extensions[1:] {
			bank += days(extensions[0].Days)
		}
		if bank = max(bank-g.timerOf(turn).used(turn.Ended), 0); turn.Moved {
			bank = min(bank+days(g.Settings.Clock.IncrementDays), days(maxDays))
		}
	}
	for _, e := range extensions {
		bank += days(e.Days)
	}
	return bank
}

// BankLeft returns what is in a player's time bank.
func (g *LiveGame) BankLeft(handle string, at time.Time) time.Duration {
	if turn := g.Turn(); turn != nil && turn.Player == handle {
		return max(g.bank(handle)-g.timerOf(*turn).used(at), 0)
	}
	return g.bank(handle)
}

// MoveTimer returns the limit on the move that is due: the days per move or the bank, whichever
// ends first. It is nil if there is none.
func (g *LiveGame) MoveTimer() *Timer {
	turn, clock := g.Turn(), g.Settings.Clock
	if turn == nil || clock.DaysPerMove == 0 && clock.BankDays == 0 {
		return nil
	}
	t := g.timerOf(*turn)
	t.allowed = days(clock.DaysPerMove)
	for _, e := range g.Extensions {
		if e.Version == turn.Version {
			t.allowed += days(e.Days)
		}
	}
	if bank := g.bank(turn.Player); clock.BankDays > 0 && (clock.DaysPerMove == 0 || bank < t.allowed) {
		t.allowed = bank
	}
	t.awaitAnswers(g.Letters, turn.Player, turn.Version)
	t.requireReminder(days(clock.ReminderDays), slices.DeleteFunc(slices.Clone(g.Letters), func(l Letter) bool {
		return l.Kind != Reminder || l.Turn != turn.ID || g.madeGood(l)
	}))
	return t
}

// madeGood reports whether a letter failed, but its player has been reached since.
func (g *LiveGame) madeGood(failed Letter) bool {
	return !failed.Failed.IsZero() && slices.ContainsFunc(g.Letters, func(l Letter) bool {
		return l.Player == failed.Player && l.ID > failed.ID && l.Delivered()
	})
}

// ClaimTimer returns the days of silence after which the pending claim counts. It is nil if
// silence decides nothing.
func (g *LiveGame) ClaimTimer() *Timer {
	c := g.Pending()
	if c == nil || g.Disputed() || g.Settings.Clock.ConfirmDays == 0 {
		return nil
	}
	start := firstDelivery(g.Letters, func(l Letter) bool { return l.Claim == c.ID })
	t := newTimer(start, days(g.Settings.Clock.ConfirmDays), stopsFor(g.Stoppages, g.Opponent(c.Player)))
	for _, e := range g.Extensions {
		if e.Version == c.Version && !e.At.Before(c.At) {
			t.allowed += days(e.Days)
		}
	}
	t.awaitAnswers(g.Letters, g.Opponent(c.Player), g.Version)
	return t
}

// outcomeAtEnd applies the policy for the end date. It is undecided if that is the director.
func (g *LiveGame) outcomeAtEnd() (o tournament.Outcome) {
	black, white := g.TimeUsed(g.Black, g.EndDate()), g.TimeUsed(g.White, g.EndDate())
	switch policy := g.Settings.Schedule.AtEnd; {
	case policy == tournament.AtEndSlowerLoses && black > white:
		return Default(&g.Game.Game.Game, referee.Black, referee.ByTime)
	case policy == tournament.AtEndSlowerLoses && white > black:
		return Default(&g.Game.Game.Game, referee.White, referee.ByTime)
	case policy == tournament.AtEndSlowerLoses, policy == tournament.AtEndDraw:
		return tournament.NewOutcome(referee.Draw, referee.ByRuling)
	case policy == tournament.AtEndBothLose:
		o = tournament.NewOutcome(referee.BothLose, referee.ByTime)
		o.Played = hasMoved(g.Moves, referee.White)
	}
	return o
}
