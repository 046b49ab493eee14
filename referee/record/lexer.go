package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

type tokenKind uint8

const (
	wordToken    tokenKind = iota
	numberToken            // 12, 12., 12), (12) or 12...
	moveToken              // a move or a pass
	damagedToken           // see damagedMove
	oddToken               // see oddWord
	sideToken              // a colour that labels the next move
	resultToken            // 1-0 and its kin
	pauseToken             // punctuation that ends a clause or a sentence
)

type token struct {
	kind   tokenKind
	text   string
	offset int
	line   int
	move   referee.Move
	origin origin
}

func (t token) isPause(marks string) bool {
	return t.kind == pauseToken && strings.Contains(marks, t.text)
}

// number returns a numberToken's value.
func (t token) number() int {
	n, _ := strconv.Atoi(strings.TrimFunc(t.text, func(r rune) bool { return r < '0' || r > '9' })) // the lexer has seen the digits
	return n
}

// lexer cuts running text into tokens a line at a time, and drops comments and variations.
type lexer struct {
	*file
	pos, end int
	tokens   []token
	prose    bool   // the line has had a word
	remark   remark // in a comment after the line's last move
	err      *Error // a bracket that could not be skipped
}

// maxTokens breaks up a line too long to hold at once.
const maxTokens = 4 * referee.MaxPlies

// scanLine reads to the end of a line, or beyond it where a comment, move or ending runs on.
func (l *lexer) scanLine(amidProse bool) []token {
	l.tokens, l.prose, l.remark, l.err = l.tokens[:0], false, remark{}, nil
	for l.pos < l.end && len(l.tokens) < maxTokens {
		s := l.text[l.pos:l.end]
		switch c := s[0]; {
		case c == ' ':
			l.pos++
		case c == '\n':
			if l.pos++; !l.runsOn(s[1:]) {
				return l.labelSides()
			}
		case c == '[' && len(l.tokens) > 0 && isTag(s): // two files joined without a line break
			return l.labelSides()
		case c == ';' && startsComment(s[1:]), strings.HasPrefix(s, "//"):
			l.skipComment(lineCommentLength(s))
		case c == '{', c == '[', c == '(' && scanNumber(s) == 0:
			l.skipBracket(s, c == '{' || !l.prose && (!amidProse || len(l.tokens) > 0))
		default:
			l.scanToken(s)
		}
	}
	return l.labelSides()
}

// runsOn reports whether a line was wrapped after the first word of "White resigns".
func (l *lexer) runsOn(next string) bool {
	n := len(l.tokens)
	if n == 0 || n > 1 && l.tokens[n-2].kind == wordToken {
		return false
	}
	_, isSide := sideNamed(l.tokens[n-1].text)
	next = strings.TrimLeft(next, " ")
	return isSide && prefixFold(next, "resign")+prefixFold(next, "wins")+prefixFold(next, "won") > 0
}

func (l *lexer) scanToken(s string) {
	if e, n := scanMove(s); n > 0 {
		t := l.emit(moveToken, n)
		t.move, t.origin, l.remark = e.move, e.origin, remark{}
	} else if n := scanResult(s); n > 0 && (s[0] != '*' || !strings.HasSuffix(l.text[:l.pos], "*")) {
		l.emit(resultToken, n)
	} else if n := scanNumber(s); n > 0 && (!isDigit(s[n-1]) || scanDamaged(s) == 0) {
		l.emit(numberToken, n)
	} else if n := scanNoise(s); n > 0 {
		l.pos += n
	} else if r, n := utf8.DecodeRuneInString(s); strings.ContainsRune(".,;:!?", r) || notation.IsDash(r) {
		l.emit(pauseToken, n)
	} else if !notation.IsAlnum(r) {
		l.pos += n
	} else if n := scanDamaged(s); n > 0 {
		l.emit(damagedToken, n)
	} else {
		l.scanWord(s)
	}
}

