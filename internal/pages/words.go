package pages

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/tournament"
)

// fraction writes a half as players do: "½", "4½".
func fraction(p tournament.Points) string {
	whole := strconv.Itoa(int(p / tournament.Point))
	switch p % tournament.Point {
	case 0:
		return whole
	case tournament.Point / 2:
		return strings.TrimPrefix(whole, "0") + "½"
	}
	return p.String()
}

func ordinal(n int) string {
	suffix := "th"
	if n%100/10 != 1 && n%10 >= 1 && n%10 <= 3 {
		suffix = [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	}
	return strconv.Itoa(n) + suffix
}

func capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
