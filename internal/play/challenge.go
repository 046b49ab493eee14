package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Challenge is an invitation to a friendly game.
type Challenge struct {
	ID     int
	From   string
	To     string        // empty in a seek, which anybody may accept
	Colour *referee.Side // that its sender wants; nil for either
	Terms  Terms
	Made   time.Time
	Lapses time.Time
	State  ChallengeState
	Game   int // once it is accepted

	Key       string // if set, it is no seek, but for whoever is given this in a link
	RematchOf int    // the game after which it was made, if any
}

// ChallengeState says what has become of a challenge. The states are stored, so they never change.
type ChallengeState string

// The states of a challenge.
const (
	Waiting   ChallengeState = "open"
	Accepted  ChallengeState = "accepted"
	Declined  ChallengeState = "declined"
	Cancelled ChallengeState = "cancelled"
	Lapsed    ChallengeState = "lapsed"
)

// IsOpen reports whether the challenge could still be answered.
func (c *Challenge) IsOpen(at time.Time) bool { return c.State == Waiting && !at.After(c.Lapses) }

// IsSeek reports whether anybody may see the challenge, and accept it.
func (c *Challenge) IsSeek() bool { return c.To == "" && c.Key == "" }

// IsFor reports whether a player may accept the challenge without a link.
func (c *Challenge) IsFor(handle string) bool {
	return c.To == handle || c.IsSeek() && c.From != handle
}

// Colours returns who has which side if a player accepts. A sender with no wish gets Black and
// White by turns, as the challenges are numbered.
func (c *Challenge) Colours(acceptor string) (black, white string) {
	side := referee.Side((c.ID + 1) % 2)
	if c.Colour != nil {
		side = *c.Colour
	}
	if side == referee.Black {
		return c.From, acceptor
	}
	return acceptor, c.From
}

// The limits on a friendly game's clock.
const (
	UsualDaysPerMove    = 7
	MaxDaysPerMove      = 365
	MaxMinutes          = 600
	MaxIncrementSeconds = 600
)

// FriendlyTerms returns those of a friendly game whose players state none.
func FriendlyTerms() Terms {
	terms := Terms{Rules: referee.DefaultRules(), Clock: tournament.DefaultSettings().Clock}
	terms.Clock.DaysPerMove = UsualDaysPerMove
	return terms
}

// WithLiveClock returns the terms with a clock in minutes in place of days.
func (t Terms) WithLiveClock(minutes, incrementSeconds int) Terms {
	t.Clock.DaysPerMove, t.Clock.Minutes, t.Clock.IncrementSeconds = 0, minutes, incrementSeconds
	return t
}

// AsFriendly returns the nearest terms that a friendly game can have.
func (t Terms) AsFriendly() Terms {
	friendly := FriendlyTerms()
	friendly.Rules, friendly.Rated = t.Rules, t.Rated
	friendly.Clock.DaysPerMove = min(cmp.Or(t.Clock.DaysPerMove, UsualDaysPerMove), MaxDaysPerMove)
	if t.Live() {
		return friendly.WithLiveClock(t.Clock.Minutes, t.Clock.IncrementSeconds)
	}
	return friendly
}

// CheckFriendly says why a friendly game cannot have these terms, or returns nil.
func (t Terms) CheckFriendly() error {
	switch clock, err := t.Clock, t.Rules.Validate(); {
	case err != nil:
		return problem.New("%v", err)
	case t.Rules.Variant.HasPartners():
		return problem.New("%s takes four players, so it is played only in tournaments", t.Rules.Variant).
			WithHint("%s is the same game for two", referee.Ambidextrous)
	case clock.DaysPerMove < 0 || clock.DaysPerMove > MaxDaysPerMove:
		return problem.New("a friendly game has 1 to %d days a move, not %d", MaxDaysPerMove, clock.DaysPerMove)
	case clock.Minutes < 0 || clock.Minutes > MaxMinutes:
		return problem.New("a live game has 1 to %d minutes a side, not %d", MaxMinutes, clock.Minutes)
	case clock.IncrementSeconds < 0 || clock.IncrementSeconds > MaxIncrementSeconds:
		return problem.New("a live game gains 0 to %d seconds a move, not %d", MaxIncrementSeconds, clock.IncrementSeconds)
	case clock.Minutes > 0 && clock.DaysPerMove > 0:
		return problem.New("a clock counts days or minutes, not both")
	case clock.Minutes == 0 && clock.IncrementSeconds > 0:
		return problem.New("an increment in seconds needs a clock in minutes")
	}
	return nil
}

// String describes a friendly game's terms, as in "Gemma, 3 days a move, rated".
func (t Terms) String() string {
	clock, rated := "no clock", "unrated"
	switch {
	case t.Live():
		clock = fmt.Sprintf("%s and %s a move", text.Count(t.Clock.Minutes, "minute"), text.Count(t.Clock.IncrementSeconds, "second"))
	case t.Clock.DaysPerMove > 0:
		clock = text.Count(t.Clock.DaysPerMove, "day") + " a move"
	}
	if t.Rated {
		rated = "rated"
	}
	return t.Rules.Title() + ", " + clock + ", " + rated
}
