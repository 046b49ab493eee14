package reply

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
)

// withoutSignature cuts a passage where the sender signs off, and keeps any postscript.
func (r *reader) withoutSignature(lines []string) []string {
	lines = trimBlank(r.withoutAdditions(lines))
	start := r.signatureStart(lines)
	own, signature := trimBlank(lines[:start]), lines[start:]
	if last := len(own) - 1; len(signature) > 0 && last > 0 && r.isClosing(phrase(own[last])) {
		own = trimBlank(own[:last])
	}
	for len(own) > 0 && ruledLine().MatchString(phrase(own[len(own)-1])) {
		own = trimBlank(own[:len(own)-1])
	}
	if i := slices.IndexFunc(signature, func(s string) bool { return postscript().MatchString(phrase(s)) }); i >= 0 {
		return slices.Concat(own, paragraphAt(signature, i))
	}
	return own
}

func (r *reader) isClosing(s string) bool {
	return closing().MatchString(s) || salutation().MatchString(s) && !r.IsVital(s)
}

// withoutAdditions drops what mail programs add to the sender's lines, such as "Sent from my phone".
func (r *reader) withoutAdditions(lines []string) (kept []string) {
	const wrappedAfter = 55
	added, wraps := false, false
	for i, s := range lines {
		if len(s) <= longestPhrase {
			s = strings.TrimRight(decoration().ReplaceAllString(s, ""), " \t")
		}
		if isBlank(s) && !isBlank(lines[i]) {
			added = true
			continue
		}
		words := phrase(linkTarget().ReplaceAllString(phrase(s), ""))
		alone := i > 0 && i == len(lines)-1 && isBlank(lines[i-1])
		added = !r.IsVital(s) && (wraps || phoneSignature().MatchString(words) || alone && namesDevice().MatchString(words) ||
			words == "" && !isBlank(s) && (added || !strings.HasPrefix(s, "<http")))
		if !added {
			kept = append(kept, s)
		}
		wraps = added && (strings.HasSuffix(s, ":") || len(s) >= wrappedAfter && !strings.ContainsAny(s[len(s)-1:], ".>"))
	}
	return kept
}

// signatureStart returns the first line of a signature, or len(lines) for none.
func (r *reader) signatureStart(lines []string) int {
	if i := slices.IndexFunc(lines, func(s string) bool { return signatureMark().MatchString(phrase(s)) }); i >= 0 {
		lines = lines[:i]
	}
	// Without that mark it is a guess, which must leave the first line and the vital ones.
	first, belowVital := 1, false
	for i, s := range lines {
		if r.IsVital(s) {
			first, belowVital = i+1, true
		}
	}
	paragraph := 0
	for i, s := range lines {
		switch s = phrase(s); {
		case s == "":
			paragraph = i + 1
		case i < first:
		case r.isSendersName(s), ruledLine().MatchString(s) && !slices.ContainsFunc(lines[:i], isHeading):
			return i
		case closing().MatchString(s) && isName(lines[i+1:], belowVital):
			return i + 1
		case belowVital && i == paragraph && isCard(paragraphAt(lines, i)):
			return i
		case contactDetail().MatchString(s), hasPhoneNumber(s), strings.EqualFold(strings.Trim(s, "<>"), r.Sender.Address):
			if paragraph >= first {
				return paragraph
			}
			return i
		}
	}
	return len(lines)
}

// isHeading recognises a line after which a rule underlines, and ends nothing.
func isHeading(s string) bool { return endsSentence(phrase(s)) }

// isSendersName recognises "Birch", "Regards, B. Grove" and "Dr Birch Grove | Example Ltd".
func (r *reader) isSendersName(s string) bool {
	mailbox, _, _ := strings.Cut(r.Sender.Address, "@")
	name := text.Words(r.Sender.Name + " " + mailbox)
	if s = leadingClosing().ReplaceAllString(s, ""); len(s) > 1 && s == initials(r.Sender.Name) {
		return true
	}
	part, rest := s, ""
	if at := nameSeparator().FindStringIndex(s); at != nil {
		part, rest = s[:at[0]], s[at[1]:]
	}
	matched := 0
	for _, word := range text.Words(part) {
		switch {
		case len(word) > 1 && slices.Contains(name, word):
			matched++
		case len(word) > 1 && !slices.Contains(honorifics, word):
			return false
		}
	}
	return matched > 1 || matched == 1 && rest == ""
}

var honorifics = []string{"dr", "prof", "mr", "mrs", "ms", "ing", "dipl", "phd"}

func initials(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return r
		}
		return -1
	}, name)
}

// isName reports whether the first line that is not blank looks like anybody's full name. Under a
// move a first name will do, if more follows it. Elsewhere that could be a command.
func isName(lines []string, belowVital bool) bool {
	lines = trimBlank(lines)
	return len(lines) > 0 && fullName().MatchString(phrase(lines[0])) || belowVital && len(lines) > 2 && isTitle(lines[0])
}

// isCard recognises the lines of a business card: names and titles, and no sentence.
func isCard(paragraph []string) bool {
	fields := strings.FieldsFunc(strings.Join(paragraph, "\n"), func(r rune) bool { return strings.ContainsRune("\n|•·", r) })
	if len(fields) < 2 {
		return false
	}
	// A number may be a command's, unless a third line makes it an address.
	isAddress := len(fields) > 2 && isTitle(fields[2])
	return !slices.ContainsFunc(fields[:2], func(s string) bool {
		return !isTitle(s) || len(strings.Fields(s)) < 2 || strings.Contains(s, ":") || !isAddress && strings.ContainsAny(s, "0123456789")
	})
}

// isTitle reports whether all the longer words of a line begin with a capital, as in "Head of Timber".
func isTitle(s string) bool {
	capitals, others := countWords(phrase(s))
	return capitals > 0 && others == 0 && !strings.ContainsAny(s, "!?[];")
}

func countWords(s string) (capitals, others int) {
	const longestParticle = 3 // of, and, für
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsUpper(first) {
			capitals++
		} else if utf8.RuneCountInString(word) > longestParticle {
			others++
		}
	}
	return capitals, others
}

// hasPhoneNumber finds one with no label, unless it is part of a sentence.
func hasPhoneNumber(s string) bool {
	const fewestDigits = 9
	_, others := countWords(s)
	number := phoneNumber().FindString(s)
	return len(squeeze(number)) >= fewestDigits && !dates().MatchString(number) && others < 2 && !spoken().MatchString(s)
}

func paragraphAt(lines []string, start int) []string {
	if n := slices.IndexFunc(lines[start:], isBlank); n >= 0 {
		return lines[start : start+n]
	}
	return lines[start:]
}
