package record

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// skipBracket skips a comment or variation. In prose, one may stay open, as in ":-(".
func (l *lexer) skipBracket(s string, multiline bool) {
	var open []byte
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\n' && !multiline:
			l.pos += i
			return
		case c == '\n' && isTag(strings.TrimLeft(s[i+1:], " ")):
			s = s[:i] // the next game starts here
		case len(open) > 0 && c == closerOf(open[len(open)-1]):
			if open = open[:len(open)-1]; len(open) == 0 {
				l.skipComment(i + 1)
				return
			}
		case c == '{', closerOf(c) != 0 && (len(open) == 0 || open[len(open)-1] != '{'):
			if open = append(open, c); len(open) > maxDepth {
				l.err = tooDeep(l.lineAt(l.pos))
				l.pos += i + lineLength(s[i:])
				return
			}
		}
	}
	if multiline {
		l.err = refusal(codeCutShort, l.lineAt(l.pos), "the %c on this line is never closed", s[0]).
			withHint("end the comment with %c, or check that the file is whole", closerOf(s[0]))
	}
	l.pos += len(s)
}

func closerOf(opener byte) byte {
	switch opener {
	case '{':
		return '}'
	case '(':
		return ')'
	case '[':
		return ']'
	}
	return 0
}

func (l *lexer) skipComment(length int) {
	l.remark.hear(l.text[l.pos:l.pos+length], l.lineAt(l.pos))
	l.pos += length
}

// startsComment tells PGN's "; to the end of the line" from a semicolon between moves.
func startsComment(s string) bool {
	s = strings.TrimLeft(s, " ")
	if s == "" || scanNumber(s)+scanResult(s)+scanDamaged(s)+prefixFold(s, "resign") > 0 {
		return false
	}
	_, n := scanMove(s)
	return n == 0
}

// labelledPly is a move in Dyer's two columns, as in "B 27 g8 h7 ;Check!  W 28 g2 h3".
var labelledPly = text.Pattern(` [BW] +\d+ +` + squarePattern + ` ` + squarePattern)

func lineCommentLength(s string) int {
	const nearby = 60
	near := s[:min(len(s), nearby)]
	if at := labelledPly().FindStringIndex(near[:lineLength(near)]); at != nil {
		return at[0]
	}
	return lineLength(s)
}

func lineLength(s string) int {
	if n := strings.IndexByte(s, '\n'); n >= 0 {
		return n
	}
	return len(s)
}
