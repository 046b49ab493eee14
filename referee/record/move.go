package record

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/referee"
)

// ParseMove reads one move as people type it: b1-b3, B1B3, b1 - b3, b1:b3!, pass and so on.
// Its error does not quote the text, which may come from a mail.
func ParseMove(typed string) (referee.Move, error) {
	s := strings.TrimSpace(strings.Map(plainRune, typed))
	e, n := scanMove(s)
	if n == 0 || !e.whole() || strings.Trim(s[n:], ". ") != "" {
		return referee.Move{}, errors.New("that is not a move: write two squares from a1 to h8, as in b1-b3, or pass")
	}
	return e.move, nil
}

// scanMove reads a move at the start of s, and returns its length, or 0 if there is none.
func scanMove(s string) (entry, int) {
	e, n := scanLongMove(s)
	if n == 0 {
		e, n = scanShortMove(s)
	}
	if n == 0 {
		e, n = entry{move: referee.Pass()}, max(prefixFold(s, "pass"), prefixFold(s, "passes"))
	}
	if n == 0 || !endsWord(s[n:]) {
		return entry{}, 0
	}
	rest := strings.TrimLeft(s[n:], "+!?#")
	if strings.HasSuffix(s[:len(s)-len(rest)], "#") { // PBeM's players add the ply: c1-c3#5
		rest = strings.TrimLeft(rest, digits)
	}
	return e, len(s) - len(rest)
}

// scanLongMove reads two squares. A line may wrap on either side of the mark between them.
func scanLongMove(s string) (entry, int) {
	from, ok := squareAt(s)
	if !ok {
		return entry{}, 0
	}
	rest := skipGap(s[2:])
	mark, n := scanMark(rest)
	if n > 0 {
		rest = skipGap(rest[n:])
	} else {
		rest = strings.TrimLeft(s[2:], " ")
	}
	to, ok := squareAt(rest)
	if !ok {
		return entry{}, 0
	}
	return entry{move: markedMove(from, mark, to)}, len(s) - len(rest) + 2
}

// scanShortMove reads PlayStrategy's "L" [file] [rank] ["x"] square.
func scanShortMove(s string) (entry, int) {
	if !strings.HasPrefix(s, "L") {
		return entry{}, 0
	}
	n := len(s) - len(strings.TrimLeft(s[1:], "abcdefgh12345678x"))
	to, ok := squareAt(s[max(n-2, 0):])
	if !ok {
		return entry{}, 0
	}
	given, captures := strings.CutSuffix(s[1:n-2], "x")
	o, mark := origin{short: true}, byte('-')
	if captures {
		mark = 'x'
	}
	if given != "" && isFile(given[0]) {
		o.file, given = given[0], given[1:]
	}
	if given != "" && isRank(given[0]) {
		o.rank, given = given[0], given[1:]
	}
	if given != "" {
		return entry{}, 0
	}
	return entry{move: markedMove(to, mark, to), origin: o}, n
}

func markedMove(from referee.Square, mark byte, to referee.Square) referee.Move {
	if mark != 'x' {
		return referee.NewMove(from, to)
	}
	m, _ := referee.ParseMove(from.String() + "x" + to.String()) // canonical by construction
	return m
}

// scanMark reads what joins two squares, as '-' or 'x'.
func scanMark(s string) (mark byte, length int) {
	switch r, n := utf8.DecodeRuneInString(s); {
	case strings.HasPrefix(s, "->"), strings.HasPrefix(s, "--"):
		return '-', 2
	case isDash(r), r == '→':
		return '-', n
	case r == 'x', r == 'X', r == ':', r == '×':
		return 'x', n
	}
	return 0, 0
}

func squareAt(s string) (referee.Square, bool) {
	const lowerCase = 'a' - 'A'
	if len(s) < 2 || !isFile(s[0]|lowerCase) || !isRank(s[1]) {
		return referee.Square{}, false
	}
	return referee.SquareAt(int(s[0]|lowerCase-'a'), int(s[1]-'1')), true
}

const digits = "0123456789"

func isFile(c byte) bool  { return 'a' <= c && c <= 'h' }
func isRank(c byte) bool  { return '1' <= c && c <= '8' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isDash(r rune) bool  { return r == '-' || '‐' <= r && r <= '―' || r == '−' }
func isAlnum(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// endsWord reports whether a word or move can stop before s.
func endsWord(s string) bool {
	r, n := utf8.DecodeRuneInString(s)
	if isDash(r) {
		r, _ = utf8.DecodeRuneInString(s[n:])
	}
	return !isAlnum(r)
}

// skipGap skips spaces and at most one line break.
func skipGap(s string) string {
	return strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(s, " "), "\n"), " ")
}

// prefixFold returns the length of prefix if s starts with it in any case, and otherwise 0.
func prefixFold(s, prefix string) int {
	if len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix) {
		return len(prefix)
	}
	return 0
}
