package intake

import (
	"strings"
	"unicode"

	"github.com/loatour/loatour/internal/base/text"
)

// tidier mends what people type and YAML forbids or misreads: tabs and no-break spaces in the
// indentation, curly quotes, "key:value", and decimal commas between braces. Every line keeps
// its number, and text in quotes or in a block is left as it is.
type tidier struct {
	out      strings.Builder
	isKey    keyTest
	tabWidth int

	brackets    []byte // those still open
	quote       byte   // the one still open, or 0
	inValue     bool   // a key's colon has been passed
	keyColumn   int    // of the latest key outside brackets
	afterDash   bool   // this line is an item of a list
	inBlock     bool   // deeper lines are the text of that key
	tokens      int
	deepestOpen int
}

// tidyYAML also reports whether the source is small enough to hand to the parser, whose tree
// takes a hundred times the memory of its text.
func tidyYAML(source string, tabWidth int, isKey keyTest) (string, bool) {
	t := tidier{isKey: isKey, tabWidth: tabWidth}
	for line := range strings.Lines(strings.Map(allowedInYAML, source)) {
		t.line(strings.TrimSuffix(line, "\n"))
		t.out.WriteByte('\n')
	}
	return t.out.String(), t.withinLimits()
}

func (t *tidier) withinLimits() bool { return t.tokens <= 2*maxNodes && t.deepestOpen <= maxNesting }

func allowedInYAML(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return r
	case r == '\u00a0' || r == '\u202f' || r == '\u0085' || r == '\u2028' || r == '\u2029':
		return ' '
	case unicode.IsControl(r) || r == '\u200b' || r == '\ufffe' || r == '\uffff':
		return -1
	}
	return r
}

func (t *tidier) line(s string) {
	start := t.out.Len()
	s = t.indent(s, start)
	if s == "" || t.inBlock && t.out.Len()-start > t.keyColumn {
		t.out.WriteString(s)
		t.tokens += strings.Count(s, ",") + strings.Count(s, ":") + strings.Count(s, "- ") // should the parser disagree
		return
	}
	t.inBlock, t.afterDash = false, false
	t.inValue = t.inValue && len(t.brackets) > 0
	for s != "" && t.withinLimits() {
		s = t.token(s, start)
	}
}

// indent writes the white space that begins s as spaces, and returns the rest.
func (t *tidier) indent(s string, lineStart int) string {
	for ; s != "" && (s[0] == ' ' || s[0] == '\t'); s = s[1:] {
		t.out.WriteByte(' ')
		for s[0] == '\t' && (t.out.Len()-lineStart)%t.tabWidth != 0 {
			t.out.WriteByte(' ')
		}
	}
	return s
}

var (
	listDash    = text.Pattern(`^[-–—•](\s|$)`)
	tightKey    = text.Pattern(`^([A-Za-z][\w -]*):[^\s/\\]`)
	property    = text.Pattern(`^[&!][^\s,\[\]{}]*`)
	curlyQuoted = text.Pattern(`^(?:[“„”«]([^“”»]*)[”“»"]|[‘‚’](.*?)[’‘'])\s*(?:$|[,:\]}#])`)
)

// token writes the token that begins s, and returns the rest.
func (t *tidier) token(s string, lineStart int) string {
	if t.quote != 0 {
		return t.quoted(s)
	}
	switch s[0] {
	case ' ', '\t':
		return t.indent(s, lineStart)
	case '#':
		return t.copy(s, len(s))
	}
	t.tokens++
	if rest, ok := t.sign(s); ok {
		return rest
	}
	if !t.inValue && len(t.brackets) == 0 {
		t.keyColumn = t.out.Len() - lineStart
		if dash := listDash().FindString(s); dash != "" {
			t.afterDash = true
			t.out.WriteByte('-')
			return s[len(strings.TrimSpace(dash)):]
		}
	}
	return t.scalar(s)
}

// sign writes the punctuation that begins s, if any does.
func (t *tidier) sign(s string) (rest string, ok bool) {
	inBrackets := len(t.brackets) > 0
	switch c := s[0]; {
	case c == '"' || c == '\'':
		t.quote = c
	case c == '[' || c == '{':
		t.brackets = append(t.brackets, c)
		t.deepestOpen = max(t.deepestOpen, len(t.brackets))
		t.inValue = false
	case inBrackets && (c == ']' || c == '}'):
		t.brackets = t.brackets[:len(t.brackets)-1]
	case inBrackets && c == ',':
		t.inValue = false
	case c == ':' && (inBrackets || endsKey(s)):
		t.inValue = true
	case !inBrackets && (c == '|' || c == '>'):
		t.inBlock = true
		return t.copy(s, len(s)), true
	case c == '&' || c == '!':
		return t.copy(s, len(property().FindString(s))), true
	default:
		return s, false
	}
	return t.copy(s, 1), true
}

func (t *tidier) scalar(s string) string {
	const longestKey, longestQuoted = 40, 2000 // so that a long line is not searched again and again
	if m := curlyQuoted().FindStringSubmatchIndex(s[:min(len(s), longestQuoted)]); m != nil && m[1] < longestQuoted {
		start, end := max(m[2], m[4]), max(m[3], m[5])
		t.writeQuoted(s[start:end])
		return strings.TrimLeft(s[end:], `”“»"’‘'`)
	}
	if !t.inValue && !t.within('[') {
		if m := tightKey().FindStringSubmatch(s[:min(len(s), longestKey)]); m != nil && t.isKey(m[1], t.afterDash) {
			t.out.WriteString(m[1] + ": ")
			t.inValue = true
			return s[len(m[1])+1:]
		}
	}
	end := t.plainEnd(s)
	if plain := strings.TrimSpace(s[:end]); len(t.brackets) > 0 && strings.ContainsAny(plain, ",?") {
		t.writeQuoted(plain)
		return s[end:]
	}
	t.inBlock = t.inValue && len(t.brackets) == 0 // a deeper line would continue this value
	return t.copy(s, end)
}

// plainEnd returns where the unquoted scalar that begins s ends.
func (t *tidier) plainEnd(s string) int {
	for i := 1; i < len(s); i++ {
		switch c := s[i]; {
		case c == ':' && endsKey(s[i:]), c == ' ' && strings.HasPrefix(s[i:], " #"):
			return i
		case c == ',' && t.within('{') && t.inValue && i+1 < len(s) && isDigit(s[i-1]) && isDigit(s[i+1]):
		case len(t.brackets) > 0 && strings.IndexByte(",[]{}", c) >= 0:
			return i
		}
	}
	return len(s)
}

func (t *tidier) quoted(s string) string {
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && t.quote == '"' {
			i++
		} else if s[i] == t.quote {
			t.quote = 0
			return t.copy(s, i+1)
		}
	}
	return t.copy(s, len(s))
}

func (t *tidier) within(bracket byte) bool {
	return len(t.brackets) > 0 && t.brackets[len(t.brackets)-1] == bracket
}

func (t *tidier) copy(s string, n int) string {
	t.out.WriteString(s[:n])
	return s[n:]
}

func (t *tidier) writeQuoted(s string) {
	t.out.WriteString("'" + strings.ReplaceAll(s, "'", "''") + "'")
}

// endsKey reports whether the colon that begins s is one that YAML takes for the end of a key.
func endsKey(s string) bool { return len(s) == 1 || s[1] == ' ' || s[1] == '\t' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
