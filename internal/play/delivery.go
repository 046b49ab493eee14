package play

import (
	"slices"
	"time"

	"github.com/loatour/loatour/internal/journal"
)

// Delivery is a door's word that it has told a player how a game stands, or is trying to. A clock
// in days starts with the first one that arrives.
type Delivery struct {
	Door    Door
	Player  string
	Version int
	Turn    int // the number of the turn that it tells of, or 0
	Claim   int // the number of the claim that it puts to the player, or 0

	Reminder bool      // it warns that time is running out
	Answers  time.Time // when the player's message came, if it answers one
	Written  time.Time
	Sent     time.Time // zero until it has gone out
	Failed   bool      // it was refused, or came back

	// Bounced is when it came back, if the player has kept the address. Until then their time ran,
	// and it stays used: or else a forged bounce would win it back.
	Bounced time.Time
}

// Door is a way of reaching players. Doors are stored, so they never change.
type Door string

// The doors.
const (
	ByMail     Door = "mail"
	OnTheWeb   Door = "web"
	ByDirector Door = "director" // in a club with no other door, the director passes the moves on
)

// Arrived reports whether it has gone out and not come back.
func (d Delivery) Arrived() bool { return !d.Sent.IsZero() && !d.Failed }

// firstArrival returns when the first went out of the deliveries that fit and arrived, or zero.
func firstArrival(deliveries []Delivery, fits func(Delivery) bool) (first time.Time) {
	for _, d := range deliveries {
		if d.Arrived() && fits(d) {
			first = earliest(first, d.Sent)
		}
	}
	return first
}

// spentBeforeBounces returns the time that ran by deliveries which fit and later came back, up to
// the timer's own start.
func (t *Timer) spentBeforeBounces(deliveries []Delivery, fits func(Delivery) bool) (spent time.Duration) {
	var counted time.Time
	for _, d := range deliveries {
		if from, until := latest(d.Sent, counted), earliest(d.Bounced, t.Start); !d.Bounced.IsZero() && fits(d) && until.After(from) {
			spent, counted = spent+NewTimer(from, 0, t.stoppages).used(until), until
		}
	}
	return spent
}

func (t Turn) isToldBy(d Delivery) bool  { return d.Turn == t.Number && d.Player == t.Player }
func (c Claim) isToldBy(d Delivery) bool { return d.Claim == c.Number }

// Unreached returns the player who must move or answer a claim, if nothing has told them so and
// nothing is on its way.
func (g *Game) Unreached() (handle string, unreached bool) {
	var tells func(Delivery) bool
	switch claim, turn := g.Pending(), g.Turn(); {
	case claim != nil:
		handle, tells = g.Opponent(claim.Player), claim.isToldBy
	case turn != nil && !g.Terms.Live():
		handle, tells = turn.Player, turn.isToldBy
	default:
		return "", false
	}
	return handle, !slices.ContainsFunc(g.Deliveries, func(d Delivery) bool { return tells(d) && !d.Failed })
}

// Show takes the word of a door other than mail that a player has the game before them. That
// starts their clock, if they are to move or to answer a claim, and it has not started yet.
func (g *Game) Show(door Door, handle string, at time.Time) {
	d := Delivery{Door: door, Player: handle, Version: g.Version, Written: at, Sent: at}
	if d.Turn, d.Claim = g.untold(handle); d.Turn == 0 && d.Claim == 0 {
		return
	}
	g.Deliveries = append(g.Deliveries, d)
	g.note(Seen{d})
	g.log(Act{By: journal.Desk, At: at}, journal.Event{Kind: journal.Reached, Player: handle})
}

// AwaitsShowing reports whether Show would start a clock.
func (g *Game) AwaitsShowing(handle string) bool {
	turn, claim := g.untold(handle)
	return turn != 0 || claim != 0
}

// untold returns the numbers of the turn and the claim that are a player's, and have not reached them.
func (g *Game) untold(handle string) (turn, claim int) {
	if t := g.Turn(); t != nil && t.Player == handle && !g.Terms.Live() && firstArrival(g.Deliveries, t.isToldBy).IsZero() {
		turn = t.Number
	}
	if g.Awaits(handle) && firstArrival(g.Deliveries, g.Pending().isToldBy).IsZero() {
		claim = g.Pending().Number
	}
	return turn, claim
}
