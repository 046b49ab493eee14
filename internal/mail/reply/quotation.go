package reply

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// markQuotations adds to the margins and echoes what mail programs write around them.
func (r *reader) markQuotations(lines []line) {
	for i := 0; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.isBlank(), l.echo:
		case startsForward(lines, i):
			for j := i; j < len(lines); j++ {
				lines[j].forwarded = true
			}
			i = len(lines)
		case r.announcesQuotation(lines, i):
			r.markIntroduction(lines[:i+1])
			i += r.markUntilOurLetter(lines[i:]) - 1
		}
	}
	start := 0
	for i, l := range lines {
		if l.isQuoted() {
			r.markIntroduction(lines[start:i])
			start = i + 1
		}
	}
}

// markIntroduction marks the last of some lines, if they introduce a quotation.
func (r *reader) markIntroduction(lines []line) {
	for i := len(lines) - r.introductionLength(lines); i < len(lines); i++ {
		lines[i].introduces = true
	}
}

func startsForward(lines []line, i int) bool {
	return (!lines[i].marked || i == 0 || !lines[i-1].marked) && forwardMark().MatchString(phrase(withoutMargin(lines[i].text)))
}

// markUntilOurLetter marks a line that announces a quotation and, unless that has a margin, all
// that follows it: only an echo can show where it ends. It returns how many lines it marked.
func (r *reader) markUntilOurLetter(lines []line) int {
	next := slices.IndexFunc(lines[1:], func(l line) bool { return !l.isBlank() })
	if next >= 0 && lines[1+next].marked {
		lines[0].introduces = true
		return 1
	}
	n := slices.IndexFunc(lines, func(l line) bool { return l.echo })
	hasMargin := n >= 0 && lines[n].marked && r.Direct
	if n < 0 {
		n = len(lines)
	}
	for i := range n {
		lines[i].introduces, lines[i].unmarked = true, !hasMargin
	}
	return n
}

// passage is a run of lines outside the quotations.
type passage struct {
	lines       []string
	mayBeFooter bool // it lies where programs leave words of their own
}

// position is what lies above a line.
type position struct {
	inUnmarked bool // a quotation with no margin has begun, so a line is not the sender's just for having none
	pastEnd    bool // a letter has been quoted to its end
	afterEcho  bool
}

func (p *position) pass(l line) {
	if l.isBlank() {
		return
	}
	p.inUnmarked = p.inUnmarked || l.unmarked || l.echo && !l.marked && !p.afterEcho
	p.pastEnd = l.endsLetter || p.pastEnd && !l.unmarked
	p.afterEcho = l.echo || p.afterEcho && l.marked
}

// passages returns the runs of lines that the sender may have written.
func (r *reader) passages(lines []line) (found []passage) {
	var at position
	for start := 0; start < len(lines); {
		end := start
		for end < len(lines) && !lines[end].isQuoted() {
			end++
		}
		if own := trimBlank(r.ownLines(lines, span{start, end}, at)); len(own) > 0 {
			found = append(found, passage{lines: own, mayBeFooter: at.inUnmarked || at.pastEnd})
		}
		for end < len(lines) && lines[end].isQuoted() {
			end++
		}
		for ; start < end; start++ {
			at.pass(lines[start])
		}
	}
	return found
}

// ownLines sifts a run of lines that are not known to be quoted. A word of ours may be among
// them if its neighbours were changed too, as by a gateway that rewrites links.
func (r *reader) ownLines(lines []line, run span, at position) (own []string) {
	if at.inUnmarked && !r.Direct {
		return nil // it may be the sender's own earlier reply, quoted
	}
	const near = 4 // lines
	inserted := r.sent.readsOn(joined(lines[max(0, run.from-near):run.from]), joined(lines[run.to:min(len(lines), run.to+near)]))
	for i := run.from; i < run.to; i++ {
		switch s := lines[i].text; {
		case inserted || at.pastEnd || isBlank(s):
		case at.inUnmarked && r.sent.has(s):
			continue
		case isWrappedTail(lines, i) && (!r.IsVital(s) || r.sent.has(s)):
			continue
		}
		own = append(own, lines[i].text)
	}
	return own
}

// isWrappedTail recognises the end of a long quoted line, broken off without a margin of its own.
func isWrappedTail(lines []line, i int) bool {
	const wrapWidth = 72 // programs wrap here or beyond
	if i == 0 || i+1 == len(lines) || !lines[i-1].marked || !lines[i+1].marked {
		return false
	}
	word, _, _ := strings.Cut(strings.TrimSpace(lines[i].text), " ")
	return utf8.RuneCountInString(lines[i-1].text+" "+word) > wrapWidth
}
