package reply

import (
	"slices"
	"strings"
)

// A mail program introduces a quotation with a sentence, "On Monday, Alder wrote:", or with a copy
// of its header. The wording has no end of forms, but it is made of a date and of what our own
// header said.

const longestIntroduction = 12 // lines

// announcesQuotation reports whether a line is so plainly the start or the end of an introduction
// that a quotation must follow, even one that we cannot recognise.
func (r *reader) announcesQuotation(lines []line, i int) bool {
	s := phrase(lines[i].text)
	switch {
	case originalMark().MatchString(s):
		return true
	case lines[i].marked:
		return false
	case r.startsHeader(lines[i:]):
		return true
	case !endsSentence(s):
		return false
	}
	sentence := joined(lines[i+1-r.introductionLength(lines[:i+1]) : i+1])
	return attributionVerb().MatchString(sentence) && dateOrAddress().MatchString(sentence) ||
		timeOfDay().MatchString(sentence) && strings.Contains(sentence, "@")
}

func endsSentence(s string) bool {
	return strings.HasSuffix(s, ":") || strings.HasSuffix(s, "：") || strings.HasSuffix(s, "wrote")
}

// startsHeader recognises "From: ..." followed closely by lines such as "Sent:" and "To:".
func (r *reader) startsHeader(lines []line) bool {
	first := phrase(lines[0].text)
	named := fromLabel().MatchString(first) || headerLabel().MatchString(first)
	fromUs := r.hasOurAddress(first) && (anyLabel().MatchString(first) || r.isFromOurHeader(first))
	if !named && !fromUs && (!strings.Contains(first, "@") || !anyLabel().MatchString(first)) {
		return false
	}
	var from, others, labelled int
	timed := false
	for _, l := range lines[:min(len(lines), 6)] {
		s := phrase(l.text)
		if l.marked || l.echo || endsSentence(s) && attributionVerb().MatchString(s) {
			break
		}
		timed = timed || timeOfDay().MatchString(s)
		if fromLabel().MatchString(s) {
			from++
		} else if headerLabel().MatchString(s) {
			others++
		}
		if anyLabel().MatchString(s) {
			labelled++
		}
	}
	if fromUs {
		return timed || labelled > 1
	}
	if named {
		return from > 0 && (others > 1 || others > 0 && strings.Contains(first, "@"))
	}
	return timed && len(lines) > 3 && !slices.ContainsFunc(lines[:4], func(l line) bool { return !anyLabel().MatchString(phrase(l.text)) })
}

// introductionLength counts the last of the lines above a quotation that introduce it.
func (r *reader) introductionLength(lines []line) (length int) {
	adjoins := false // whether the line below is part of it
	taken := ""
	for n := 1; n <= min(len(lines), longestIntroduction); n++ {
		l := lines[len(lines)-n]
		switch s := phrase(l.text); {
		case s == "":
			adjoins = false
			continue
		case l.isQuoted(), r.IsVital(s):
			return length
		case isRule(s), r.isHeaderField(s), r.isAttribution(s) && (length == 0 || adjoins && (!isStamp(taken) || r.hasOurAddress(s))):
		case adjoins && !isStamp(taken) && (isOpening(s) || r.hasOurName(s) && fullDate().MatchString(s)):
		case adjoins && (opensAddress().MatchString(s) || r.isOurName(s)):
		case length == 0 && isStamp(s) && n < len(lines) && r.isOurName(lines[len(lines)-n-1].text):
		case r.isFromOurHeader(s) && (length == 0 || adjoins), length == 0 && !adjoins && endsSentence(s):
			adjoins = true
			continue // a wrapped name, subject or last word, if the introduction goes on above it
		default:
			return length
		}
		length, adjoins, taken = n, true, phrase(l.text)+" "+taken
	}
	return length
}

// isAttribution recognises the part of "On Monday, Alder wrote:" that says who did.
func (r *reader) isAttribution(s string) bool {
	wrote, stamped := attributionVerb().MatchString(s), dateOrAddress().MatchString(s)
	if endsSentence(s) {
		return wrote || stamped || r.hasOurName(s) || squeeze(s) == ""
	}
	if r.hasOurAddress(s) {
		return wrote || timeOfDay().MatchString(s) || strings.ContainsAny(s, "<>") || r.isFromOurHeader(s)
	}
	startsWithDate := attributionOpening().MatchString(s) || '0' <= s[0] && s[0] <= '9'
	return timeOfDay().MatchString(s) && (wrote || r.hasOurName(s)) || startsWithDate && isStamp(s)
}

// isOpening recognises the part that says when.
func isOpening(s string) bool {
	return isStamp(s) || attributionOpening().MatchString(s) && dateOrAddress().MatchString(s)
}

func isStamp(s string) bool { return fullDate().MatchString(s) && timeOfDay().MatchString(s) }

func isRule(s string) bool { return ruledLine().MatchString(s) || originalMark().MatchString(s) }

// isHeaderField recognises a line of a copied header by its label, or by what follows the label.
func (r *reader) isHeaderField(s string) bool {
	label := anyLabel().FindString(s)
	if label == "" {
		return false
	}
	value := s[len(label):]
	if isBlank(value) {
		return fromLabel().MatchString(s) || headerLabel().MatchString(s)
	}
	return r.hasOurAddress(value) || r.hasOurSubject(value) || headerLabel().MatchString(s) && timeOfDay().MatchString(value)
}

func (r *reader) hasOurAddress(s string) bool {
	return r.Us.Address != "" && strings.Contains(strings.ToLower(s), strings.ToLower(r.Us.Address))
}

func (r *reader) hasOurName(s string) bool {
	return squeeze(r.Us.Name) != "" && strings.Contains(squeeze(s), squeeze(r.Us.Name))
}

func (r *reader) isOurName(s string) bool { return r.hasOurName(s) && squeeze(s) == squeeze(r.Us.Name) }

func (r *reader) hasOurSubject(s string) bool {
	return slices.ContainsFunc(r.Letters, func(l Letter) bool { return l.Subject != "" && strings.Contains(squeeze(s), squeeze(l.Subject)) })
}

// isFromOurHeader reports whether a line holds nothing but a piece of our name, address or subject.
func (r *reader) isFromOurHeader(s string) bool {
	s = squeeze(linkTarget().ReplaceAllString(s, ""))
	return strings.Contains(squeeze(r.Us.Name+r.Us.Address+r.Us.Address), s) ||
		slices.ContainsFunc(r.Letters, func(l Letter) bool { return strings.Contains(squeeze(l.Subject), s) })
}
