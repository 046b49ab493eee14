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
	if p%tournament.Point != tournament.Point/2 {
		return p.String()
	}
	return strings.TrimPrefix((p-tournament.Point/2).String(), "0") + "½"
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
