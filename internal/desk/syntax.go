package desk

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
)

const (
	longestCommand = 300
	gameNumber     = `(?:game ?)?#?(\d{1,9})`
	moveShape      = notation.AttemptPattern
)

var (
	justGame     = text.Pattern(`(?i)^(?:` + gameNumber + `)?$`)
	gameThenMove = text.Pattern(`(?i)^(?:` + gameNumber + `[:,]? )?(.+)$`)
	gameThenWhy  = text.Pattern(`(?i)^(?:` + gameNumber + ` ?)?[:,-] ?(.+)$`)
	likeMove     = text.Pattern(`(?i)^` + moveShape + `$`)
	numberedMove = text.Pattern(`^(\d{1,4}) ?(?:\.+|…|\)) ?(?:\.\.\. ?)?(.+)$`)
	plyNumber    = text.Pattern(`#(\d{1,4})$`)
	someDays     = text.Pattern(`(?i)^(?:for )?([-+]?\d[\d.,]*) ?(days?|weeks?)?$`)
	verbAndRest  = text.Pattern(`^(\pL+)(?: |$|\b)(.*)$`)
	assent       = text.Pattern(`(?i)^(?:yes,? )?(?:I )?confirm(?:ed)?(?:[,.!]? (?:thanks|thank you))?[.!]*$`)
	aboutPlans   = text.Pattern(`(?i)^(?:(cancel|clear|drop|delete) |list |show )?(?:my |all )?(?:conditionals?(?: moves)?|if)(?: (cancel|clear|none)| list)?(?: ` + gameNumber + `)?[.!]?$`)
	newAddress   = text.Pattern(`^:? ?<?(\S+@[^\s>]+)>?(?: for (\S+))?$`)
	// The PBeM server's commands have a user and a password between the game and the move.
	pbemCommand = text.Pattern(`(?i)^loa (move|resign|draw) #?(\d{1,9}) \S+ \S+(.*)$`)
)

// parseCommand reads a command that fills a line. It needs the tournaments' ids and names to tell
// them from other words.
func parseCommand(line string, tournaments []string) (command, bool) {
	if len(line) > longestCommand {
		return command{}, false
	}
	line = strings.Trim(strings.Join(strings.Fields(line), " "), "`*\"“” ")
	if m := pbemCommand().FindStringSubmatch(line); m != nil && !isMoveCommand(line[len("loa "):]) {
		line = m[1] + " " + m[2] + m[3]
	} else if len(line) > len("loa ") && strings.EqualFold(line[:len("loa ")], "loa ") {
		line = line[len("loa "):]
	}
	if assent().MatchString(line) {
		return command{verb: verbConfirm}, true
	}
	if c, ok := parseBareMove(line); ok {
		return c, true
	}
	if c, ok := parseAboutPlans(line); ok {
		return c, true
	}
	m := verbAndRest().FindStringSubmatch(line)
	if m == nil {
		return command{}, false
	}
	c := command{verb: verb(strings.ToLower(m[1]))}
	if c.verb == verbEnter || c.verb == verbJoin { // a name may end with a full stop
		if c.verb == verbJoin {
			tournaments = nil
		}
		c, isName := c.withName(strings.TrimLeft(m[2], ":"), tournaments)
		return c, isName && (m[2] == "" || strings.ContainsAny(line[len(m[1]):][:1], " :"))
	}
	return c.withArguments(strings.Trim(strings.TrimRight(m[2], ".!"), " "), tournaments)
}

// parseAboutPlans reads a command that lists or cancels conditional moves. See cutPlans for setting them.
func parseAboutPlans(line string) (command, bool) {
	m := aboutPlans().FindStringSubmatch(line)
	if m == nil {
		return command{}, false
	}
	if m[1]+m[2] != "" {
		return command{verb: verbCancelPlans, game: number(m[3])}, true
	}
	return command{verb: verbPlans, game: number(m[3])}, !strings.EqualFold(line, "if")
}

// parseRequest reads back what command.String wrote.
func parseRequest(line string, tournaments []string) (command, bool) {
	if _, plans := cutPlans([]string{line}); len(plans) == 1 && strings.HasPrefix(line, string(verbPlan)) {
		return plans[0], true
	}
	if c, ok := parseTalk(line, true); ok {
		return c, true
	}
	return parseCommand(line, tournaments)
}

func isMoveCommand(line string) bool {
	c, ok := parseCommand(line, nil)
	return ok && c.verb == verbMove && !c.garbled
}

func (c command) withArguments(rest string, tournaments []string) (_ command, ok bool) {
	switch c.verb {
	case verbHelp, verbGames, verbPlayers, verbPuzzle, verbSubscribe, verbUnsubscribe:
		return c, rest == ""
	case verbReceipts:
		c.details = rest
		return c, isAmong([]string{"on", "off"}, rest)
	case verbAddress:
		if m := newAddress().FindStringSubmatch(rest); m != nil {
			c.details, c.name = m[1], m[2]
		}
		return c, c.details != "" || rest == ""
	case verbChallenge, verbChallenges, verbSeek, verbAccept, verbDecline, verbCancel:
		return c.withDetails(rest)
	case verbDispute:
		if m := gameThenWhy().FindStringSubmatch(rest); m != nil {
			c.game, c.words = number(m[1]), m[2]
			return c, true
		}
		return c.withGame(rest)
	case verbShow, verbResign, verbDraw, verbConfirm:
		return c.withGame(rest)
	case verbMove:
		return c.withMove(strings.TrimLeft(rest, ": "))
	case verbStandings, verbWithdraw:
		rest, c.tournament = cutTournament(rest, tournaments)
		return c, rest == ""
	case verbVacation:
		rest, c.tournament = cutTournament(rest, tournaments)
		return c.withDays(rest)
	default:
		return c, false
	}
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // none is 0, and the patterns allow too few to overflow
	return n
}

