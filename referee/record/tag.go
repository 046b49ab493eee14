package record

import (
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
)

const (
	longestTag = 2000
	quoteMarks = `"“”„'`
)

var (
	// looseTag is a known tag that has lost its quotes or its closing bracket.
	looseTag   = text.Pattern(`(?i)^\[ *(black|white|result|variant|size|fen|game|event|date|round):? +"?([^"\]\n]*)"? *\]?`)
	tagEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// readTag reads the PGN tag that s starts with, if any.
func (t *textReader) readTag(s string) bool {
	if !strings.HasPrefix(s, "[") {
		return false
	}
	key, value, n := scanTag(s)
	if n == 0 && (len(t.game.entries) == 0 || t.previous == blankLine) {
		m := looseTag().FindStringSubmatch(s[:min(len(s), longestTag)])
		if m != nil && (strings.EqualFold(m[1], "result") || !speaksOfResult(m[2])) { // not "[White resigns]"
			key, value, n = m[1], m[2], len(m[0])
		}
	}
	if n == 0 {
		return false
	}
	t.addHeader(header{key: headerNames[strings.ToLower(key)], value: tagEscapes.Replace(value), tag: true})
	t.pos += n
	return true
}

func isTag(s string) bool {
	_, _, n := scanTag(s)
	return n > 0
}

// scanTag reads [Key "value"], with any quotation marks, and returns its length or 0.
func scanTag(s string) (key, value string, length int) {
	s = s[:min(len(s), longestTag)]
	rest, ok := strings.CutPrefix(s, "[")
	rest = strings.TrimLeft(rest, " ")
	afterKey := strings.TrimLeftFunc(rest, func(r rune) bool { return notation.IsAlnum(r) || r == '_' })
	key, rest = rest[:len(rest)-len(afterKey)], strings.TrimLeft(afterKey, " ")
	quote, n := utf8.DecodeRuneInString(rest)
	if !ok || key == "" || !strings.ContainsRune(quoteMarks, quote) {
		return "", "", 0
	}
	const mostStrayQuotes = 6
	rest, strays, escaped := rest[n:], 0, false
	for i, r := range rest {
		switch {
		case r == '\n' || strays > mostStrayQuotes:
			return "", "", 0
		case escaped, r == '\\':
			escaped = !escaped
		case r == quote || quote > utf8.RuneSelf && strings.ContainsRune(quoteMarks, r):
			if after, closed := strings.CutPrefix(strings.TrimLeft(rest[i+utf8.RuneLen(r):], " "), "]"); closed {
				return key, rest[:i], len(s) - len(after)
			}
			strays++
		}
	}
	return "", "", 0
}
