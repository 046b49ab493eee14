package desk

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/loatour/loatour/internal/mail"
)

// ownWords returns what a message's sender wrote. Knowing our own letters, we can find the edges
// of a quotation that its marks do not show.
func (b *batch) ownWords(m *mail.Message, refs []reference) (string, error) {
	own := m.Text
	for _, ref := range refs {
		if ref.ID != refs[0].ID && !strings.Contains(own, ref.Token) {
			continue
		}
		raw, err := b.office.Raw(ref.ID)
		if err != nil {
			return "", err
		}
		own = withoutEcho(own, raw, ref.Token)
	}
	if len(refs) > 0 && strings.TrimSpace(own) == "" && !m.IsForward {
		// Only in a direct reply is nothing below our letter a quotation of the sender's older words.
		if token := refs[0].Token; strings.Contains(cmp.Or(m.InReplyTo, token), token) {
			own = m.Below(token)
		}
	}
	return own, nil
}

// withoutEcho removes a letter of ours from a text into which it was copied, with any margin or
// none: all from its first line to its token, or to the end.
func withoutEcho(own string, letter []byte, token string) string {
	const enough = 30 // bytes of the first line, which may have been wrapped anew
	sent, err := mail.Parse(letter)
	if err != nil {
		return own
	}
	first, _, _ := strings.Cut(sent.FullText, "\n")
	opening := strings.ToValidUTF8(first[:min(len(first), enough)], "")
	at := regexp.MustCompile(`(?m)^(?:[ \t]*\pL+>)?[^\pL\pN\n]*` + regexp.QuoteMeta(opening)).FindStringIndex(own)
	if at == nil {
		return own
	}
	_, below, _ := strings.Cut(own[at[0]:], token)
	return own[:at[0]] + below
}
