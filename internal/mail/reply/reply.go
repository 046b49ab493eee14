// Package reply finds the words that the sender of a message wrote.
//
// We know the letters that a reply can quote, so they are subtracted from it: a word is ours if it
// stands between the same neighbours as in one of them (echo.go). What a mail program puts above a
// quotation is found by its place (introduction.go), and what is left is cleared of signatures and
// of gateways' notices.
//
// In doubt a line counts as quoted. That costs the sender a second message, while the opposite
// mistake could resign their game.
package reply

import (
	"slices"
	"strings"
)

// Context is what is known of a message apart from its body. Any of it may be missing.
type Context struct {
	Sender  Person
	Us      Person   // whom the message is to
	Letters []Letter // of ours, which it may quote
	Direct  bool     // it answers one of Letters, and not the sender's own earlier reply

	// IsVital recognises a line that only the sender or we could have written, such as a move.
	// It is never taken for part of a signature or a notice.
	IsVital func(line string) bool
}

// Person is a name and an address.
type Person struct{ Name, Address string }

// Letter is a message that we sent.
type Letter struct {
	Reference string // a word that no other letter has
	Subject   string
	Texts     []string // its body, in each form that it was sent in
}

// Words returns what the sender wrote. Each body is a form of the same message, as text, the
// soundest first. A later one is used if it alone has words, or a vital line.
func Words(c Context, bodies ...string) string {
	r := newReader(c)
	var best, misplaced []string
	for _, body := range bodies {
		lines := r.sent.subtract(r.unglue(prepare(body)))
		r.markQuotations(lines)
		words := r.read(lines)
		if r.hasVital(words) {
			return strings.Join(words, "\n")
		}
		if len(best) == 0 {
			best = words
		}
		if len(words) == 0 && len(misplaced) == 0 {
			misplaced = r.misplaced(lines)
		}
	}
	if len(misplaced) > 0 {
		best = misplaced
	}
	return strings.Join(best, "\n")
}

type reader struct {
	Context
	sent *index
}

func newReader(c Context) *reader {
	if c.IsVital == nil {
		c.IsVital = func(string) bool { return false }
	}
	return &reader{Context: c, sent: newIndex(c.Letters)}
}

// unglue parts an opening move from the next line, which some phones run into it.
func (r *reader) unglue(body string) string {
	if m := gluedMove().FindStringSubmatch(body); m != nil && r.IsVital(m[1]) {
		return m[1] + "\n" + body[len(m[1]):]
	}
	return body
}

func (r *reader) read(lines []line) (words []string) {
	for _, p := range r.passages(lines) {
		own := r.withoutSignature(r.withoutNotices(p.lines))
		if len(own) == 0 || len(words) > 0 && p.mayBeFooter && !r.hasVital(own) && !r.isAfterthought(own) {
			continue
		}
		if len(words) > 0 {
			words = append(words, "")
		}
		words = append(words, own...)
	}
	return words
}

// isAfterthought tells a few words under a quotation from the footer that a gateway puts there.
func (r *reader) isAfterthought(lines []string) bool {
	const longest = 80
	words := prose(lines)
	return len(words) <= longest && !webAddress().MatchString(words) && !noticeTopic().MatchString(words) &&
		!r.isSendersName(phrase(lines[0])) && !isCard(lines)
}

// misplaced finds a vital line that was typed inside the quotation or under the signature, in a
// reply that has no other words. No letter of ours has it, so it can only be the sender's.
func (r *reader) misplaced(lines []line) []string {
	if !r.Direct {
		return nil
	}
	var found []string
	for _, l := range lines {
		if words := withoutMargin(l.text); !l.echo && !l.forwarded && r.IsVital(words) && !r.sent.has(words) {
			found = append(found, words)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found
}

func (r *reader) hasVital(lines []string) bool { return slices.ContainsFunc(lines, r.IsVital) }

// Forwarded returns the mail that a body forwards. If the subject says that there is some, any
// quotation is taken for it.
func Forwarded(body string, subjectSaysSo bool) string {
	lines := splitLines(prepare(body))
	newReader(Context{}).markQuotations(lines)
	start := slices.IndexFunc(lines, func(l line) bool { return l.forwarded })
	if start >= 0 {
		start++ // past the line that says so
	} else if start = slices.IndexFunc(lines, line.isQuoted); start < 0 || !subjectSaysSo {
		return ""
	}
	var b strings.Builder
	for _, l := range lines[start:] {
		if rest, ok := strings.CutPrefix(l.text, ">"); ok {
			l.text = strings.TrimPrefix(rest, " ")
		}
		b.WriteString(l.text + "\n")
	}
	return b.String()
}
