package desk

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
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

// How many bytes of a message are stored, for the director to look back at.
const (
	keptOfHandled = 256 << 10 // a player's
	keptOfOthers  = 8 << 10
)

// arrival is a message as far as it could be read.
type arrival struct {
	mail.Delivery
	*mail.Message       // nil if not even its header can be read; only that if unreadable is set
	unreadable    error // why its body cannot be
}

var errSetAside = errors.New("the desk failed while reading it, so it has been set aside")

func readDelivery(d mail.Delivery) (a arrival) {
	a.Delivery = d
	if d.SetAside {
		a.unreadable = errSetAside
	} else {
		a.Message, a.unreadable = mail.Parse(d.Raw)
	}
	if a.unreadable != nil {
		a.Message, _ = mail.Parse(mail.HeaderOf(d.Raw))
	}
	return a
}

// Receive stores a message, its effect, its answers and its folder's cursor in one transaction.
// Only a failure of the database is an error.
func (k *Desk) Receive(ctx context.Context, delivery mail.Delivery) (r Receipt, err error) {
	delivery.ReceivedAt = cmp.Or(delivery.ReceivedAt, k.club.Now()).UTC().Truncate(time.Second)
	a := readDelivery(delivery)
	stored := post.Message{ReceivedAt: a.ReceivedAt, Raw: a.Raw}
	if a.Message != nil {
		stored.Fingerprint, stored.Sender = a.Fingerprint, a.From.Address
	}
	if a.unreadable != nil {
		stored.Fingerprint = fmt.Sprintf("%x", sha256.Sum256(a.Raw))
	}
	err = k.inBatch(ctx, func(b *batch) error {
		if a.Folder != "" {
			if err := b.office.SetCursor(a.Folder, a.Cursor); err != nil {
				return err
			}
		}
		seen, err := b.office.HasMessage(stored)
		if err != nil || seen {
			r = Receipt{Status: Duplicate, Summary: "it has been received before"}
			return err
		}
		if r, stored.Letter, err = b.open(a); err != nil {
			return err
		}
		kept := keptOfOthers
		if stored.Letter != 0 {
			kept = keptOfHandled
		}
		stored.Summary, stored.Raw = r.String(), a.Raw[:min(len(a.Raw), kept)]
		return b.office.AddMessage(stored)
	})
	r.From = stored.Sender
	return r, err
}

// open acts on a message that is new. It returns the letter whose token proved it, or 0.
func (b *batch) open(a arrival) (r Receipt, provenBy int, err error) {
	if a.SetAside {
		err = b.alert("", "A message was set aside", letter.Paragraph("The desk failed while reading the message that reached "+a.Folder+" on "+
			text.Date(a.ReceivedAt, "")+". It has gone on without it. The message is still in the mailbox: see whether it needs anything."))
	}
	if err != nil || a.Message == nil {
		return Receipt{Status: Unreadable, Summary: a.unreadable.Error()}, 0, err
	}
	if a.Kind == mail.Bounce {
		r, err = b.bounce(a.Message, a.Raw, a.ReceivedAt)
		return r, 0, err
	}
	in, err := b.admit(a.Message, a.ReceivedAt)
	if err != nil {
		return r, 0, err
	}
	if why, err := in.whyUnanswered(a.Junk); why != "" || err != nil {
		if a.unreadable != nil {
			return Receipt{Status: Unreadable, Summary: a.unreadable.Error()}, 0, err
		}
		return Receipt{Status: Ignored, Summary: why}, 0, err
	}
	if in.proven {
		provenBy = in.letter.ID
	}
	r, err = in.respond(a)
	return r, provenBy, err
}

// respond serves a message or, if it cannot be read, tells its sender the cause.
func (in *incoming) respond(a arrival) (r Receipt, err error) {
	if err := in.learnRoute(); err != nil {
		return r, err
	}
	const remedy = ". Send it again as ordinary text"
	switch {
	case a.Oversize:
		in.refuse(0, fmt.Sprintf("your message is larger than the limit of %d MiB, so it was not read", mail.MaxSize>>20))
		r = Receipt{Status: Handled, Summary: "too large to read"}
	case a.unreadable != nil:
		in.refuse(in.letter.Game, "we could not read your message: "+a.unreadable.Error()+remedy)
		r = Receipt{Status: Unreadable, Summary: a.unreadable.Error()}
	case a.Obstacle != "" && len(in.commands) == 0:
		in.refuse(in.letter.Game, "we could not read your message: "+a.Obstacle+remedy)
		r = Receipt{Status: Unreadable, Summary: a.Obstacle}
	default:
		err = in.serve()
		r = Receipt{Status: Handled, Summary: strings.Join(in.done, "; ")}
	}
	in.explainAddress()
	return r, err
}
