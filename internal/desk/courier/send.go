package courier

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/mail"
)

// CanSend says whether letters have any way out.
func (c *Courier) CanSend() bool { return c.ToDir != "" || c.Account.canSend() }

// send empties the outbox. A letter is marked after it has gone, so a crash may repeat it but
// cannot lose it.
func (c *Courier) send(ctx context.Context) error {
	return c.exclusively(ctx, func(ctx context.Context) error {
		letters, err := c.Desk.Outbox(ctx)
		if err == nil && len(letters) > 0 {
			err = c.sendAll(ctx, letters)
		}
		if err != nil {
			return err
		}
		backlog, err := c.Desk.Backlog(ctx)
		switch {
		case backlog.Fault:
			return problem.New("cannot send %s: %s", text.Count(backlog.Count, "message"), backlog.Reason).
				WithHint("they will go by themselves; 'loatour mail resend --all' has them tried sooner")
		case backlog.Count > 0 && backlog != c.backlog:
			c.report(Waiting, "%s: %s", text.Count(backlog.Count, "message"), backlog.Reason)
		}
		c.backlog = backlog
		return err
	})
}

func (c *Courier) sendAll(ctx context.Context, letters []desk.Letter) error {
	if !c.CanSend() {
		return problem.New("cannot send %s: the club's settings name no SMTP server", text.Count(len(letters), "message")).
			WithHint("add mail.smtp, or write them to files with --to-dir DIR")
	}
	letters, err := c.withoutUnmarked(ctx, letters)
	if err != nil {
		return err
	}
	if c.ToDir != "" {
		return c.carryAll(ctx, letters, c.writeFile)
	}
	sender, err := c.Account.openSender(ctx)
	if err != nil {
		return c.blameAccount(ctx, err)
	}
	defer sender.Close()
	return c.carryAll(ctx, letters, func(ctx context.Context, l desk.Letter) error { return sender.Send(ctx, l.To, l.Raw) })
}

// blameAccount tells the desk of a failure that is no letter's, and returns it.
func (c *Courier) blameAccount(ctx context.Context, failure error) error {
	if ctx.Err() != nil || c.ToDir != "" {
		return failure
	}
	reason, _, _ := strings.Cut(failure.Error(), "\n") // without its hint
	return errors.Join(failure, c.Desk.BlameAccount(ctx, desk.AccountFault{Reason: reason, Refusal: problem.CodeOf(failure) == mail.CodeRefused}))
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
