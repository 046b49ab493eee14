package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/phrase"
)

// Fraction writes an amount with a half as players do: "½", "4½".
func Fraction(amount fmt.Stringer) string {
	whole, half := strings.CutSuffix(amount.String(), ".5")
	if !half {
		return whole
	}
	return strings.TrimPrefix(whole, "0") + "½"
}

// Ordinal writes a place, as in "1st" and "12th".
func Ordinal(n int) string {
	suffix := "th"
	if n%100/10 != 1 && n%10 >= 1 && n%10 <= 3 {
		suffix = [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	}
	return strconv.Itoa(n) + suffix
}

// Capitalised returns s with a capital as its first letter.
func Capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Join parts the items that are not empty with a separator.
func Join(separator string, items ...string) string {
	var stated []string
	for _, item := range items {
		if item != "" {
			stated = append(stated, item)
		}
	}
	return strings.Join(stated, separator)
}

// Count writes a number with its noun, as in "1 game" and "2 games".
func Count(n int, noun string) string { return phrase.Count(n, noun) }

// List joins items as a sentence does, as in "a, b and c".
func List(items []string, conjunction string) string { return phrase.List(items, conjunction) }
