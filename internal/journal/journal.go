// Package journal describes the club's log: one typed event for everything that happens.
//
// Whatever must follow the club's life (the calendar, the mail, the site, live viewers) reads the
// log from its own place, and so needs to know nothing of the door that caused an event.
package journal

import (
	"time"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Event is one entry of the log. The fields that do not apply to its kind are zero.
type Event struct {
	ID   int
	At   time.Time
	By   Actor
	Kind Kind

	// What it is about.
	Tournament string
	Game       int
	Player     string // a handle
	Address    string // of mail: a stranger's, or a member's former or future one
	Claim      int    // its number in the game
	Challenge  int
	Ruling     *tournament.Ruling
	Moves      []referee.Move // that were played
	Due        time.Time      // the deadline that it warns of

	Reason  string // as the actor gave it
	Message string // the actor's own words, for others to read
	Detail  string // the event in a sentence, for people. No program takes it apart

	// Topic names what is to be signalled only once. A second event on a topic, for the same
	// tournament and player, is dropped.
	Topic string
}

// Filter chooses events. The zero value takes every change, and no signal.
type Filter struct {
	After      int    // an event's ID
	Tournament string // with the events of the club as a whole
	Game       int
	Signals    bool // take them too
}

// The followers that keep their place in the database. Their names are stored, so they never change.
const (
	MailFollower     = "mail"
	ScheduleFollower = "schedule"
)

// WithReason ends a sentence of the log with a reason, if one was given.
func WithReason(sentence, reason string) string {
	if reason == "" {
		return sentence
	}
	return sentence + ": " + reason
}
