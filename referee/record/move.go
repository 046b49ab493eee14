package record

import (
	"errors"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

// usualSize is the size of the standard game's board, which a record has unless something says otherwise.
const usualSize = 8

// ParseMove reads one move of the standard game on 8×8 as people type it: b1-b3, B1B3, b1 - b3,
// b1:b3!, pass and so on. Its error does not quote the text, which may come from a mail.
func ParseMove(typed string) (referee.Move, error) {
	m, ok := notation.Parse(typed)
	if _, drops := m.Drop(); !ok || drops || m.IsExit() || !notation.Fits(m, usualSize) {
		return referee.Move{}, errors.New("that is not a move: write two squares from a1 to h8, as in b1-b3, or pass")
	}
	return m, nil
}

// scanMove reads a move at the start of s, and returns its length, or 0 if there is none.
func scanMove(s string) (entry, int) {
	e, n := scanShortMove(s)
	if n == 0 {
		e.move, n = notation.Scan(s)
	}
	if n == 0 {
		return entry{}, 0
	}
	return e, len(s) - len(notation.SkipMarks(s[n:]))
}

// shortMove is PlayStrategy's chess-style move. That site plays only on 8×8.
var shortMove = text.Pattern(`^L([a-h]?)([1-8]?)(x?)([a-h][1-8])`)

func scanShortMove(s string) (entry, int) {
	if !strings.HasPrefix(s, "L") {
		return entry{}, 0
	}
	m := shortMove().FindStringSubmatch(s[:min(len(s), len("La1xa3"))])
	if m == nil || !notation.EndsWord(s[len(m[0]):]) {
		return entry{}, 0
	}
	to, _, _ := notation.CutSquare(m[4])
	o := origin{short: true}
	if m[1] != "" {
		o.file = m[1][0]
	}
	if m[2] != "" {
		o.rank = m[2][0]
	}
	return entry{move: notation.Between(to, to, m[3] != ""), origin: o}, len(m[0])
}

// onBoard rereads a move such as L2xc4 if the board has a file l for it to start from.
func (e entry) onBoard(size int) entry {
	if e.origin.short && e.origin.file == 0 {
		if m, ok := notation.Parse(e.String()); ok && notation.Fits(m, size) {
			e.move, e.origin = m, origin{}
		}
	}
	return e
}

const digits = "0123456789"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// prefixFold returns the length of prefix if s starts with it in any case, and otherwise 0.
func prefixFold(s, prefix string) int {
	if len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix) {
		return len(prefix)
	}
	return 0
}
