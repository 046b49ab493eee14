// Package notation reads the squares and moves of every variation as people spell them. Whether a
// move is legal, or even on the game's board, is for the referee to say.
package notation

import (
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/referee"
)

// SquarePattern is a regular expression for a square of any board.
const SquarePattern = `[a-lA-L](?:1[0-2]|[1-9])`

// AttemptPattern is a regular expression, for use without regard to case, for what was surely meant
// as a move, even if no board has its squares.
const AttemptPattern = `(?:` + nearSquare + ` ?[-‐‑–—−x×:]? ?` + nearSquare + nearDrop + `?|` + nearSquare + ` ?[-‐‑–—−] ?out|pass` + nearDrop + `)`

const (
	nearSquare = `[a-z]\d\d?`
	nearDrop   = `(?: ?@ ?` + nearSquare + `)`
)

// Found is a move within a text, which spells it in text[Start:End].
type Found struct {
	Move       referee.Move
	Start, End int
}

// Find returns the moves in a text, in order. A bare "pass" is left out, as it is also a word.
func Find(text string) []Found {
	var found []Found
	for i, inWord := 0, false; i < len(text); {
		if !inWord {
			if m, n := Scan(text[i:]); n > 0 && m != referee.Pass() {
				found = append(found, Found{m, i, i + n})
				i += n
				continue
			}
		}
		r, n := utf8.DecodeRuneInString(text[i:])
		i, inWord = i+n, IsAlnum(r)
	}
	return found
}

// Parse reads a text that is one move, with any of the marks that may follow it: "B1 - B3!".
func Parse(typed string) (referee.Move, bool) {
	s := strings.TrimSpace(Plain(typed))
	m, n := Scan(s)
	if n == 0 || strings.Trim(SkipMarks(s[n:]), ". ") != "" {
		return referee.Move{}, false
	}
	return m, true
}

// Scan reads the move that s starts with, and returns its length, or 0 if there is none.
func Scan(s string) (referee.Move, int) {
	m, rest, ok := cutStep(s)
	if !ok || !EndsWord(rest) {
		return referee.Move{}, 0
	}
	if target, drops := strings.CutPrefix(skipGap(rest), "@"); drops {
		if square, after, ok := CutSquare(skipGap(target)); ok && EndsWord(after) {
			m, rest = m.WithDrop(square), after
		}
	}
	return m, len(s) - len(rest)
}

// SkipMarks skips the comments that may follow a move: + ! ? #, and the ply that players on
// Richard's PBeM server add, as in c1-c3#5.
func SkipMarks(s string) string {
	if s == "" || s[0] <= ' ' {
		return s
	}
	rest := strings.TrimLeft(s, "+!?#")
	if strings.HasSuffix(s[:len(s)-len(rest)], "#") {
		return strings.TrimLeft(rest, "0123456789")
	}
	return rest
}

// cutStep reads a turn up to any drop. A line may wrap on either side of the mark between two squares.
func cutStep(s string) (m referee.Move, rest string, ok bool) {
	from, afterFrom, ok := CutSquare(s)
	if !ok {
		rest, ok = cutWord(s, "passes", "pass")
		return referee.Pass(), rest, ok
	}
	captures, rest, joined := cutMark(skipGap(afterFrom))
	if joined {
		rest = skipGap(rest)
	} else {
		rest = strings.TrimLeft(afterFrom, " ")
	}
	if to, rest, ok := CutSquare(rest); ok {
		return Between(from, to, captures), rest, true
	}
	rest, ok = cutWord(rest, "out", "^^")
	return referee.Exit(from), rest, ok && (joined || !wordFollows(rest)) // not "get b3 out of there"
}

// cutMark reads what joins two squares.
func cutMark(s string) (captures bool, rest string, ok bool) {
	switch r, n := utf8.DecodeRuneInString(s); {
	case strings.HasPrefix(s, "->"), strings.HasPrefix(s, "--"):
		return false, s[2:], true
	case IsDash(r), r == '→':
		return false, s[n:], true
	case r == 'x', r == 'X', r == ':', r == '×':
		return true, s[n:], true
	}
	return false, s, false
}

// Between returns the move between two squares, with or without a capture mark.
func Between(from, to referee.Square, captures bool) referee.Move {
	if !captures {
		return referee.NewMove(from, to)
	}
	m, _ := referee.ParseAnyMove(from.String() + "x" + to.String()) // canonical by construction
	return m
}

var largestBoard = referee.Rules{Variant: referee.Standard, Size: referee.MaxSize}.Start()

// Square returns the square on a file and rank of any board, both counted from 0.
func Square(file, rank int) referee.Square { return largestBoard.Square(file, rank) }

// CutSquare reads the square that s starts with, in either case.
func CutSquare(s string) (square referee.Square, rest string, ok bool) {
	const lowerCase = 'a' - 'A'
	if len(s) < 2 || s[1] < '1' || s[1] > '9' {
		return square, s, false
	}
	file, rank, rest := int(s[0]|lowerCase-'a'), int(s[1]-'0'), s[2:]
	if rank == 1 && rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		rank, rest = 10+int(rest[0]-'0'), rest[1:]
	}
	if file >= referee.MaxSize || rank > referee.MaxSize {
		return square, s, false
	}
	return Square(file, rank-1), rest, true
}

// Same reports whether two moves differ at most in their capture marks, which players need not write.
func Same(a, b referee.Move) bool {
	return strings.Replace(a.String(), "x", "-", 1) == strings.Replace(b.String(), "x", "-", 1)
}

// Fits reports whether a board of the given size has all the squares of a move.
func Fits(m referee.Move, size int) bool {
	drop, _ := m.Drop()
	return max(m.From().File(), m.From().Rank(), m.To().File(), m.To().Rank(), drop.File(), drop.Rank()) < size
}
