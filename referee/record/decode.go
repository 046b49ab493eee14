package record

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/loatour/loatour/internal/base/text"
)

// decode overrules a guess at the code page, which goes by words, where the moves know better.
func decode(data []byte) (string, error) {
	data = decodeDeclared(data)
	s, guess, err := text.Detect(data)
	if err != nil || guess.Encoding == "" || guess.Encoding == "Windows-1252" || !hasWindowsMarks(data) {
		return s, err
	}
	if data, err = charmap.Windows1252.NewDecoder().Bytes(data); err != nil {
		return "", err
	}
	return text.Decode(data)
}

var (
	sgfCharset = text.Pattern(`\bCA\s*\[\s*([-\w.:]{1,40})\s*\]`)
	sgfRoot    = text.Pattern(`\(\s*;`)
)

// decodeDeclared turns each SGF game into UTF-8 from the character set that its CA names. It must
// come before parsing, since half of a Shift_JIS character can look like \ or ]. A game that is
// UTF-8 already has been saved again by an editor, and its CA is out of date.
func decodeDeclared(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	var decoded []byte
	var charset encoding.Encoding
	done, searched := 0, 0
	flush := func(end int) {
		game := data[done:end]
		if charset != nil && charset != encoding.Replacement && charset != unicode.UTF8 && !utf8.Valid(game) {
			game, _ = charset.NewDecoder().Bytes(game) // a decoder replaces what it cannot read
		}
		decoded, done = append(decoded, game...), end
	}
	for _, at := range sgfCharset().FindAllSubmatchIndex(data, maxGames) {
		if roots := sgfRoot().FindAllIndex(data[searched:at[0]], -1); roots != nil {
			flush(searched + roots[len(roots)-1][0])
			charset, _ = htmlindex.Get(string(data[at[2]:at[3]])) // an unknown one is left to the guess
		}
		searched = at[1]
	}
	flush(len(data))
	return decoded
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
