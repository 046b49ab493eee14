package desk

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
)

const (
	firstLines   = 6   // of prose, after which no line is a command
	wrappedAfter = 55  // characters, from which a line of prose may run on into the next
	mostCommands = 100 // in one message, records included
)

// openEnded matches a line that stops in the middle of a sentence, as "I will never" does above "resign".
var openEnded = text.Pattern(`(?i)(\b(never|not|cannot|no|to|a|the|or|would|should|might|may|could|can)|n['’]t)$`)

// reading is what a message asks for.
type reading struct {
	commands []command
	prose    string // the rest of the sender's words
	excess   bool   // there were more than mostCommands
}

// read finds the commands and records in a message whose own words are given.
func read(m *mail.Message, own string, tournaments []string) (r reading) {
	lines := strings.Split(withoutTokens(own), "\n")
	lines, plans, start := r.readBody(lines, tournaments)
	if !m.IsReply && !m.IsForward {
		r.readSubject(withoutTokens(m.Subject), lines[:start], tournaments)
	}

	var records []command
	if start < len(lines) || len(r.commands) == 0 && len(anyMove().FindAllString(r.prose, 4)) == 4 {
		records = recordsIn(pasted, []byte(strings.Join(lines, "\n")))
	}
	records = append(records, attachedRecords(m)...)
	if len(records) == 0 && !tokenPattern().MatchString(m.Forwarded) { // a letter of our own is no record
		records = recordsIn("forwarded message", []byte(m.Forwarded))
	}
	if r.doubt(r.prose); len(r.commands)+len(records) == 0 {
		if c, ok := readLoosely(r.prose); ok {
			r.commands, r.prose = []command{c}, c.words
		}
	}
	r.guessOffer()
	if len(records) > 0 { // a loose "draw" or "resign" then describes the record
		r.commands = slices.DeleteFunc(r.commands, func(c command) bool { return c.game == 0 && (c.verb == verbDraw || c.verb == verbResign) })
	}
	if r.commands = slices.Concat(records, r.commands, plans); len(r.commands) > mostCommands {
		r.commands, r.excess = r.commands[:mostCommands], true
	}
	return r
}

// readBody finds the commands in a message's lines. It returns the lines without the conditional
// moves among them, and the line at which a record begins.
func (r *reading) readBody(all []string, tournaments []string) (lines []string, plans []command, start int) {
	talkStart := len(all)
	for i, line := range all {
		if c, ok := parseTalk(line, i == 0); ok && c.verb == verbDirector {
			talkStart = i // all that follows is for the director, whatever it looks like
			break
		}
	}
	lines, plans = cutPlans(all[:talkStart])
	if c, ok := moveAfterMove(lines); ok {
		r.commands, r.prose, start = []command{c}, c.words, len(lines)
	} else if start = pastedRecord(lines); start < len(lines) {
		r.scan(lines[:start], tournaments)
		return all, nil, pastedRecord(all) // an "if" in it is one of its comments
	} else {
		r.scan(lines, tournaments)
	}
	if talkStart < len(all) {
		c, _ := parseTalk(strings.Join(all[talkStart:], "\n"), true)
		r.commands = append(r.commands, c)
	}
	return lines, plans, start
}

func (r *reading) readSubject(subject string, body, tournaments []string) {
	if c, ok := parseTalk(subject, true); ok && !r.has(c.verb) {
		c.words += "\n" + strings.Join(body, "\n")
		r.commands = []command{c}
	} else if c, ok := parseCommand(subject, tournaments); ok {
		r.addSubject(c, body)
	} else if rest, plans := cutPlans([]string{subject}); len(rest) == 0 {
		r.commands = append(r.commands, plans...)
	}
}

func (r *reading) has(v verb) bool {
	return slices.ContainsFunc(r.commands, func(c command) bool { return c.verb == v })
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
	var words, allWords strings.Builder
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
			if c, ok := r.commandIn(line, i == 0, tournaments); ok {
				attach()
				r.commands = append(r.commands, c)
				continue
			}
		}
		words.WriteString(line + "\n")
		allWords.WriteString(line + "\n")
		if line = strings.TrimSpace(line); line != "" {
			prose++
		}
		next := lines[min(i+1, len(lines)-1)]
		runsOn = isWrapped(line) || openEnded().MatchString(line) && !anyMove().MatchString(next)
	}
	attach()
	r.prose = allWords.String()
}

// commandIn reads a line's command. Below "say" only a move is one: the rest is what is said.
func (r *reading) commandIn(line string, atTop bool, tournaments []string) (command, bool) {
	c, ok := parseCommand(line, tournaments)
	if r.has(verbSay) {
		return c, ok && c.verb == verbMove && !c.garbled
	}
	if said, says := parseTalk(line, atTop); says {
		return said, true
	}
	return c, ok
}

func isWrapped(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return utf8.RuneCountInString(line) >= wrappedAfter && !strings.ContainsRune(".!?:)", last)
}
