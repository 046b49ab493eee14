package reply

import (
	"html"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

const (
	// How much of a body is read: ten times the longest game record.
	maxBytes = 256 << 10
	maxLines = 10_000

	longestPhrase = 400 // bytes in a line that a mail program writes by itself
)

// line is a line of a body, and what has been found out about it.
type line struct {
	text string

	marked     bool // it has the margin of a quotation
	echo       bool // it repeats a letter of ours
	endsLetter bool // it repeats the end of one
	introduces bool // a mail program wrote it above a quotation, or it lies between that and our letter
	unmarked   bool // it introduces a quotation that has no margin
	forwarded  bool
}

func (l line) isQuoted() bool { return l.marked || l.echo || l.introduces || l.forwarded }

func (l line) isBlank() bool { return isBlank(l.text) }

func isBlank(s string) bool { return strings.TrimSpace(s) == "" }

// The margin of a quotation: ">", "|", or initials as in "AB>".
var margin = text.Pattern(`^(?:[ \t]*(?:\pL{0,12}>|\|))+ ?`)

func withoutMargin(s string) string { return s[len(margin().FindString(s)):] }

func splitLines(body string) []line {
	lines := make([]line, 0, strings.Count(body, "\n")+1)
	for s := range strings.SplitSeq(body, "\n") {
		lines = append(lines, line{text: s, marked: margin().MatchString(phrase(s))})
	}
	return lines
}

// prepare cuts a body to size, and undoes what would hide its lines from the rest of the reader.
func prepare(body string) string {
	body = Opening(body)
	if strings.Contains(body, "&gt;") || strings.Contains(body, "&nbsp;") { // left by a careless conversion from HTML
		body = text.Printable(strings.ReplaceAll(html.UnescapeString(body), "\u00a0", " "))
	}
	if strings.Contains(body, "-----BEGIN PGP SIGNED MESSAGE-----") {
		body = pgpArmour().ReplaceAllString(body, "")
	}
	return Opening(gluedOn().ReplaceAllString(body, "$1\n$2"))
}

// Opening returns as many whole lines of a body as are read.
func Opening(body string) string {
	size, count := 0, 0
	for s := range strings.Lines(body) {
		if count++; count > maxLines || size+len(s) > maxBytes {
			break
		}
		size += len(s)
	}
	return body[:size]
}

// phrase prepares a line for comparison with what programs write.
func phrase(s string) string { return strings.TrimSpace(s[:min(len(s), longestPhrase)]) }

func joined(lines []line) string {
	var b strings.Builder
	for _, l := range lines {
		b.WriteString(l.text + " ")
	}
	return b.String()
}

func trimBlank(lines []string) []string {
	for len(lines) > 0 && isBlank(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}
