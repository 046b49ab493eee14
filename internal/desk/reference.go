package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
)

// A letter has its token in its Message-ID and its last line. Some providers replace the one, and
// some people do not quote the other, so it is also the last of the letter's References, with this
// mark. A reply copies those, and adds the letter's new Message-ID.
const spareMark = ".ref@"

// reference is a letter of ours that a message refers to.
type reference struct {
	post.Letter
	// direct is false for a letter further up the thread: it proves who writes, but it is not the
	// one that they answer.
	direct bool
}

// parentTokens returns the token of the letter that a message's header says it answers, if any.
func parentTokens(m *mail.Message) []string {
	thread := m.References
	if m.InReplyTo != "" && !slices.Contains(thread, m.InReplyTo) {
		thread = append(slices.Clone(thread), m.InReplyTo)
	}
	if len(thread) == 0 {
		return nil
	}
	parent := thread[len(thread)-1]
	if m.InReplyTo != "" {
		parent = m.InReplyTo
	}
	if at := slices.Index(thread, parent); at > 0 && !tokenPattern().MatchString(parent) && strings.Contains(thread[at-1], spareMark) {
		parent = thread[at-1]
	}
	return tokensIn(parent)
}

// references returns the letters whose tokens a message carries, the likeliest to be the one
// answered first. The sender's letters go to the address given.
func (b *batch) references(m *mail.Message, address string) (refs []reference, err error) {
	thread := slices.Clone(m.References)
	slices.Reverse(thread)
	direct := slices.Concat(parentTokens(m), tokensIn(m.FullText), tokensIn(m.HTMLText), tokensIn(m.Forwarded), tokensIn(m.Subject))
	seen := map[string]bool{}
	for i, token := range slices.Concat(direct, tokensIn(strings.Join(thread, " "))) {
		if seen[token] {
			continue
		}
		seen[token] = true
		l, err := b.office.LetterWith(token)
		if err == nil && l == nil && i == 0 && len(direct) > 0 {
			l, err = b.rewrittenLetter(token, address)
		}
		if err != nil {
			return nil, err
		}
		if l != nil && !l.Pruned { // we could not tell its words from the sender's
			refs = append(refs, reference{*l, i < len(direct)})
		}
	}
	return refs, nil
}

// startsWithMove recognises a line that no signature or gateway would have.
var startsWithMove = text.Pattern(`(?i)^\W{0,8}(?:(?:loa )?move\b.{0,40}?|(?:game )?\d{1,9}\W{1,5})?\b[a-l]\d\d? ?[-‐‑–—−x×:]? ?[a-l]\d\d?\b`)

// ownWords returns what a message's sender wrote, by subtracting the letters that it may quote:
// those that it refers to or, if there are none, the latest to the sender.
func (b *batch) ownWords(m *mail.Message, refs []reference, address string) (string, error) {
	const mostQuoted = 6
	var quoted []post.Letter
	for _, ref := range refs {
		if ref.direct || len(quoted) == 0 {
			quoted = append(quoted, ref.Letter)
		}
	}
	thread := mail.Thread{IsVital: startsWithMove().MatchString, Direct: len(refs) > 0 && (len(parentTokens(m)) > 0 || isUnthreaded(m, refs))}
	if len(quoted) == 0 && m.IsReply {
		var err error
		if quoted, err = b.office.LatestTo(address, mostQuoted); err != nil {
			return "", err
		}
	}
	for _, l := range quoted[:min(len(quoted), mostQuoted)] {
		raw, err := b.office.Raw(l.ID)
		if err != nil {
			return "", err
		}
		if letter, err := mail.Parse(raw); err == nil { // one that could not be composed is empty
			thread.Letters = append(thread.Letters, letter)
		}
	}
	return m.Words(thread), nil
}

// isUnthreaded reports whether nothing in a message's header says that it answers anything but
// the letter that it quotes. A Message-ID that a provider gave our letter says nothing.
func isUnthreaded(m *mail.Message, refs []reference) bool {
	if m.InReplyTo == "" {
		return true
	}
	_, domain, _ := strings.Cut(m.MessageID, "@")
	return !strings.HasSuffix(m.InReplyTo, "@"+domain) && !slices.ContainsFunc(m.References, func(id string) bool { return strings.Contains(id, refs[0].Token) })
}
