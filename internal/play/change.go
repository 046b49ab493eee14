package play

import (
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Change is one fact that an action leaves to be stored. The types of this file are all there are.
type Change interface{ isChange() }

type (
	// Logged adds an event to the log.
	Logged struct{ Event journal.Event }
	// Recorded puts a new version of the moves in force.
	Recorded struct{ Record Record }
	// Ruled adds a ruling.
	Ruled struct{ Ruling tournament.Ruling }
	// Adjudicated keeps the search behind the ruling just added.
	Adjudicated struct{ Adjudication Adjudication }
	// RulingsWithdrawn takes the rulings on some authorities out of force.
	RulingsWithdrawn struct {
		At          time.Time
		Authorities []tournament.Authority
	}
	// TurnBegan puts a player on move.
	TurnBegan struct{ Turn Turn }
	// TurnEnded closes a turn, and adds it to its side's account.
	TurnEnded struct {
		Turn     Turn
		Used     time.Duration
		Accounts [2]Account
	}
	// ClaimChanged makes or closes a claim.
	ClaimChanged struct{ Claim Claim }
	// PlansChanged replaces all conditional moves.
	PlansChanged struct{ Plans []Plan }
	// ExtensionsChanged replaces all extensions.
	ExtensionsChanged struct{ Extensions []Extension }
	// Seen notes that a door other than mail has shown the game to a player.
	Seen struct{ Delivery Delivery }
	// CalledOff ends a friendly game without a result or, with a zero time, undoes that.
	CalledOff struct{ At time.Time }
)

func (Logged) isChange()            {}
func (Recorded) isChange()          {}
func (Ruled) isChange()             {}
func (Adjudicated) isChange()       {}
func (RulingsWithdrawn) isChange()  {}
func (TurnBegan) isChange()         {}
func (TurnEnded) isChange()         {}
func (ClaimChanged) isChange()      {}
func (PlansChanged) isChange()      {}
func (ExtensionsChanged) isChange() {}
func (Seen) isChange()              {}
func (CalledOff) isChange()         {}

// Record is one version of a game's moves.
type Record struct {
	Version int
	At      time.Time
	Author  string
	Start   string // FEN; empty for the variant's own start
	Moves   []referee.Move
	Verdict referee.Verdict // the board's
	Source  []byte          // as submitted
	// Continues says that it only adds a move to the version before, which it can therefore replace.
	Continues bool
}

func (g *Game) note(c Change) { g.Changes = append(g.Changes, c) }

// log completes an event about the game.
func (g *Game) log(a Act, e journal.Event) {
	e.At, e.By, e.Tournament, e.Game, e.Reason = a.At, a.By, g.Place.Tournament, g.ID, a.Reason
	g.note(Logged{e})
}
