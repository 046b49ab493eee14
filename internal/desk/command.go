package desk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

type verb string

const (
	verbHelp        verb = "help"
	verbEnter       verb = "enter"
	verbWithdraw    verb = "withdraw"
	verbGames       verb = "games"
	verbShow        verb = "show"
	verbStandings   verb = "standings"
	verbMove        verb = "move"
	verbResign      verb = "resign"
	verbDraw        verb = "draw"
	verbConfirm     verb = "confirm"
	verbDispute     verb = "dispute"
	verbVacation    verb = "vacation"
	verbJoin        verb = "join"
	verbPlayers     verb = "players"
	verbChallenge   verb = "challenge"
	verbChallenges  verb = "challenges"
	verbSeek        verb = "seek"
	verbAccept      verb = "accept"
	verbDecline     verb = "decline"
	verbCancel      verb = "cancel"
	verbPlan        verb = "if"
	verbPlans       verb = "conditionals"
	verbCancelPlans verb = "cancel conditionals"
	verbSay         verb = "say"
	verbDirector    verb = "director"
	verbAddress     verb = "address"
	verbReceipts    verb = "receipts"
	verbSubscribe   verb = "subscribe"
	verbUnsubscribe verb = "unsubscribe"
	verbPuzzle      verb = "puzzle"
	verbSolve       verb = "solve"  // never typed
	verbRecord      verb = "record" // never typed
)

// command is one thing that a message asks for.
type command struct {
	verb       verb
	game       int    // 0 leaves it to the context
	tournament string // as written; empty leaves it to the context
	name       string // to enter or join under
	details    string // as written: a challenge's terms, a vacation's dates, an address, "on" or "off"
	days       int
	move       referee.Move
	number     int           // that the move was given, counting moves or plies; 0 for none
	garbled    bool          // its move or its days cannot be read
	after      *referee.Move // the move that the sender wrote before it, which must be the last one played
	record     *record.Record
	words      string // to pass on with it

	line      []referee.Move // of conditional moves
	continues bool           // that line says that it goes on from the one before
	indent    int            // of that line, in characters

	loose    bool // it was not alone on its line
	doubtful bool // it may not be meant, so we ask first
}

// String writes the command as a player might, so that parseCommand reads it back.
func (c command) String() string {
	parts := []string{string(c.verb)}
	if c.game != 0 {
		parts = append(parts, strconv.Itoa(c.game))
	}
	switch {
	case c.garbled:
	case c.verb == verbMove:
		parts = append(parts, c.move.String())
	case c.verb == verbPlan:
		parts = append(parts, writePlan(c.line))
	case c.verb == verbAddress && c.name != "":
		parts = append(parts, c.details, "for", c.name)
	case c.verb == verbVacation && c.details == "":
		parts = append(parts, strconv.Itoa(c.days))
	case c.name != "":
		parts = append(parts, c.name)
	case c.details != "":
		parts = append(parts, c.details)
	}
	if c.tournament != "" {
		parts = append(parts, "in", c.tournament)
	}
	return strings.Join(parts, " ")
}

// passesWords reports whether anybody reads the words that come with the command.
func (c command) passesWords() bool {
	return slices.Contains([]verb{verbMove, verbResign, verbDraw, verbConfirm, verbDispute, verbChallenge, verbAccept, verbDecline, verbSay, verbDirector}, c.verb)
}

// joined makes one command of two that ask for the same, perhaps in more or less detail.
func (c command) joined(other command) (_ command, same bool) {
	same = c.verb == other.verb && agree(c.game, other.game) && agree(c.tournament, other.tournament) && agree(c.name, other.name) &&
		agree(c.details, other.details) && (c.garbled || other.garbled || notation.Same(c.move, other.move) && c.days == other.days)
	if c.garbled {
		c, other = other, c
	}
	c.game, c.tournament, c.name = cmp.Or(c.game, other.game), cmp.Or(c.tournament, other.tournament), cmp.Or(c.name, other.name)
	c.details, c.words = cmp.Or(c.details, other.details), cmp.Or(other.words, c.words)
	return c, same
}

// agree is true unless both are given, and they differ.
func agree[T comparable](a, b T) bool { return cmp.Or(a, b) == cmp.Or(b, a) }
