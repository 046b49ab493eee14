package play

import (
	"slices"
	"time"
)

// Stoppage is a time in which clocks stand still.
type Stoppage struct {
	Player      string    // on vacation; empty for a pause, which stops everybody's
	From, Until time.Time // Until is zero if no end is known
}

// Covers reports whether the stoppage was in force at a time.
func (s Stoppage) Covers(at time.Time) bool {
	return !at.Before(s.From) && (s.Until.IsZero() || at.Before(s.Until))
}

// Paused reports whether the director had stopped the clocks.
func (g *Game) Paused(at time.Time) bool {
	return slices.ContainsFunc(g.Stoppages, func(s Stoppage) bool { return s.Player == "" && s.Covers(at) })
}

// OnVacation reports whether a player was away.
func (g *Game) OnVacation(handle string, at time.Time) bool {
	return slices.ContainsFunc(g.Stoppages, func(s Stoppage) bool { return s.Player == handle && s.Covers(at) })
}

// DueBeforeVacation reports whether the player on the clock has planned a vacation that begins too
// late to move their deadline.
func (g *Game) DueBeforeVacation(now time.Time) bool {
	t := g.MoveTimer()
	if g.Pending() != nil {
		t = g.ClaimTimer()
	}
	ahead := slices.DeleteFunc(g.stoppagesFor(g.OnTheClock()), func(s Stoppage) bool {
		return s.Player == "" || !s.Until.After(latest(now, s.From))
	})
	if t == nil || len(ahead) == 0 {
		return false
	}
	due := t.Deadline(now)
	return !due.IsZero() && !slices.ContainsFunc(ahead, func(s Stoppage) bool { return s.From.Before(due) })
}

// stoppagesFor returns the pauses, with one player's vacations or, if the game is live, the web door's outages.
func (g *Game) stoppagesFor(handle string) []Stoppage {
	return slices.DeleteFunc(slices.Concat(g.Stoppages, g.Uptime.stoppages()), func(s Stoppage) bool {
		return s.Player != "" && (s.Player != handle || g.Terms.Live())
	})
}

// holds returns the times that a player's record awaited the opponent's word or the director's.
func (g *Game) holds() (holds []Stoppage) {
	for _, c := range g.Claims {
		if c.HasRecord() {
			holds = append(holds, Stoppage{From: c.At, Until: c.Closed})
		}
	}
	return holds
}

// Held reports whether a player's record keeps the clock stopped.
func (g *Game) Held() bool {
	return slices.ContainsFunc(g.holds(), func(s Stoppage) bool { return s.Until.IsZero() })
}