func (l *lexer) scanWord(s string) {
	n := strings.IndexFunc(s, func(r rune) bool {
		return !notation.IsAlnum(r) && !notation.IsDash(r) && r != '\'' && r != '’' && r != '_'
	})
	if n < 0 {
		n = len(s)
	}
	if len(l.tokens) == 0 && prefixFold(s, "move ") > 0 && scanNumber(s[n+1:]) > 0 {
		l.pos += n // "Move 2: b1-b4"
		return
	}
	if n < len("Nf3xe5+++") && mayBeOdd(s[:n]) && oddWord().MatchString(s[:n]) {
		l.emit(oddToken, n)
		return
	}
	_, isSide := sideNamed(l.emit(wordToken, n).text)
	l.prose = l.prose || !isSide
}

func (l *lexer) emit(kind tokenKind, length int) *token {
	l.tokens = append(l.tokens, token{kind: kind, text: l.text[l.pos : l.pos+length], offset: l.pos, line: l.lineAt(l.pos)})
	l.pos += length
	return &l.tokens[len(l.tokens)-1]
}

// labelSides tells the colour in "White: h5-g4" and "W 6 g1 g3" from the one in a sentence, and
// the move "pass" from the verb.
func (l *lexer) labelSides() []token {
	next := pauseToken
	for i := range slices.Backward(l.tokens) {
		t := &l.tokens[i]
		switch {
		case t.isPause(":."), t.kind == numberToken:
			continue
		case t.kind == wordToken && (next == moveToken || next == damagedToken):
			if _, ok := sideNamed(t.text); ok {
				t.kind = sideToken
			}
		case t.kind == moveToken && t.move.IsPass() && next == wordToken && i == 0:
			t.kind = wordToken
		}
		next = t.kind
	}
	return l.tokens
}

// scanNumber returns the length of the move number that s starts with, or 0.
func scanNumber(s string) int {
	inner, bracketed := strings.CutPrefix(s, "(")
	n := 0
	for n < len(inner) && isDigit(inner[n]) {
		if n++; n > len("2000") {
			return 0
		}
	}
	rest := inner[n:]
	switch {
	case n == 0:
		return 0
	case strings.HasPrefix(rest, ")"):
		return len(s) - len(rest) + 1
	case bracketed:
		return 0
	}
	if dashed, ok := strings.CutPrefix(strings.TrimPrefix(rest, " "), "-"); ok {
		if _, length := scanMove(strings.TrimPrefix(dashed, " ")); length > 0 {
			return len(s) - len(dashed)
		}
	}
	after := strings.TrimLeft(rest, ".…")
	if after != "" && isDigit(after[0]) || len(after) == len(rest) && !notation.EndsWord(rest) {
		return 0 // a date, a telephone number or "3rd"
	}
	if len(after) > 1 && after[0] == ':' && isDigit(after[1]) {
		return 0 // a clock
	}
	after = strings.TrimPrefix(after, ":")
	return len(s) - len(after)
}

var (
	resultPattern = text.Pattern(`^(?:1/2|½|0[.,]5|[01])(?: ?| *\n *)[-‐-―−:](?: ?| *\n *)(?:1/2|½|0[.,]5|[01])`)

	// noise stands among moves and says nothing: a clock, one of PGN's $ codes, a sad face, HTML.
	noise = text.Pattern(`^(?:\d{1,3}(?::\d\d){1,2}|\$\d{1,3}|[:;]-?\((?m:$| )|</?[a-zA-Z]{1,5} ?/?>|&nbsp;)`)
)

func scanResult(s string) int {
	for _, alone := range [...]string{"*", "1/2", "½"} {
		if rest, ok := strings.CutPrefix(s, alone); ok && atLineEnd(rest) && (alone == "*" || !resultPattern().MatchString(s[:min(len(s), 40)])) {
			return len(alone)
		}
	}
	if s[0] != '0' && s[0] != '1' && !strings.HasPrefix(s, "½") || len(s) > 1 && s[0] == '1' && (s[1] == '.' || isDigit(s[1])) {
		return 0
	}
	if m := resultPattern().FindString(s[:min(len(s), 40)]); m != "" && notation.EndsWord(s[len(m):]) {
		return len(m)
	}
	return 0
}

func atLineEnd(s string) bool {
	return strings.TrimLeft(s[:lineLength(s[:min(len(s), 80)])], " ") == ""
}

func scanNoise(s string) int {
	if !isDigit(s[0]) && !strings.ContainsRune("$:;<&", rune(s[0])) {
		return 0
	}
	return len(noise().FindString(s[:min(len(s), 12)]))
}
