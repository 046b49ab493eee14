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

func hasWords(s string) bool { return !isBlank(s) && !ruledLine().MatchString(phrase(s)) }

func (r *reader) isProse(s string) bool { return hasWords(s) && !r.IsVital(s) }

// noticeIn returns the lines of a paragraph that are a notice, or the zero span.
func noticeIn(paragraph []string) span {
	const longest = 4000 // bytes
	words := strings.Join(paragraph, " ")
	if !isNotice(words[:min(len(words), longest)]) {
		return span{}
	}
	notice := span{from: -1}
	for i, s := range paragraph {
		s = phrase(s)
		if noticeTopic().MatchString(s) || noticeWord().MatchString(s) || stockNotice().MatchString(s) {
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
	return stockNotice().MatchString(words) || noticeTopic().MatchString(words) && noticeWord().MatchString(words)
}

// runsOn reports whether a sentence was wrapped from one line onto the next.
func runsOn(s, next string) bool {
	const shortestWrapped = 30
	s, next = strings.TrimSpace(s), strings.TrimSpace(next)
	return len(s) >= shortestWrapped && !strings.ContainsAny(s[len(s)-1:], ".!>]*") && strings.ContainsAny(next, " .")
}
