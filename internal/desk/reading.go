package desk

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

const (
	firstLines   = 6   // of prose, after which no line is a command
	wrappedAfter = 55  // characters, from which a line of prose may run on into the next
	mostCommands = 100 // in one message, records included
)

var (
	anyMove     = regexp.MustCompile(`(?i)\b` + moveShape + `\b|\bL[a-h1-8]{0,2}x?[a-h][1-8]\b`)
	notProse    = regexp.MustCompile(`(?i)\{[^}]*\}|\b(black|white|pass|resigns?|draw|auto)\b|[^\pL]+`)
	recordStart = regexp.MustCompile(`(?i)^\s*(\[\w+ +".*"\]|\(\s*;|game=.*\.lud)`)
	// A first move, or a result.
	recordSign = regexp.MustCompile(`(?i)^\s*1[.)] *[a-hL]|\b(resign\w*|draw\w*|wins|won|[01] ?[-–:] ?[01]|1/2)\b|½`)
	// A line that stops in the middle of a sentence, so that "I will never" and "resign" are one.
	openEnded   = regexp.MustCompile(`(?i)(\b(never|not|cannot|no|to|a|the|or|would|should|might|may|could|can)|n['’]t)$`)
	recordLabel = regexp.MustCompile(`(?i)^\s*(black|white|ohs|eks) *:`)
)

// pasted is the file name of a record in the body of a message.
const pasted = ""

// reading is what a message asks for.
type reading struct {
	commands []command
	excess   bool // there were more than mostCommands
}

// read finds the commands and records in a message whose own words are given.
func read(m *mail.Message, own string, tournaments []string) (r reading) {
	lines := strings.Split(withoutTokens(own), "\n")
	start := pastedRecord(lines)
	if c, ok := moveAfterMove(lines); ok {
		r.commands, start = []command{c}, len(lines)
	} else {
		r.scan(lines[:start], tournaments)
	}
	if c, ok := parseCommand(withoutTokens(m.Subject), tournaments); ok && !m.IsReply && !m.IsForward {
		r.addSubject(c, lines[:start])
	}

	var records []command
	if start < len(lines) || len(r.commands) == 0 && len(anyMove.FindAllString(own, 4)) == 4 {
		records = recordsIn(pasted, []byte(strings.Join(lines, "\n")))
	}
	for _, a := range m.Attachments {
		records = append(records, recordsIn("attachment", a.Data)...)
	}
	if len(records) == 0 && !tokenPattern.MatchString(m.Forwarded) { // a letter of our own is no record
		records = recordsIn("forwarded message", []byte(m.Forwarded))
	}
	if len(records) > 0 { // a loose "draw" or "resign" then describes the record
		r.commands = slices.DeleteFunc(r.commands, func(c command) bool { return c.game == 0 && (c.verb == verbDraw || c.verb == verbResign) })
	}
	if r.commands = append(records, r.commands...); len(r.commands) > mostCommands {
		r.commands, r.excess = r.commands[:mostCommands], true
	}
	return r
}

// addSubject puts the subject's command first, unless the body repeats or completes it.
func (r *reading) addSubject(subject command, body []string) {
	for i, c := range r.commands {
		if both, same := subject.joined(c); same {
			both.after = c.after
			r.commands[i] = both
			return
		}
	}
	if len(r.commands) == 0 {
		subject.words += "\n" + strings.Join(body, "\n")
	}
	r.commands = slices.Insert(r.commands, 0, subject)
}

// scan takes the commands from the first lines. Other words go with the nearest command above
// them that passes words on, or else with the first below.
func (r *reading) scan(lines []string, tournaments []string) {
	var words strings.Builder
	attach := func() {
		for i, c := range slices.Backward(r.commands) {
			if c.passesWords() {
				r.commands[i].words += "\n" + words.String()
				words.Reset()
				return
			}
		}
	}
	prose, runsOn := 0, false
	for i, line := range lines {
		if prose < firstLines && !runsOn && len(r.commands) <= mostCommands {
			if c, ok := parseCommand(line, tournaments); ok {
				attach()
				r.commands = append(r.commands, c)
				continue
			}
		}
		words.WriteString(line + "\n")
		if line = strings.TrimSpace(line); line != "" {
			prose++
		}
		next := lines[min(i+1, len(lines)-1)]
		runsOn = isWrapped(line) || openEnded.MatchString(line) && !anyMove.MatchString(next)
	}
	attach()
}

func isWrapped(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return utf8.RuneCountInString(line) >= wrappedAfter && !strings.ContainsRune(".!?:)", last)
}

// moveAfterMove reads two moves that are no record: postal players repeat the opponent's move
// before their own.
func moveAfterMove(lines []string) (c command, ok bool) {
	var moves, words []string
	for _, line := range lines {
		if recordStart.MatchString(line) || recordLabel.MatchString(line) || recordSign.MatchString(line) {
			return c, false
		}
		if movesListed(line) == 0 {
			words = append(words, line)
		} else if moves = append(moves, anyMove.FindAllString(line, -1)...); len(moves) > 2 {
			return c, false
		}
	}
	if len(moves) < 2 {
		return c, false
	}
	first, err := record.ParseMove(moves[0])
	c, ok = parseBareMove(moves[1])
	if c.words = strings.Join(words, "\n"); !sameSquares(first, c.move) {
		c.after = &first
	}
	return c, ok && err == nil
}

// pastedRecord returns the line at which a record begins, or len(lines). It takes a tag, or two
// moves outside prose: one alone is a move to play.
func pastedRecord(lines []string) int {
	start, moves, labelled := len(lines), 0, false
	for i, line := range lines {
		switch n := movesListed(line); {
		case recordStart.MatchString(line):
			return min(start, i)
		case recordLabel.MatchString(line):
			start, labelled = min(start, i), true
		case n > 0:
			start, moves = min(start, i), moves+n
		}
		if moves >= 2 || moves == 1 && labelled {
			return start
		}
	}
	return len(lines)
}

// movesListed counts the moves in a line that has nothing but moves, numbers and a result.
func movesListed(line string) (n int) {
	rest := anyMove.ReplaceAllStringFunc(line, func(string) string {
		n++
		return " "
	})
	if n == 0 || notProse.ReplaceAllString(rest, "") != "" {
		return 0
	}
	return n
}

// recordsIn returns a command for each game in data, legal or not.
func recordsIn(name string, data []byte) (commands []command) {
	records := record.Read(name, data)
	for i := range min(len(records), mostCommands+1) {
		_, err := records[i].Judge(referee.DefaultRules())
		if e, ok := errors.AsType[*record.Error](err); !ok || e.Code != "no-game" && e.Code != "not-text" {
			commands = append(commands, command{verb: verbRecord, record: &records[i]})
		}
	}
	return commands
}
