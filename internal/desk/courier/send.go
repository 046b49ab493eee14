package courier

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/mail"
)

// grace is how long a letter that is on its way may take once we are told to stop. Were it cut
// off, it might go twice.
const grace = 5 * time.Second

// CanSend says whether letters have any way out.
func (c *Courier) CanSend() bool { return c.ToDir != "" || c.Account.canSend() }

// send empties the outbox. A letter is marked after it has gone, so a crash may repeat it but
// cannot lose it.
func (c *Courier) send(ctx context.Context) error {
	return c.exclusively(ctx, func(ctx context.Context) error {
		letters, err := c.Desk.Outbox(ctx)
		switch {
		case err != nil || len(letters) == 0:
			return err
		case !c.CanSend():
			return problem.New("cannot send %s: the club's settings name no SMTP server", text.Count(len(letters), "message")).
				WithHint("add mail.smtp, or write them to files with --to-dir DIR")
		case c.ToDir != "":
			return c.sendEach(ctx, letters, c.writeFile)
		}
		sender, err := c.Account.openSender(ctx)
		if err != nil {
			return err
		}
		defer sender.Close()
		return c.sendEach(ctx, letters, func(ctx context.Context, l desk.Letter) error { return sender.Send(ctx, l.To, l.Raw) })
	})
}

func (c *Courier) sendEach(ctx context.Context, letters []desk.Letter, carry func(context.Context, desk.Letter) error) error {
	lenient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })()
	for _, l := range letters {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := c.record(lenient, l, carry(lenient, l)); err != nil {
			return err
		}
	}
	return nil
}

// record tells the desk how a letter fared, unless the failure was not the letter's.
func (c *Courier) record(ctx context.Context, l desk.Letter, failure error) error {
	rejection, rejected := errors.AsType[*mail.Rejection](failure)
	switch {
	case failure == nil:
		c.report(Sent, "to %s: %s", l.To, l.Subject)
		return c.Desk.MarkSent(ctx, l.ID)
	case !rejected:
		return failure
	case rejection.Permanent:
		c.report(Refused, "to %s: %s", l.To, rejection.Reason)
	default:
		c.report(Deferred, "to %s: %s", l.To, rejection.Reason)
	}
	return c.Desk.MarkFailed(ctx, l.ID, rejection.Reason, rejection.Permanent)
}

var unsafeInName = text.Pattern(`[^\w@.+-]`)

// writeFile gives a letter a name that sorts in the order of sending. The file appears whole,
// and only its owner can read the token in it.
func (c *Courier) writeFile(_ context.Context, l desk.Letter) error {
	name := fmt.Sprintf("%06d-%.100s.eml", l.ID, unsafeInName().ReplaceAllString(l.To, "_"))
	partial := filepath.Join(c.ToDir, ".partial")
	err := os.MkdirAll(c.ToDir, 0o700)
	if err == nil {
		err = writeDurably(partial, l.Raw)
	}
	if err == nil {
		err = os.Rename(partial, filepath.Join(c.ToDir, name))
	}
	if err != nil {
		return problem.New("cannot write the outgoing mail: %v", err).WithHint("check the folder given to --to-dir; the mail is kept")
	}
	return nil
}

func writeDurably(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Sync(), f.Close())
}
