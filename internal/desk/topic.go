package desk

import (
	"regexp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
)

// topic is something that people write about in their own words, and that has a command.
type topic struct {
	sign   func() *regexp.Regexp
	advice string
	// guess, if set, returns the very command, where the message has all that it needs.
	guess func(prose string) (command, bool)
	// forDirector says that the director should read the message, even if we can guess.
	forDirector bool
}

// topics are tried in order, on a message in which no command was found.
var topics = []topic{
	{
		sign: text.Pattern(`(?i)\b(take\s?-?(\w+ ){0,2}back|undo|oops|I meant|wrong move|by mistake|mis-?typed)\b`), forDirector: true,
		advice: `Only the director can take a move back. To ask them, write "director" and then what happened.`,
	},
	{
		sign: text.Pattern(`(?i)\b(new|changed?|changing|another|other)\b.{0,30}\b(address|e-?mail)\b|\b(address|e-?mail)\b.{0,20}\bchanged\b`), forDirector: true,
		advice: `To change your address, write "address" and the new one, as in "address alder@example.org".`, guess: guessAddress,
	},
	{
		sign: text.Pattern(`(?i)\b(away|holidays?|vacation|travell?ing|out of town)\b`), forDirector: true,
		advice: `To stop your clocks, write "vacation" and the days or the dates, as in "vacation 7" or "vacation 10 October to 17 October".`, guess: guessVacation,
	},
	{
		sign: text.Pattern(`(?i)\b(like|want|wish|can I|may I|how (do I|to))\b.{0,30}\b(enter|take part|participate|sign up|register|join)\b|\b(sign|count) me (up|in)\b`), forDirector: true,
		advice: `To enter a tournament, write "enter" and your name. To play friendly games, write "join" and your name.`, guess: always(verbEnter),
	},
	{
		sign: wish(`withdraw|drop out|pull out`), forDirector: true, guess: always(verbWithdraw),
		advice: `To leave the tournament, write "withdraw" alone on a line.`,
	},
	{sign: wish(`resign|give up|concede`), guess: always(verbResign), advice: `To give up a game, write "resign" alone on a line.`},
	{sign: offersDraw, guess: always(verbDraw), advice: `To offer or accept a draw, write "draw" alone on a line.`},
	{
		sign: text.Pattern(`(?i)\b(dispute|protest|appeal)\b`), forDirector: true, guess: always(verbDispute),
		advice: `To put a game before the director, write "dispute" alone on a line, and your reasons below it.`,
	},
}

var offersDraw = text.Pattern(`(?im)\b(offer|accept|propose|agree to|how about|what about|call it|settle for|` +
	`we have|you (like|take)|fancy)( you)?( a| the| your)? draw\b|` +
	`(^|[,.!] )draw( agreed| accepted| offer(ed)?|\?)`)

// wish matches "I would like to", "I have to" and the like, before one of some actions.
func wish(actions string) func() *regexp.Regexp {
	return text.Pattern(`(?i)\b(I|like to|want to|have to|need to|must|will|I'll|I should|better|please) (` + actions + `)\b`)
}

func always(v verb) func(string) (command, bool) {
	return func(string) (command, bool) { return command{verb: v}, true }
}

var negation = text.Pattern(`(?i)\b(no|not|never|cannot)\b|n['’]t\b`)

// topicOf returns the first topic that some prose touches, and the command that it may mean.
func topicOf(prose string) (t *topic, guess *command) {
	prose = strings.Join(strings.Fields(prose[:min(len(prose), longestLoose)]), " ")
	for i := range topics {
		if t = &topics[i]; !t.sign().MatchString(prose) {
			continue
		}
		if t.guess == nil || !t.forDirector && negation().MatchString(prose) {
			return t, nil
		}
		if c, ok := t.guess(prose); ok {
			c.loose, c.doubtful = true, true
			return t, &c
		}
		return t, nil
	}
	return nil, nil
}

func guessAddress(prose string) (command, bool) {
	var found []string
	for word := range strings.FieldsSeq(prose) {
		if address, err := intake.Email(strings.Trim(word, `.,;:!()<>"`)); err == nil {
			found = append(found, address)
		}
	}
	if len(found) != 1 {
		return command{}, false
	}
	return command{verb: verbAddress, details: found[0]}, true
}

func guessVacation(prose string) (command, bool) {
	dates := findDates(prose)
	if len(dates) != 2 {
		return command{}, false
	}
	return command{verb: verbVacation, details: dates[0].String() + " to " + dates[1].String()}, true
}
