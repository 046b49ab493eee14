package reply

import (
	"slices"
	"strings"
)

// Gateways put a warning above a message, and a disclaimer or a word about viruses below it. No
// two are worded alike, but they draw on a small vocabulary that talk about a game does not.

// withoutNotices removes them from a passage.
func (r *reader) withoutNotices(lines []string) (kept []string) {
	// Proofpoint puts a preview of the message above its banner.
	if i := slices.IndexFunc(lines, func(s string) bool { return strings.Contains(s, "pfptBannerEnd") }); i >= 0 {
		lines = lines[i+1:]
	}
	lines = lines[r.bannerLength(lines):]
	lastVital := -1
	for i, s := range lines {
		if r.IsVital(s) {
			lastVital = i
		}
	}
	for start := 0; start < len(lines); {
		end := start + 1
		for r.isProse(lines[start]) && end < len(lines) && r.isProse(lines[end]) {
			end++
		}
		notice := span{}
		if r.isProse(lines[start]) {
			notice = noticeIn(lines[start:end])
		}
		kept = append(kept, lines[start:start+notice.from]...)
		if notice.to > 0 && start > lastVital && slices.ContainsFunc(kept, hasWords) {
			return kept // what follows a footer is more of it
		}
		if notice.to > 0 && !slices.ContainsFunc(kept, hasWords) {
			kept = nil
		}
		kept = append(kept, lines[start+notice.to:end]...)
		start = end
	}
	for len(kept) > 0 && (isBlank(kept[0]) || ruledLine().MatchString(phrase(kept[0])) && !signatureMark().MatchString(phrase(kept[0]))) {
		kept = kept[1:]
	}
	return kept
}

// bannerLength counts the lines of a banner above a move. Its place is evidence too, so less of the
// vocabulary is asked for than elsewhere. The move's own paragraph is not looked at.
func (r *reader) bannerLength(lines []string) (length int) {
	lines = lines[:max(0, slices.IndexFunc(lines, r.IsVital))]
	for start := 0; ; {
		n := slices.IndexFunc(lines[start:], isBlank)
		if n < 0 {
			return length
		}
		if n > 0 && !r.isBanner(lines[start:start+n], length > 0) {
			return length
		}
		if start += n + 1; n > 0 {
			length = start
		}
	}
}

func (r *reader) isBanner(paragraph []string, belowAnother bool) bool {
	words := prose(paragraph)
	if badge().MatchString(words) || isNotice(words) {
		return true
	}
	namesSender := r.Sender.Address != "" && len(paragraph) < 3 && strings.Contains(words, r.Sender.Address)
	needed := 3 // words of the vocabulary
	if belowAnother || namesSender || alarm().MatchString(words) {
		needed = 1
	} else if strings.ContainsAny(words, "!?") {
		return false
	}
	return len(noticeWord().FindAllString(words, needed)) == needed && !firstPerson().MatchString(words)
}

// prose joins as much of a paragraph as it takes to judge it.
func prose(paragraph []string) string {
	const longest = 4000 // bytes
	words := strings.TrimSpace(strings.Join(paragraph, " "))
	return words[:min(len(words), longest)]
}

func hasWords(s string) bool {
	return !isBlank(s) && !ruledLine().MatchString(phrase(s)) && !signatureMark().MatchString(phrase(s))
}

func (r *reader) isProse(s string) bool { return hasWords(s) && !r.IsVital(s) }

// noticeIn returns the lines of a paragraph that are a notice, or the zero span.
func noticeIn(paragraph []string) span {
	if !isNotice(prose(paragraph)) && !isNotice(prose(paragraph[1:])) { // the first line may be the sender's
		return span{}
	}
	notice := span{from: -1}
	for i, s := range paragraph {
		s = phrase(s)
		if (noticeTopic().MatchString(s) || noticeWord().MatchString(s) || stockNotice().MatchString(s)) && !firstPerson().MatchString(s) {
			if notice.to = i + 1; notice.from < 0 {
				notice.from = i
			}
		}
	}
	if notice.from < 0 {
		return span{0, len(paragraph)}
	}
	for notice.to < len(paragraph) && runsOn(paragraph[notice.to-1], paragraph[notice.to]) {
		notice.to++
	}
	return notice
}

// isNotice asks for one of the topics of such notices, and talk of mail beside it.
func isNotice(words string) bool {
	return stockNotice().MatchString(words) || noticeTopic().MatchString(words) && noticeWord().MatchString(words) && !firstPerson().MatchString(words)
}

// runsOn reports whether a sentence was wrapped from one line onto the next.
func runsOn(s, next string) bool {
	const shortestWrapped = 30
	s, next = strings.TrimSpace(s), strings.TrimSpace(next)
	return len(s) >= shortestWrapped && !strings.ContainsAny(s[len(s)-1:], ".!>]*") && strings.ContainsAny(next, " .")
}
