package desk

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

type verb string

const (
	verbHelp      verb = "help"
	verbEnter     verb = "enter"
	verbWithdraw  verb = "withdraw"
	verbGames     verb = "games"
	verbShow      verb = "show"
	verbStandings verb = "standings"
	verbMove      verb = "move"
	verbResign    verb = "resign"
	verbDraw      verb = "draw"
	verbConfirm   verb = "confirm"
	verbDispute   verb = "dispute"
	verbVacation  verb = "vacation"
	verbRecord    verb = "record" // never typed
)

// command is one thing that a message asks for.
type command struct {
	verb       verb
	game       int    // 0 leaves it to the context
	tournament string // as written; empty leaves it to the context
	name       string // to enter under
	days       int
	move       referee.Move
	number     int  // that the move was given, counting moves or plies; 0 for none
	garbled    bool // its move or its days cannot be read
	bare       bool // a move without the word "move"
	record     *record.Record
	words      string // to pass on with it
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
	case c.verb == verbVacation:
		parts = append(parts, strconv.Itoa(c.days))
	case c.name != "":
		parts = append(parts, c.name)
	}
	if c.tournament != "" {
		parts = append(parts, "in", c.tournament)
	}
	return strings.Join(parts, " ")
}

const (
	longestCommand = 300
	gameNumber     = `(?:game ?)?#?(\d{1,9})`
	moveShape      = `[a-z]\d\d? ?[-‐‑–—−x×:]? ?[a-z]\d\d?`
)

var (
	justGame     = regexp.MustCompile(`(?i)^(?:` + gameNumber + `)?$`)
	gameThenMove = regexp.MustCompile(`(?i)^(?:` + gameNumber + `[:,]? )?(.+)$`)
	gameThenWhy  = regexp.MustCompile(`(?i)^(?:` + gameNumber + ` ?)?[:,-] ?(.+)$`)
	likeMove     = regexp.MustCompile(`(?i)^` + moveShape + `$`)
	numberedMove = regexp.MustCompile(`^(\d{1,4}) ?(?:\.+|…|\)) ?(?:\.\.\. ?)?(.+)$`)
	plyNumber    = regexp.MustCompile(`#(\d{1,4})$`)
	someDays     = regexp.MustCompile(`(?i)^(?:for )?([-+]?\d[\d.,]*) ?(days?|weeks?)?$`)
	verbAndRest  = regexp.MustCompile(`^(\pL+)(?: |$|\b)(.*)$`)
	// The PBeM server's commands have a user and a password between the game and the move.
	pbemCommand = regexp.MustCompile(`(?i)^loa (move|resign|draw) #?(\d{1,9}) \S+ \S+(.*)$`)
)

// parseCommand reads a command that fills a line. It needs the tournaments' ids to tell them
// from other words.
func parseCommand(line string, tournaments []string) (command, bool) {
	if len(line) > longestCommand {
		return command{}, false
	}
	line = strings.Trim(strings.Join(strings.Fields(line), " "), "`*\"“” ")
	if m := pbemCommand.FindStringSubmatch(line); m != nil && !isMoveCommand(line[len("loa "):]) {
		line = m[1] + " " + m[2] + m[3]
	} else if len(line) > len("loa ") && strings.EqualFold(line[:len("loa ")], "loa ") {
		line = line[len("loa "):]
	}
	if c, ok := parseBareMove(line); ok {
		return c, true
	}
	m := verbAndRest.FindStringSubmatch(line)
	if m == nil {
		return command{}, false
	}
	c := command{verb: verb(strings.ToLower(m[1]))}
	if c.verb == verbEnter { // a name may end with a full stop
		return c.withName(strings.TrimLeft(m[2], ":"), tournaments), m[2] == "" || strings.ContainsAny(line[len(m[1]):][:1], " :")
	}
	return c.withArguments(strings.Trim(strings.TrimRight(m[2], ".!"), " "), tournaments)
}

func isMoveCommand(line string) bool {
	c, ok := parseCommand(line, nil)
	return ok && c.verb == verbMove && !c.garbled
}

func (c command) withArguments(rest string, tournaments []string) (_ command, ok bool) {
	switch c.verb {
	case verbHelp, verbGames:
		return c, rest == ""
	case verbDispute:
		if m := gameThenWhy.FindStringSubmatch(rest); m != nil {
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
	m := justGame.FindStringSubmatch(rest)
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
	m := gameThenMove.FindStringSubmatch(rest)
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
	move, err := record.ParseMove(typed)
	c.move, c.garbled = move, err != nil
	if m := plyNumber.FindStringSubmatch(typed); m != nil {
		c.number = number(m[1])
	}
	return c, err == nil || likeMove.MatchString(typed)
}

func parseBareMove(line string) (command, bool) {
	c := command{verb: verbMove, bare: true}
	if m := numberedMove.FindStringSubmatch(line); m != nil {
		c.number, line = number(m[1]), m[2]
	}
	return c.withSquares(line)
}

func (c command) withDays(rest string) (command, bool) {
	m := someDays.FindStringSubmatch(rest)
	if m == nil {
		c.garbled = true
		return c, rest == ""
	}
	days, err := strconv.ParseUint(m[1], 10, 16)
	if c.days, c.garbled = int(days), err != nil; strings.HasPrefix(strings.ToLower(m[2]), "week") {
		c.days *= 7
	}
	return c, true
}

func (c command) withName(rest string, tournaments []string) command {
	words := strings.Fields(rest)
	n := len(words)
	switch {
	case n >= 2 && isPreposition(words[n-2]) && isAmong(tournaments, words[n-1]):
		words, c.tournament = words[:n-2], words[n-1]
	case n >= 1 && slices.Contains(tournaments, words[0]): // in its own letter case, as a name would not be
		words, c.tournament = words[1:], words[0]
	}
	c.name = strings.Trim(strings.Join(words, " "), `"“”! `)
	return c
}

// cutTournament takes "ID" or "in ID" from the end of a command.
func cutTournament(rest string, tournaments []string) (before, id string) {
	words := strings.Fields(rest)
	n := len(words)
	if n == 0 || !isAmong(tournaments, words[n-1]) {
		return rest, ""
	}
	if id, words = words[n-1], words[:n-1]; n >= 2 && isPreposition(words[n-2]) {
		words = words[:n-2]
	}
	return strings.Join(words, " "), id
}

func isPreposition(word string) bool { return isAmong([]string{"in", "from", "for", "of"}, word) }

func isAmong(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}
