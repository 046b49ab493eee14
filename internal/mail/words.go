package mail

import (
	"strings"

	"github.com/loatour/loatour/internal/mail/reply"
)

// Thread is what we know of the mail that a message answers.
type Thread struct {
	Letters []*Message // of ours, which it may quote
	Direct  bool       // it answers one of them, and not the sender's own earlier reply

	// IsVital recognises a line that no signature or gateway would have, such as a move. It may be nil.
	IsVital func(line string) bool
}

// Words returns what the sender wrote: no quotation, forwarded mail, signature or gateway's notice.
func (m *Message) Words(t Thread) string {
	c := reply.Context{Sender: reply.Person(m.From), Us: reply.Person(m.To), Direct: t.Direct && !m.IsForward, IsVital: t.IsVital}
	for _, l := range t.Letters {
		reference, _, _ := strings.Cut(l.MessageID, "@")
		c.Us = reply.Person(l.From)
		c.Letters = append(c.Letters, reply.Letter{Reference: reference, Subject: l.Subject, Texts: []string{l.FullText, l.HTMLText}})
	}
	// HTML comes first: it is what the sender saw, it is not wrapped, and it marks more.
	return reply.Words(c, m.HTMLText, m.FullText)
}
