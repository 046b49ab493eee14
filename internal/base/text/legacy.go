package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// codePages are those that Excel writes in the West, the likeliest first.
var codePages = []struct {
	name string
	*charmap.Charmap
}{
	{"Windows-1252", charmap.Windows1252},
	{"Mac Roman", charmap.Macintosh},
	{"DOS code page 850", charmap.CodePage850},
	{"Windows-1250", charmap.Windows1250},
}

// highRuns yields the start and end of each run of bytes beyond ASCII.
func highRuns(s string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := 0; i < len(s); i++ {
			start := i
			for i < len(s) && s[i] >= utf8.RuneSelf {
				i++
			}
			if i > start && !yield(start, i) {
				return
			}
		}
	}
}

// rewriteRuns returns s with its runs beyond ASCII rewritten, and the offset of the first change or -1.
func rewriteRuns(s string, rewrite func(run string) string) (string, int) {
	var out strings.Builder
	first, copied := -1, 0
	for start, end := range highRuns(s) {
		if run := rewrite(s[start:end]); run != s[start:end] {
			if first < 0 {
				first = start
			}
			out.WriteString(s[copied:start])
			out.WriteString(run)
			copied = end
		}
	}
	return out.String() + s[copied:], first
}

// decodeLegacy reads text that is not all UTF-8. What is UTF-8 in it stays, since files get added
// to in different editors.
func decodeLegacy(s string, oldMac bool) (string, Guess) {
	page, best := codePages[0], 0
	for i, candidate := range codePages {
		score := plausibility(s, candidate.Charmap)
		if oldMac && candidate.Charmap == charmap.Macintosh {
			score++
		}
		// Signs such as ½ and € score nothing, so another page has to win by more than a letter's worth.
		if i == 0 || score > best && (best < 0 || oldMac || score > best+commonLetter) {
			page, best = candidate, score
		}
	}
	decoded, first := rewriteRuns(s, func(run string) string { return decodeRun(run, page.Charmap) })
	guess := guessAt(page.name, decoded, first)
	guess.Garbled = best < 0 || inOtherScript(s)
	return decoded, guess
}

func decodeRun(run string, page *charmap.Charmap) string {
	if isUTF8Word(run) {
		return run
	}
	var out strings.Builder
	for i := range len(run) {
		out.WriteRune(page.DecodeByte(run[i]))
	}
	return out.String()
}

// isUTF8Word reports whether a run is UTF-8 by design. A capital before a dash or closing quote, as in
// "CAFÉ”", is valid by chance.
func isUTF8Word(run string) bool {
	const (
		lastLatinLead = 0xc5
		afterCapitals = "\x85\x92\x93\x94\x96\x97\xa0\xbb\x8a\x8e\x9a\x9e" // … ’ “ ” – — no-break space » Š Ž š ž
	)
	switch {
	case !utf8.ValidString(run):
		return false
	case len(run) == 2:
		return run[0] <= lastLatinLead || strings.IndexByte(afterCapitals, run[1]) < 0
	}
	// So is a small letter before two such, as in "Tomáš”" or "café »".
	return len(run) != 3 || run[0] == 0xe2 || strings.IndexByte(afterCapitals, run[1]) < 0 || strings.IndexByte(afterCapitals, run[2]) < 0
}

const (
	commonLetter = 2
	misplaced    = -3
)

// plausibility scores the bytes that are not UTF-8 by how much a code page makes words of them.
func plausibility(s string, page *charmap.Charmap) int {
	const sampleSize = 1 << 20
	at := func(i int) rune {
		if i < 0 || i >= len(s) {
			return ' '
		}
		return page.DecodeByte(s[i])
	}
	score, budget := 0, sampleSize
	for start, end := range highRuns(s) {
		if isUTF8Word(s[start:end]) {
			continue
		}
		for i := start; i < end && budget > 0; i++ {
			score += fitBetween(at(i-1), at(i), at(i+1))
			budget--
		}
	}
	return score
}

func fitBetween(before, r, after rune) int {
	switch {
	case r == utf8.RuneError || unicode.IsControl(r):
		return misplaced
	case strings.ContainsRune("’\u00a0", r), strings.ContainsRune("‘“”–—…•½", r) && (!unicode.IsLetter(before) || !unicode.IsLetter(after)):
		return commonLetter
	case unicode.IsLetter(r) && unicode.IsDigit(before):
		return misplaced
	case !unicode.IsLetter(r) || r == 'ƒ' || r == 'ˆ':
		if unicode.IsLetter(after) && !strings.ContainsRune("„«¿¡–—´×", r) {
			return misplaced
		}
		return 0
	case unicode.IsUpper(r) && (unicode.IsLower(before) || unicode.IsUpper(before) && unicode.IsLower(after)),
		unicode.IsLower(r) && unicode.IsUpper(after):
		return misplaced
	case unicode.IsLower(r) && !unicode.IsLetter(before):
		return 0 // a name begins with a capital
	case strings.ContainsRune("éèüöäáíóñçøåßłčřš", unicode.ToLower(r)):
		return commonLetter
	}
	return 1
}

// inOtherScript reports whether most of the bytes that are not UTF-8 make whole words, as no
// Western language's accents do.
func inOtherScript(s string) bool {
	const shortestWord = 4
	balance := 0
	for start, end := range highRuns(s) {
		switch run := s[start:end]; {
		case isUTF8Word(run):
		case len(run) >= shortestWord && strings.Count(run, run[:1]) < len(run):
			balance += len(run)
		default:
			balance -= len(run)
		}
	}
	return balance > 0
}

// mendTwiceEncoded restores "José" from "JosÃ©": UTF-8 that was opened as Windows-1252 and saved again.
func mendTwiceEncoded(s string) (string, Guess) {
	mended, first := rewriteRuns(s, func(run string) string {
		var original []byte
		for _, r := range run {
			b, ok := charmap.Windows1252.EncodeRune(r)
			if !ok && !unicode.IsControl(r) {
				return run
			} else if !ok {
				b = byte(r)
			}
			original = append(original, b)
		}
		if !isUTF8Word(string(original)) {
			return run
		}
		return strings.TrimPrefix(string(original), "\ufeff")
	})
	if first < 0 {
		return s, Guess{}
	}
	return mended, guessAt("UTF-8 encoded twice", mended, first)
}
