// Package courier carries mail between the desk and the club's servers, and keeps the site fresh.
//
// A pass has three steps: collect, send and publish. Each may fail without holding up the
// others, and may be cut short at any moment and run again.
package courier

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/publish"
)

// Courier serves one club's desk. Any number may do so at once: they take turns.
type Courier struct {
	Desk      *desk.Desk
	Club      *club.Club
	Database  string // the database's path: the courier keeps some small files beside it
	Account   Account
	ToDir     string // if set, letters are written here in place of being sent
	Config    intake.ClubConfig
	Publisher *publish.Publisher
	SiteDir   string // empty if there is no site to keep
	Now       func() time.Time
	Report    func(Event)
	Busy      func() bool // reports whether live games need the machine; may be nil

	mailbox   *mail.Mailbox // nil while disconnected
	published publication
	backlog   desk.Backlog // as last reported
}

// Event is something that the courier did, or failed to do.
type Event struct {
	Kind   Kind
	Detail string
}

// Kind is the kind of an Event.
type Kind string

// The kinds of event.
const (
	Connected Kind = "connected"
	Received  Kind = "received"
	Sent      Kind = "sent"
	Deferred  Kind = "deferred" // the server refused a letter for now
	Refused   Kind = "refused"  // the server refused a letter for good
	Waiting   Kind = "waiting"  // letters are held back by the daily limit
	Published Kind = "published"
	Uploaded  Kind = "uploaded"
	Failed    Kind = "failed" // only from Run: Sync returns its errors
)

func (c *Courier) report(kind Kind, format string, args ...any) {
	c.Report(Event{kind, fmt.Sprintf(format, args...)})
}

// Sync makes one pass.
func (c *Courier) Sync(ctx context.Context) error {
	defer c.disconnect()
	var failures []error
	for _, step := range []func(context.Context) error{c.collect, c.send, c.publish} {
		failures = append(failures, step(ctx))
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return errors.Join(failures...)
}

// exclusively keeps other couriers waiting while it does some work. The system releases the
// lock of a process that is killed.
func (c *Courier) exclusively(ctx context.Context, work func(context.Context) error) error {
	const patience = 5 * time.Minute
	lock := flock.New(c.beside("-mail.lock"))
	defer lock.Close()
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if _, err := lock.TryLockContext(limited, 50*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return problem.New("another loatour has been busy with the mail for %v", patience).
			WithHint("let it finish, or stop it")
	} else if err != nil {
		return err
	}
	return work(ctx)
}

// beside names a file next to the database, however the database was named.
func (c *Courier) beside(suffix string) string {
	path, err := filepath.EvalSymlinks(c.Database)
	if err != nil {
		path = c.Database
	}
	return path + suffix
}
