package mail

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	signatureMark = "-- " // RFC 3676, section 4.3

	// Programs wrap at this width or beyond it, and write no line of their own that is longer
	// than longestPhrase.
	wrapWidth     = 72
	longestPhrase = 400
	// How much of a body is examined: ten times the longest game record, and quick to read.
	maxExamined = 256 << 10
)

// separate divides a body into what its sender wrote and what they forwarded, and drops the
// rest. Where it cannot tell, it counts a line as quoted: that costs the sender a second
// message, while the opposite mistake could play a move for them.
func separate(body string, isForward bool) (fresh, forwarded string) {
	lines := strings.Split(opening(body), "\n")
	end, markedForward := unmarkedQuotation(lines)
	if markedForward {
		forwarded = unquote(lines[end+1:])
	} else if isForward {
		forwarded = unquote(lines[min(end, firstQuoted(lines)):])
	}
	return ownWords(lines[:end]), forwarded
}

// Below returns what the sender wrote under a quotation without marks, whose end only the author
// of the quoted message can know: it is the line with lastWord.
func (m *Message) Below(lastWord string) string {
	lines := strings.Split(opening(m.FullText), "\n")
	end := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, lastWord) })
	if end < 0 || isQuoted(lines[end]) {
		return ""
	}
	below, _ := separate(strings.Join(lines[end+1:], "\n"), false)
	return below
}

// opening returns the whole lines of a body that lie within maxExamined.
func opening(body string) string {
	if len(body) <= maxExamined {
		return body
	}
	return body[:strings.LastIndexByte(body[:maxExamined], '\n')+1]
}

// unmarkedQuotation finds the line from which everything is somebody else's, with or without ">".
func unmarkedQuotation(lines []string) (start int, isForward bool) {
	for i, line := range lines {
		line = phrase(line)
		opensQuotation := isQuoted(line) && (i == 0 || !isQuoted(lines[i-1]))
		switch {
		case forwardMark().MatchString(line), opensQuotation && forwardMark().MatchString(phrase(line[1:])):
			return i, true
		case line == "" || isQuoted(line):
		case originalMark().MatchString(line), isCopiedHeader(lines[i:]):
			if !quotationFollows(lines[i+1:]) {
				return i, false
			}
		case !quotationFollows(lines[i+1:]):
			if n := attributionLength(lines[:i+1], false); n > 0 {
				return i + 1 - n, false
			}
		}
	}
	return len(lines), false
}

// ownWords keeps the lines above, between and below the ones quoted with ">".
func ownWords(lines []string) string {
	var paragraphs []string
	for len(lines) > 0 {
		end := firstQuoted(lines)
		own := trimBlank(lines[:end])
		if end < len(lines) {
			own = own[:len(own)-attributionLength(own, true)]
		}
		paragraphs = append(paragraphs, withoutSignature(own))
		for end < len(lines) && (isQuoted(lines[end]) || isWrappedTail(lines, end)) {
			end++
		}
		lines = lines[end:]
	}
	return joinParagraphs(paragraphs)
}

func withoutSignature(lines []string) string {
	var kept []string
	for _, line := range lines {
		p := phrase(line)
		if p == strings.TrimSpace(signatureMark) || p == "-----BEGIN PGP SIGNATURE-----" {
			break
		}
		if !phoneSignature().MatchString(p) && !originalMark().MatchString(p) && !signedOpening().MatchString(p) {
			kept = append(kept, strings.TrimRight(withoutRunOn(line), " \t"))
		}
	}
	kept = trimBlank(kept)
	if last := len(kept) - 1; last >= 0 && ruledLine().MatchString(phrase(kept[last])) {
		kept = kept[:last]
	}
	return strings.Join(kept, "\n")
}

func withoutRunOn(line string) string {
	if len(line) > longestPhrase {
		return line
	}
	return runOnSignature().ReplaceAllString(line, "$1")
}

// attributionLength counts the last lines that say "On Monday, Alder wrote:", which wrapping
// may have broken. It takes less to convince when a marked quotation comes next.
func attributionLength(lines []string, beforeQuotation bool) int {
	if len(lines) == 0 {
		return 0
	}
	last := phrase(lines[len(lines)-1])
	if !strings.HasSuffix(last, ":") && !strings.HasSuffix(last, "：") && !strings.HasSuffix(last, "wrote") {
		return 0
	}
	length, words := 1, last
	for n := 2; n <= min(3, len(lines)) && !attributionOpening().MatchString(words); n++ {
		above := phrase(lines[len(lines)-n])
		if utf8.RuneCountInString(above) < wrapWidth/2 && !strings.HasSuffix(above, "<") || !dateOrAddress().MatchString(above) {
			break
		}
		length, words = n, above+" "+words
	}
	wrote, dated := attributionVerb().MatchString(words), dateOrAddress().MatchString(words)
	stamped := timeOfDay().MatchString(words) && strings.Contains(words, "@")
	if wrote && dated || stamped || beforeQuotation && (wrote || dated) {
		return length
	}
	return 0
}

// isCopiedHeader recognises "From: ..." followed closely by lines such as "Sent:" and "To:".
func isCopiedHeader(lines []string) bool {
	first := phrase(lines[0])
	if len(lines) > 3 && strings.Contains(first, "@") && timeOfDay().MatchString(phrase(lines[1])) &&
		!slices.ContainsFunc(lines[:4], func(line string) bool { return !anyLabel().MatchString(phrase(line)) }) {
		return true // by its shape, in whatever language
	}
	if !fromLabel().MatchString(first) && !headerLabel().MatchString(first) {
		return false
	}
	var from, others int
	for _, line := range lines[:min(len(lines), 6)] {
		if line = phrase(line); fromLabel().MatchString(line) {
			from++
		} else if headerLabel().MatchString(line) {
			others++
		}
	}
	return from > 0 && (others > 1 || others > 0 && strings.Contains(first, "@"))
}

// isWrappedTail recognises the end of a long quoted line, broken off without a ">" of its own.
func isWrappedTail(lines []string, i int) bool {
	if i == 0 || i+1 == len(lines) || !isQuoted(lines[i-1]) || !isQuoted(lines[i+1]) {
		return false
	}
	word, _, _ := strings.Cut(strings.TrimSpace(lines[i]), " ")
	return word != "" && utf8.RuneCountInString(lines[i-1]+" "+word) > wrapWidth
}

func isQuoted(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, " \t"), ">")
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func firstQuoted(lines []string) int {
	if i := slices.IndexFunc(lines, isQuoted); i >= 0 {
		return i
	}
	return len(lines)
}

func quotationFollows(lines []string) bool {
	i := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) })
	return i >= 0 && isQuoted(lines[i])
}

// phrase prepares a line for comparison with what programs write.
func phrase(line string) string {
	if len(line) > longestPhrase {
		line = line[:longestPhrase]
	}
	return strings.TrimSpace(line)
}

func trimBlank(lines []string) []string {
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// unquote removes one level of ">".
func unquote(lines []string) string {
	var b strings.Builder
	for _, line := range lines {
		if rest, ok := strings.CutPrefix(line, ">"); ok {
			line = strings.TrimPrefix(rest, " ")
		}
		b.WriteString(line + "\n")
	}
	return b.String()
}
