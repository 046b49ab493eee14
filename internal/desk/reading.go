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
	longestWords = 2000
)

var (
	anyMove     = regexp.MustCompile(`(?i)\b` + moveShape + `\b|\bL[a-h1-8]{0,2}x?[a-h][1-8]\b`)
	notProse    = regexp.MustCompile(`(?i)\{[^}]*\}|\b(black|white|pass|resigns?|draw|auto)\b|[^\pL]+`)
	recordStart = regexp.MustCompile(`(?i)^\s*(\[\w+ +".*"\]|\(\s*;|game=.*\.lud)`)
	recordLabel = regexp.MustCompile(`(?i)^\s*(black|white|ohs|eks) *:`)
	blankLines  = regexp.MustCompile(`\n\s*\n`)
	// The password in a command for the PBeM server, wherever it stands.
	pbemPassword = regexp.MustCompile(`(?i)\b(?:loa\s+(?:move|resign|draw|swap|undo|preview)|move)\s+#?\d+\s+(\S+)\s+(\S+)`)
)

// reading is what a message asks for.
type reading struct {
	commands []command
	excess   bool // there were more than mostCommands
}

// read finds the commands and records in a message whose own words are given.
func read(m *mail.Message, own string, tournaments []string) (r reading) {
	lines := strings.Split(withoutTokens(own), "\n")
	if subject := withoutTokens(m.Subject); !m.IsReply && !m.IsForward {
		if c, ok := parseCommand(subject, tournaments); ok {
			r.commands = append(r.commands, c)
		}
	}
	start := pastedRecord(lines)
	r.scan(lines[:start], tournaments)

	var records []command
	if start < len(lines) || len(r.commands) == 0 && len(anyMove.FindAllString(own, 4)) == 4 {
		records = recordsIn("", []byte(strings.Join(lines, "\n")))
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

// scan takes the commands from the first lines. Other words go with the command above them.
func (r *reading) scan(lines []string, tournaments []string) {
	var words strings.Builder
	attach := func() {
		if last := len(r.commands) - 1; last >= 0 {
			r.commands[last].words += "\n" + words.String()
			words.Reset()
		}
	}
	prose, runsOn := 0, false
	for _, line := range lines {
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
		last, _ := utf8.DecodeLastRuneInString(line)
		runsOn = utf8.RuneCountInString(line) >= wrappedAfter && !strings.ContainsRune(".!?:)", last)
	}
	attach()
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

// secrets returns what must not be passed on of a message: its PBeM passwords, and its tokens
// even without their prefix. Without "loa", or across lines, only the sender's handle marks such a command.
func secrets(m *mail.Message, handle string) (found []string) {
	for _, s := range []string{m.Subject, m.FullText, m.Forwarded} {
		for _, match := range pbemPassword.FindAllStringSubmatch(s, mostCommands) {
			_, notMove := record.ParseMove(match[1])
			plain := strings.EqualFold(match[0][:len("loa")], "loa") && !strings.Contains(match[0], "\n")
			if plain && notMove != nil || strings.EqualFold(match[1], handle) {
				found = append(found, match[2])
			}
		}
	}
	for _, token := range tokensIn(m.InReplyTo + " " + m.FullText) {
		found = append(found, token[len(tokenPrefix):])
	}
	return found
}

func withoutSecrets(s string, secrets []string) string {
	for _, secret := range secrets {
		s = strings.ReplaceAll(s, secret, "***")
	}
	return withoutTokens(s)
}

// fitToPassOn makes a player's words safe and short enough for somebody else.
func fitToPassOn(words string, secrets []string) string {
	words = words[:min(len(words), 32*longestWords)] // far more than is kept, so that no secret is cut in two
	words = blankLines.ReplaceAllString(strings.TrimSpace(withoutSecrets(words, secrets)), "\n\n")
	if runes := []rune(words); len(runes) > longestWords {
		return string(runes[:longestWords]) + " [...]"
	}
	return words
}

// withoutEcho removes a letter of ours from a text into which it was copied with no mark of
// quotation: all from its first line to its token, or to the end.
func withoutEcho(own string, letter []byte, token string) string {
	const enough = 30 // bytes of the first line, which may have been wrapped anew
	sent, err := mail.Parse(letter)
	if err != nil {
		return own
	}
	first, _, _ := strings.Cut(sent.FullText, "\n")
	start := strings.Index("\n"+own, "\n"+first[:min(len(first), enough)])
	if start < 0 {
		return own
	}
	_, below, _ := strings.Cut(own[start:], token)
	return own[:start] + below
}
