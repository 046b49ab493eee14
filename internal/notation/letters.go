package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain undoes what word processors and input methods do to spaces and ASCII.
func Plain(s string) string {
	for i := range len(s) {
		if c := s[i]; c > '~' || c < ' ' && c != '\n' {
			return s[:i] + strings.Map(plainRune, s[i:])
		}
	}
	return s
}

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

// IsDash reports whether r is a hyphen, or one of the dashes that people type for it.
func IsDash(r rune) bool { return r == '-' || '‐' <= r && r <= '―' || r == '−' }

// IsAlnum reports whether r is a letter or a number.
func IsAlnum(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// EndsWord reports whether a word or move can stop before s.
func EndsWord(s string) bool {
	r, n := utf8.DecodeRuneInString(s)
	if IsDash(r) {
		r, _ = utf8.DecodeRuneInString(s[n:])
	}
	return !IsAlnum(r)
}

// wordFollows reports whether s goes on with a word that is not the start of a move.
func wordFollows(s string) bool {
	s = strings.TrimLeft(s, " ")
	r, _ := utf8.DecodeRuneInString(s)
	_, _, isSquare := CutSquare(s)
	return unicode.IsLetter(r) && !isSquare
}

// skipGap skips spaces and at most one line break.
func skipGap(s string) string {
	if s == "" || s[0] > ' ' {
		return s
	}
	return strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(s, " "), "\n"), " ")
}

// cutWord removes the first of the words that s starts with, in any case.
func cutWord(s string, words ...string) (rest string, ok bool) {
	for _, word := range words {
		if len(s) >= len(word) && strings.EqualFold(s[:len(word)], word) {
			return s[len(word):], true
		}
	}
	return s, false
}