func (c command) withGame(rest string) (command, bool) {
	m := justGame().FindStringSubmatch(rest)
	if m == nil {
		return c, false
	}
	c.game = number(m[1])
	// There is no game 0, and it must not come to mean the game in hand.
	return c, c.game > 0 || rest == ""
}

func (c command) withMove(rest string) (command, bool) {
	if c, ok := c.withGame(rest); ok {
		c.garbled = true
		return c, true
	}
	m := gameThenMove().FindStringSubmatch(rest)
	if m == nil || m[1] != "" && number(m[1]) == 0 {
		return c, false
	}
	c.game = number(m[1])
	if strings.EqualFold(m[2], string(verbResign)) {
		c.verb = verbResign
		return c, true
	}
	c, ok := c.withSquares(m[2])
	return c, ok || c.game != 0 && !strings.Contains(m[2], " ")
}

// withSquares reports whether typed is a move, or an attempt at one.
func (c command) withSquares(typed string) (command, bool) {
	move, ok := notation.Parse(typed)
	c.move, c.garbled = move, !ok
	if m := plyNumber().FindStringSubmatch(typed); m != nil {
		c.number = number(m[1])
	}
	return c, ok || likeMove().MatchString(typed)
}

func parseBareMove(line string) (command, bool) {
	c := command{verb: verbMove}
	if m := numberedMove().FindStringSubmatch(line); m != nil {
		c.number, line = number(m[1]), m[2]
	}
	return c.withSquares(line)
}

func (c command) withDays(rest string) (command, bool) {
	m := someDays().FindStringSubmatch(rest)
	if m == nil {
		return c.withDates(rest)
	}
	days, err := strconv.ParseUint(m[1], 10, 16)
	if c.days, c.garbled = int(days), err != nil; strings.HasPrefix(strings.ToLower(m[2]), "week") {
		c.days *= 7
	}
	return c, true
}

var (
	dateWords   = wordsOf("from to until till through and between on the of inclusive")
	figuresOnly = text.Pattern(`\d[./]\d`)
)

// withDates takes a vacation's first and last days, or "until" and its last.
func (c command) withDates(rest string) (command, bool) {
	dates, lower := findDates(rest), strings.ToLower(rest)
	switch {
	case len(dates) == 2:
		c.details = dates[0].String() + " to " + dates[1].String()
	case len(dates) == 1 && (strings.HasPrefix(lower, "until ") || strings.HasPrefix(lower, "till ")):
		c.details = "until " + dates[0].String()
	default:
		c.garbled = true
	}
	between := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return ' '
		}
		return r
	}, writtenDate().ReplaceAllString(rest, " "))
	return c, rest == "" || consistsOf(between, dateWords, wordsOf("st nd rd th")) && (len(dates) > 0 || figuresOnly().MatchString(rest))
}

// withName also reports whether what follows the verb can be a name, as "our autumn quiz" cannot.
func (c command) withName(rest string, tournaments []string) (_ command, isName bool) {
	words := strings.Fields(strings.TrimRight(rest, "! "))
	before, named := cutTournament(strings.Join(words, " "), tournaments)
	// Without "in", only an id in its own letter case is told from the rest of a person's name.
	isID := func(word string) bool { return slices.Contains(tournaments, word) && word == strings.ToLower(word) }
	switch kept := strings.Fields(before); {
	case named != "" && (isID(named) || before == "" || len(kept)+len(strings.Fields(named)) < len(words)):
		words, c.tournament = kept, named
	case len(words) > 0 && isID(words[0]):
		words, c.tournament = words[1:], words[0]
	}
	c.name = strings.Trim(strings.Join(words, " "), `"“”! `)
	if consistsOf(c.name, notThemselves) || c.verb == verbJoin && consistsOf(c.name, notThemselves, theClub) {
		c.name = ""
	}
	// A capital makes a word a name, as in "An Nguyen".
	return c, !slices.ContainsFunc(strings.Fields(c.name), func(word string) bool { return notNames.has(word) || notThemselves.has(word) })
}

// cutTournament takes a tournament's id or name, and any "in the", from the end of a command.
func cutTournament(rest string, tournaments []string) (before, name string) {
	words := strings.Fields(rest)
	for n := range words {
		if name = strings.Join(words[n:], " "); !isAmong(tournaments, name) {
			continue
		}
		if n > 0 && strings.EqualFold(words[n-1], "the") {
			n--
		}
		if n > 0 && isPreposition(words[n-1]) {
			n--
		}
		return strings.Join(words[:n], " "), name
	}
	return rest, ""
}

func isPreposition(word string) bool { return isAmong([]string{"in", "from", "for", "of"}, word) }

func isAmong(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}
