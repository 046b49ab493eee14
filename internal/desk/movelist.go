package desk

import (
	"errors"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// pasted is the file name of a record in the body of a message.
const pasted = ""

var (
	anyMove     = text.Pattern(`(?i)\b` + moveShape + `\b|\bL[a-z]?\d?x?[a-z]\d\b`)
	notProse    = text.Pattern(`(?i)\{[^}]*\}|\b(black|white|pass|resigns?|draw|auto)\b|[^\pL]+`)
	recordStart = text.Pattern(`(?i)^\s*(\[\w+ +".*"\]|\(\s*;|game=.*\.lud)`)
	recordLabel = text.Pattern(`(?i)^\s*(black|white|ohs|eks) *:`)
	// A first move, or a result.
	recordSign = text.Pattern(`(?i)^\s*1[.)] *[a-l]|\b(resign\w*|draw\w*|wins|won|lost|[01] ?[-–:] ?[01]|1/2)\b|½`)
	// Two words that say who won or lost, on a line of their own or after a move.
	personalResult = text.Pattern(`(?im)(^ *|(?:` + notation.SquarePattern + `|-out) +)([\w-]+) (resign|resigns|resigned|wins|won|lost)[.!]* *$`)
	// The type or name of what mail programs attach to everything. Its codes may look like moves.
	stationery = text.Pattern(`(?i)^image/|^text/((x-)?vcard|calendar)$|\.(vcf|ics|asc)$`)
)

// moveAfterMove reads two moves that are no record: postal players repeat the opponent's move
// before their own.
func moveAfterMove(lines []string) (c command, ok bool) {
	var moves, words []string
	for _, line := range lines {
		if recordStart().MatchString(line) || recordLabel().MatchString(line) || recordSign().MatchString(line) {
			return c, false
		}
		if movesListed(line) == 0 {
			words = append(words, line)
		} else if moves = append(moves, anyMove().FindAllString(line, -1)...); len(moves) > 2 {
			return c, false
		}
	}
	if len(moves) < 2 {
		return c, false
	}
	first, legible := notation.Parse(moves[0])
	c, ok = parseBareMove(moves[1])
	if c.words = strings.Join(words, "\n"); !notation.Same(first, c.move) {
		c.after = &first
	}
	return c, ok && legible
}

// pastedRecord returns the line at which a record begins, or len(lines). It takes a tag, or two
// moves outside prose: one alone is a move to play.
func pastedRecord(lines []string) int {
	start, moves, labelled := len(lines), 0, false
	for i, line := range lines {
		switch n := movesListed(line); {
		case recordStart().MatchString(line):
			return min(start, i)
		case recordLabel().MatchString(line):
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
	rest := anyMove().ReplaceAllStringFunc(line, func(string) string {
		n++
		return " "
	})
	if n == 0 || notProse().ReplaceAllString(rest, "") != "" {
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

// mostAttached is how many bytes of a message's files are searched for records.
const mostAttached = 1 << 20

func attachedRecords(m *mail.Message) (commands []command) {
	room := mostAttached
	for _, a := range m.Attachments {
		if len(a.Data) <= room && len(commands) <= mostCommands && !stationery().MatchString(a.Type) && !stationery().MatchString(a.Name) {
			room -= len(a.Data)
			commands = append(commands, recordsIn("attachment", a.Data)...)
		}
	}
	return commands
}

// withSides puts colours in place of people in "alder resigns" or a pasted "I lost", as a record
// knows neither its game's players nor who sent it.
func withSides(r *record.Record, g *play.Game, sender string) *record.Record {
	source := personalResult().ReplaceAllStringFunc(string(r.Source), func(sentence string) string {
		m := personalResult().FindStringSubmatch(sentence)
		lead, who, did := m[1], m[2], strings.ToLower(m[3])
		if strings.EqualFold(who, "I") && r.File == pasted {
			who = sender
		}
		side := referee.Black
		switch {
		case isAmong([]string{"black", "white"}, who), !isAmong([]string{g.Black, g.White}, who):
			return sentence
		case strings.EqualFold(who, g.White):
			side = referee.White
		}
		switch did {
		case "wins", "won":
			return lead + side.String() + " wins"
		case "lost":
			return lead + side.Opponent().String() + " wins"
		}
		return lead + side.String() + " resigns"
	})
	if source == string(r.Source) {
		return r
	}
	return &record.Read(r.File, []byte(source))[0]
}
