package desk

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
)

// Receipt says what became of a message. It holds none of the sender's words.
type Receipt struct {
	From    string // as the From line has it; empty if that cannot be read
	Status  Status
	Summary string
}

// Status says whether a message was acted on.
type Status string

// The statuses.
const (
	Handled    Status = "handled"
	Ignored    Status = "ignored"
	Duplicate  Status = "duplicate"
	Unreadable Status = "unreadable"
)

func (r Receipt) String() string {
	line := r.Summary
	if r.Status != Handled {
		line = string(r.Status) + ": " + line
	}
	if r.From != "" {
		line = r.From + ": " + line
	}
	return text.Line(line)
}

// Receive stores a message, its effect, its answers and its folder's cursor in one transaction.
// Only a failure of the database is an error.
func (k *Desk) Receive(ctx context.Context, delivery mail.Delivery) (r Receipt, err error) {
	m, unreadable := mail.Parse(delivery.Raw)
	stored := post.Message{ReceivedAt: cmp.Or(delivery.ReceivedAt, k.club.Now()).UTC().Truncate(time.Second), Raw: delivery.Raw}
	if unreadable == nil {
		stored.Fingerprint, stored.Sender = m.Fingerprint, m.From.Address
	} else {
		stored.Fingerprint = fmt.Sprintf("%x", sha256.Sum256(delivery.Raw))
	}
	err = k.inBatch(ctx, func(b *batch) error {
		if delivery.Folder != "" {
			if err := b.office.SetCursor(delivery.Folder, delivery.Cursor); err != nil {
				return err
			}
		}
		seen, err := b.office.HasMessage(stored.Fingerprint)
		switch {
		case err != nil || seen:
			r = Receipt{Status: Duplicate, Summary: "it has been received before"}
			return err
		case unreadable != nil:
			r = Receipt{Status: Unreadable, Summary: unreadable.Error()}
		default:
			if r, err = b.open(m, &stored, delivery.Oversize); err != nil {
				return err
			}
		}
		stored.Summary = r.String()
		return b.office.AddMessage(stored)
	})
	r.From = stored.Sender
	return r, err
}

// open acts on a message that is new, and notes in stored whose token proved it.
func (b *batch) open(m *mail.Message, stored *post.Message, oversize bool) (Receipt, error) {
	switch {
	case m.Kind == mail.Bounce:
		return b.bounce(m, stored)
	case m.Kind != mail.Personal:
		return Receipt{Status: Ignored, Summary: string(m.Kind) + " mail gets no answer"}, nil
	case strings.EqualFold(m.From.Address, b.Address):
		return Receipt{Status: Ignored, Summary: "it comes from the desk's own address"}, nil
	}
	in, err := b.admit(m, stored.ReceivedAt)
	if err != nil {
		return Receipt{}, err
	}
	if in.proven {
		stored.Letter = in.letter.ID
	}
	if oversize {
		in.refuse(0, fmt.Sprintf("your message is larger than the limit of %d MiB, so it was not read", mail.MaxSize>>20))
		in.done = []string{"too large to read"}
	} else {
		err = in.serve()
	}
	return Receipt{Status: Handled, Summary: strings.Join(in.done, "; ")}, err
}

// bounce believes a report of failure only if it carries the token of the letter that failed.
func (b *batch) bounce(m *mail.Message, stored *post.Message) (Receipt, error) {
	if !m.Bounce.Permanent {
		return Receipt{Status: Ignored, Summary: "a server is still trying to deliver a letter"}, nil
	}
	tokens := tokensIn(m.Bounce.MessageID)
	if len(tokens) == 0 { // the provider replaced the Message-ID
		tokens = tokensIn(m.FullText + " " + m.Forwarded + " " + string(stored.Raw))
	}
	var failed *post.Letter
	for _, token := range tokens {
		l, err := b.office.LetterWith(token)
		if err != nil {
			return Receipt{}, err
		}
		if l != nil && (failed == nil || l.ID > failed.ID) { // the older ones are its References
			failed = l
		}
	}
	if failed == nil {
		return Receipt{Status: Ignored, Summary: "a bounce of no letter of ours"}, nil
	}
	return Receipt{Status: Handled, Summary: "a letter to " + failed.Address + " bounced"}, b.giveUp(failed, stored.ReceivedAt, m.Bounce.Reason)
}
