package courier

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
)

// Finding is the state of one part of a set-up.
type Finding struct {
	Part   string
	Absent bool // the part is optional, and not set up
	Detail string
	Fault  error
}

// Check tries every part of the account, without reading or sending a message.
func (a Account) Check(ctx context.Context) []Finding {
	return []Finding{{Part: "address", Detail: a.Address}, a.checkDirector(), a.checkFetching(ctx), a.checkSending(ctx)}
}

func (a Account) checkDirector() Finding {
	if a.Director == "" {
		return Finding{Part: "director", Absent: true, Detail: "disputes show only in 'loatour status'"}
	}
	return Finding{Part: "director", Detail: a.Director}
}

func (a Account) checkFetching(ctx context.Context) Finding {
	f := Finding{Part: "imap"}
	if f.Absent = !a.canFetch(); f.Absent {
		f.Detail = "mail comes in only through 'loatour mail receive'"
		return f
	}
	mailbox, err := a.openMailbox(ctx)
	if f.Fault = err; err != nil {
		return f
	}
	defer mailbox.Close()
	folders, err := mailbox.Probe(ctx)
	if f.Fault = err; err != nil {
		return f
	}
	f.Detail = fmt.Sprintf("%s lets %s read %s", a.server(a.IMAP.Server), a.IMAP.User, text.List(folders, "and"))
	if len(folders) == 1 {
		f.Detail += "; if there is a junk folder, name it in mail.imap.junk"
	}
	return f
}

func (a Account) checkSending(ctx context.Context) Finding {
	f := Finding{Part: "smtp"}
	if f.Absent = !a.canSend(); f.Absent {
		f.Detail = "mail goes out only through 'loatour mail sync --to-dir DIR'"
		return f
	}
	sender, err := a.openSender(ctx)
	if f.Fault = err; err != nil {
		return f
	}
	defer sender.Close()
	server, to := a.server(a.SMTP), cmp.Or(a.Director, a.Address)
	f.Fault = sender.Probe(ctx, to)
	if rejection, ok := errors.AsType[*mail.Rejection](f.Fault); ok {
		f.Fault = problem.New("SMTP server %s: it refuses mail from %s to %s: %s", server, a.Address, to, rejection.Reason).
			WithHint("check both addresses, and that the server has a login from us")
	} else if f.Fault == nil {
		f.Detail = fmt.Sprintf("%s takes mail from %s to %s", server, a.Address, to)
	}
	return f
}
