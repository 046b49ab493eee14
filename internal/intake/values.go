package intake

import (
	"errors"
	"fmt"
	"math"
	"net/mail"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
)

const (
	maxNameLength  = 100
	maxEmailLength = 254 // RFC 5321, 4.5.3.1
	maxRating      = 9999
)

// Name returns a player's name as one printable line.
func Name(s string) (string, error) {
	name := text.Line(s)
	switch {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.So) }):
		return "", errors.New("the name is missing")
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", fmt.Errorf("the name %s is longer than %d characters", quote(name), maxNameLength)
	case strings.ContainsRune(name, utf8.RuneError):
		return "", fmt.Errorf("the name %s has lost a letter to a wrong encoding: type it again", quote(name))
	}
	return name, nil
}

var (
	inAngles      = text.Pattern(`^[^<>@]*<([^<>]*)>$`)
	mailtoPrefix  = text.Pattern(`(?i)^mailto: ?`)
	addressSyntax = text.Pattern(`^[^\s"(),:;<>@\[\]\\]+@(localhost|([\pL\pN]([\pL\pM\pN-]*[\pL\pM\pN])?\.)+\pL[\pL\pM\pN-]+)$`)
)

// Email returns one bare address with its domain in lower case. It also takes "Name <address>".
func Email(s string) (string, error) {
	address := strings.TrimRight(text.Line(s), ",;. ")
	if m := inAngles().FindStringSubmatch(address); m != nil {
		address = strings.TrimSpace(m[1])
	}
	address = mailtoPrefix().ReplaceAllString(address, "")
	if strings.Count(address, "@") > 1 {
		return "", fmt.Errorf("%s holds more than one email address: keep one", quote(s))
	}
	if _, err := mail.ParseAddress(address); err != nil || len(address) > maxEmailLength || !addressSyntax().MatchString(address) {
		return "", fmt.Errorf("%s is not an email address such as alder@example.org", quote(s))
	}
	local, domain, _ := strings.Cut(address, "@")
	return local + "@" + strings.ToLower(domain), nil
}

var (
	nothingWords = []string{"", "n a", "na", "none", "null", "nan", "unknown", "tbd", "tba", "anonymous"}
	unratedWords = []string{"unrated", "unr", "ur", "u", "nr", "n r", "not rated", "no rating", "unranked", "no", "new",
		"nc", "non classe", "keine", "ohne", "geen", "sin elo"}

	provisionalMark = text.Pattern(`(?i) ?(\?|\*|p|\(p\)|\(?prov(isional|\.)?\)?)$`)
	// No rating is as low as 1.85, so a mark between one digit and three can only group thousands.
	groupedRating = text.Pattern(`^([1-9])[,. '’_](\d{3}(?:[.,]\d+)?)$`)
	plainRating   = text.Pattern(`^(\d+([.,]0*)?|\d{3,}[.,]\d+|\d[.,]\d+[eE]\+?\d+)$`)
)

// saysNothing reports whether a cell is a stand-in for an empty one, such as "-" or "n/a".
func saysNothing(s string) bool { return slices.Contains(nothingWords, phrase(s)) }

// phrase is s without its case, accents and punctuation.
func phrase(s string) string { return strings.Join(text.Words(s), " ") }

// Rating reads a rating in any usual spelling, rounded to a whole number. Unrated is 0.
func Rating(s string) (int, error) {
	if saysNothing(s) || slices.Contains(unratedWords, phrase(s)) {
		return 0, nil
	}
	digits := provisionalMark().ReplaceAllString(strings.TrimLeft(text.Fold(s), "'+"), "")
	digits = groupedRating().ReplaceAllString(digits, "$1$2")
	rating, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err != nil || !plainRating().MatchString(digits) || math.Round(rating) > maxRating {
		return 0, fmt.Errorf("%s is not a rating: write a number up to %d such as 1850, or \"unrated\"", quote(s), maxRating)
	}
	return int(math.Round(rating)), nil
}
