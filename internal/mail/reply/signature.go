package reply

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// withoutSignature cuts a passage where the sender signs off, and keeps any postscript.
func (r *reader) withoutSignature(lines []string) []string {
	lines = trimBlank(r.withoutAdditions(lines))
	start := r.signatureStart(lines)
	own, signature := trimBlank(lines[:start]), lines[start:]
	if last := len(own) - 1; len(signature) > 0 && last > 0 && closing().MatchString(phrase(own[last])) {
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

// withoutAdditions drops what mail programs add to the sender's lines, such as "Sent from my phone".
func (r *reader) withoutAdditions(lines []string) (kept []string) {
	const wrappedAfter = 55
	wraps := false
	for i, s := range lines {
		if len(s) <= longestPhrase {
			s = strings.TrimRight(decoration().ReplaceAllString(s, ""), " \t")
		}
		words := phrase(linkTarget().ReplaceAllString(phrase(s), ""))
		alone := i > 0 && i == len(lines)-1 && isBlank(lines[i-1])
		added := !r.IsVital(s) && (wraps || phoneSignature().MatchString(words) || alone && namesDevice().MatchString(words) ||
			words == "" && !isBlank(s) && !strings.HasPrefix(s, "<http"))
		if !added {
			kept = append(kept, s)
		}
		wraps = added && len(s) >= wrappedAfter && !strings.ContainsAny(s[len(s)-1:], ".>")
	}
	return kept
}

// signatureStart returns the first line of a signature, or len(lines) for none.
func (r *reader) signatureStart(lines []string) int {
	if i := slices.IndexFunc(lines, func(s string) bool { return signatureMark().MatchString(phrase(s)) }); i >= 0 {
		lines = lines[:i]
	}
	// Without that mark it is a guess, which must leave the first line and the vital ones.
	first := 1
	for i, s := range lines {
		if r.IsVital(s) {
			first = i + 1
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
		case closing().MatchString(s) && isName(lines[i+1:]):
			return i + 1
		case contactDetail().MatchString(s), strings.EqualFold(strings.Trim(s, "<>"), r.Sender.Address):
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
	s = leadingClosing().ReplaceAllString(s, "")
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

// isName reports whether the first line that is not blank looks like anybody's full name.
func isName(lines []string) bool {
	lines = trimBlank(lines)
	return len(lines) > 0 && fullName().MatchString(phrase(lines[0]))
}

func paragraphAt(lines []string, start int) []string {
	if n := slices.IndexFunc(lines[start:], isBlank); n >= 0 {
		return lines[start : start+n]
	}
	return lines[start:]
}
