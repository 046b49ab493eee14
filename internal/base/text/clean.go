package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Line makes s one printable line: composed, with single spaces and no control characters.
func Line(s string) string {
	if isPlainLine(s) {
		return s
	}
	return norm.NFC.String(strings.Join(strings.Fields(Printable(s)), " "))
}

// isPlainLine spots the common case, printable ASCII with single spaces, which needs no work.
func isPlainLine(s string) bool {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ') {
			return false
		}
	}
	return true
}

// invisible holds the zero-width space, byte order mark, soft hyphen and word joiner.
const invisible = "\u200b\ufeff\u00ad\u2060"

var colourCode = Pattern(`\x1b\[[0-9;]*[A-Za-z]`)

// Printable drops whatever could steer a terminal or reorder text, keeping tabs and line breaks.
func Printable(s string) string {
	if strings.Contains(s, "\x1b") {
		s = colourCode().ReplaceAllString(s, "")
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune(invisible, r) {
			return -1
		}
		return r
	}, s)
}
