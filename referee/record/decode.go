package record

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"github.com/loatour/loatour/internal/base/text"
)

// decode overrules a guess at the code page, which goes by words, where the moves know better.
func decode(data []byte) (string, error) {
	s, guess, err := text.Detect(data)
	if err != nil || guess.Encoding == "" || guess.Encoding == "Windows-1252" || !hasWindowsMarks(data) {
		return s, err
	}
	if data, err = charmap.Windows1252.NewDecoder().Bytes(data); err != nil {
		return "", err
	}
	return text.Decode(data)
}

// hasWindowsMarks reports whether one of Windows-1252's signs follows a square or a number.
func hasWindowsMarks(data []byte) bool {
	const marks = "\x85\x96\x97\xa0\xbd\xd7" // … – — no-break space ½ ×
	afterNumber := false
	for _, c := range data {
		if afterNumber && strings.IndexByte(marks, c) >= 0 {
			return true
		}
		afterNumber = isDigit(c) || afterNumber && strings.IndexByte(". \r\n", c) >= 0
	}
	return false
}

// plainRune undoes what word processors and input methods do to spaces and ASCII.
func plainRune(r rune) rune {
	switch {
	case ' ' <= r && r <= '~', r == '\n':
		return r
	case r == '\u2028', r == '\u2029', r == '\u0085':
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case r == '\u00ad', r == '\u200b', r == '\u2060', unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return -1
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// quotePrefix is what mail programs put before quoted lines: ">", "> >" or "Alder>".
var quotePrefix = text.Pattern(`^ *\pL{0,12}>(?: *>)* ?`)

func unquote(s string) string {
	if !strings.Contains(s, ">") {
		return s
	}
	var b strings.Builder
	b.Grow(len(s))
	for line := range strings.Lines(s) {
		b.WriteString(line[len(quotePrefix().FindString(line)):])
	}
	return b.String()
}
