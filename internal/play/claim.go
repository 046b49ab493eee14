package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
)

// Claim is what one player says of a game, and somebody else has yet to answer.
type Claim struct {
	Number  int // grows with each claim of the game
	Player  string
	Kind    ClaimKind
	Version int
	At      time.Time
	Closed  time.Time // zero while it stands
	Detail  string    // what is disputed

	// The player's record, if they sent one.
	Moves   []referee.Move
	Verdict referee.Verdict
	Source  []byte
}

// ClaimKind says whose answer a claim awaits. The kinds are stored, so they never change.
type ClaimKind string

// The kinds of claim.
const (
	ResultClaim ClaimKind = "result"  // a record that awaits the opponent's word
	Doubt       ClaimKind = "doubt"   // an answer to that record which neither confirms nor plainly disputes it
	Dispute     ClaimKind = "dispute" // a protest or a conflicting record, which awaits the director's
	DrawOffer   ClaimKind = "offer"
)

// HasRecord reports whether a record came with the claim.
func (c *Claim) HasRecord() bool { return c.Verdict.Result != "" }

// standing returns the last open claim that fits, or nil.
func (g *Game) standing(fits func(*Claim) bool) *Claim {
	for i := range slices.Backward(g.Claims) {
		if c := &g.Claims[i]; c.Closed.IsZero() && g.Has(c.Player) && fits(c) {
			return c
		}
	}
	return nil
}

// Claim returns the claim with a number if it still stands, or else nil.
func (g *Game) Claim(number int) *Claim {
	return g.standing(func(c *Claim) bool { return c.Number == number })
}

// Pending returns the record that awaits the opponent's word, or nil.
func (g *Game) Pending() *Claim {
	return g.standing(func(c *Claim) bool { return c.Kind == ResultClaim })
}

// Awaits reports whether the game has a claim for a player to confirm.
func (g *Game) Awaits(handle string) bool {
	c := g.Pending()
	return c != nil && g.Open() && !g.Disputed() && g.Has(handle) && g.opposes(c.Player, handle)
}

// Disputes returns those that await the director's word, oldest first.
func (g *Game) Disputes() (disputes []Claim) {
	for _, c := range g.Claims {
		if c.Kind == Dispute && c.Closed.IsZero() && g.Has(c.Player) {
			disputes = append(disputes, c)
		}
	}
	return disputes
}

// Disputed reports whether the game awaits the director's word.
func (g *Game) Disputed() bool { return len(g.Disputes()) > 0 }

// HasDisputed reports whether a dispute of a player's stands.
func (g *Game) HasDisputed(handle string) bool { return g.disputesBy(handle) > 0 }

// mostDisputes is how many of one player's may stand in a game. Each is three letters.
const mostDisputes = 3

func (g *Game) disputesBy(handle string) int {
	return len(slices.DeleteFunc(g.Disputes(), func(c Claim) bool { return c.Player != handle }))
}

func (g *Game) addClaim(a Act, kind journal.Kind, c Claim, detail string) {
	g.LastClaim++
	c.Number, c.Player, c.Version, c.At = g.LastClaim, a.Player, g.Version, a.At
	g.Claims = append(g.Claims, c)
	g.note(ClaimChanged{c})
	g.log(a, journal.Event{Kind: kind, Player: a.Player, Claim: c.Number, Message: a.Message, Detail: detail})
}

func (g *Game) closeClaims(at time.Time, fits func(*Claim) bool) {
	for i := range g.Claims {
		if c := &g.Claims[i]; c.Closed.IsZero() && fits(c) {
			c.Closed = at
			g.note(ClaimChanged{*c})
		}
	}
}

// settleClaims closes whatever was claimed, disputed or offered, as every ruling and correction does.
func (g *Game) settleClaims(at time.Time) { g.closeClaims(at, func(*Claim) bool { return true }) }

// endsWithMove is true of the other side's offer, which the move declines, and of the mover's own
// conflicting record, which they give up by playing on.
func (g *Game) endsWithMove(c *Claim, mover string) bool {
	if c.Kind == DrawOffer {
		return g.opposes(c.Player, mover)
	}
	return c.Player == mover && c.HasRecord()
}

// Confirm files a claim on the word of its sender's opponent, if it is still the one that is pending.
func (g *Game) Confirm(a Act, claim int) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	c := g.Pending()
	switch {
	case !g.Open():
		return g.checkOpen(a.At)
	case c == nil || c.Number != claim || !g.opposes(c.Player, a.Player):
		return problem.New("the report that you answered no longer stands").WithCode(CodeOutdated)
	case g.Disputed():
		return problem.New("game %d is disputed, so the director will decide it", g.ID).WithCode(CodeHeld)
	}
	g.fileClaim(a, *c, a.Player+" confirmed it")
	return nil
}

// Dispute puts the game before the director. A pending claim then no longer counts by silence.
func (g *Game) Dispute(a Act) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	if g.HasDisputed(a.Player) && a.Message == "" || g.disputesBy(a.Player) >= mostDisputes {
		return problem.New("the director has your dispute already").WithCode(CodeNothingNew)
	}
	detail := a.Player + " asks the director to look at the game"
	if c := g.Pending(); c != nil {
		detail = fmt.Sprintf("%s disputes %s's record, which says %q", a.Player, c.Player, g.Describe(c.Verdict))
	} else if g.Outcome.Decided() {
		detail = fmt.Sprintf("%s disputes the result, %q", a.Player, g.Result())
	}
	g.addClaim(a, journal.Dispute, Claim{Kind: Dispute, Detail: detail}, detail)
	return nil
}

// Doubt returns the answer that keeps the pending claim from counting by silence, or nil.
func (g *Game) Doubt() *Claim {
	if g.Pending() == nil {
		return nil
	}
	return g.standing(func(c *Claim) bool { return c.Kind == Doubt })
}

// CastDoubt takes a player's answer that may be a protest against the claim that awaits them. The
// claim then counts only if they confirm it after all, or the director accepts it.
func (g *Game) CastDoubt(a Act) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	if !g.Awaits(a.Player) || g.Doubt() != nil {
		return problem.New("no claim in game %d could count by your silence", g.ID).WithCode(CodeNothingNew)
	}
	c := g.Pending()
	detail := fmt.Sprintf("%s answered without confirming %s's record, which says %q", a.Player, c.Player, g.Describe(c.Verdict))
	g.addClaim(a, journal.Dispute, Claim{Kind: Doubt, Detail: detail}, detail)
	return nil
}
