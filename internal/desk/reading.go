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
	if start < len(lines) || len(r.commands) == 0 && len(anyMove().FindAllString(own, 4)) == 4 {
		records = recordsIn(pasted, []byte(strings.Join(lines, "\n")))
	}
	records = append(records, attachedRecords(m)...)
	if len(records) == 0 && !tokenPattern().MatchString(m.Forwarded) { // a letter of our own is no record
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
		runsOn = isWrapped(line) || openEnded().MatchString(line) && !anyMove().MatchString(next)
	}
	attach()
}

func isWrapped(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return utf8.RuneCountInString(line) >= wrappedAfter && !strings.ContainsRune(".!?:)", last)
}
