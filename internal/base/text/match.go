package text

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Unicode does not decompose these, yet people type them plainly.
var plainLetters = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i",
	"’", "'", "‘", "'", "ʼ", "'")

// Fold drops case, accents and extra spaces, for comparing what people type.
func Fold(s string) string {
	if isPlainLine(s) {
		return strings.ToLower(s)
	}
	bare := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // accents only: other scripts' marks tell words apart
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(s))
	return plainLetters.Replace(Line(bare))
}

// Nearest returns the candidate that word most likely misspells, if any is close.
func Nearest(word string, candidates []string) (string, bool) {
	const longestWord = 200
	if len(word) > longestWord {
		return "", false
	}
	word = Fold(word)
	best, limit := "", max(2, utf8.RuneCountInString(word)/3)+1
	for _, c := range candidates {
		if d := levenshtein.ComputeDistance(word, Fold(c)); d < limit {
			best, limit = c, d
		}
	}
	return best, best != ""
}

var (
	apostrophes = strings.NewReplacer("'", "", "`", "")
	nameSuffix  = Pattern(`[, ]+(jr|sr|ii|iii|iv)\.?$`)
)

// Words returns the folded runs of letters and digits in s. An apostrophe parts nothing.
func Words(s string) []string {
	return strings.FieldsFunc(apostrophes.Replace(Fold(s)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
}

// NameKey is equal for names that differ only in case, accents, punctuation or "Last, First" order.
func NameKey(name string) string {
	folded := Fold(name)
	suffix := nameSuffix().FindString(folded)
	last, first, _ := strings.Cut(strings.TrimSuffix(folded, suffix), ",")
	return cmp.Or(strings.Join(Words(first+" "+last+suffix), " "), folded)
}
