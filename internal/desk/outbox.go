package desk

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
)

// A letter that a server puts off is tried again at growing intervals, for five days.
const (
	firstRetry   = time.Minute
	longestRetry = time.Hour
	mostAttempts = 125
	// promptRetries is how often a letter is tried at the very next pass, if no server has asked it to wait.
	promptRetries = 8
)

// Letter is a message that waits to be sent.
type Letter struct {
	ID        int64
	To        string
	Subject   string
	MessageID string
	Attempts  int // that have failed
	Kind      post.Kind
	Raw       []byte // may lack a secret, which Finish adds
}

// Outbox returns the letters to send now, oldest first: all that are due, or as many of the most
// urgent as the daily limit allows.
func (k *Desk) Outbox(ctx context.Context) (letters []Letter, err error) {
	err = k.club.ReadPost(ctx, func(office post.Office) error {
		due, _, err := k.sendable(office, k.club.Now())
		if err != nil {
			return err
		}
		for _, l := range due {
			raw, err := office.Raw(l.ID)
			if err != nil {
				return err
			}
			letters = append(letters, Letter{int64(l.ID), l.Address, l.Subject, l.MessageID, l.Attempts, l.Kind, raw})
		}
		return nil
	})
	return letters, err
}

// MarkSent notes that a letter has gone out, which starts any clock that waits for it.
func (k *Desk) MarkSent(ctx context.Context, id int64) error {
	return k.transact(ctx, func(b *batch) error {
		if err := b.setFault(""); err != nil {
			return err
		}
		return b.office.MarkSent(int(id), b.now)
	})
}

// attempt is a failure to send one letter.
type attempt struct {
	reason    string
	cause     post.Cause
	permanent bool
	prompt    bool // no server has asked it to wait
}

// MarkFailed notes that a server refused a letter. Unless that is permanent, it is tried again later.
func (k *Desk) MarkFailed(ctx context.Context, id int64, reason string, permanent bool) error {
	return k.markAttempt(ctx, id, attempt{reason: reason, cause: post.ByRecipient, permanent: permanent})
}

// MarkCutOff is like MarkFailed for a connection that broke at this letter, although others went.
func (k *Desk) MarkCutOff(ctx context.Context, id int64, reason string) error {
	return k.markAttempt(ctx, id, attempt{reason: reason, cause: post.ByRecipient, prompt: true})
}

// MarkInDoubt is like MarkFailed for a failure that may be the account's.
func (k *Desk) MarkInDoubt(ctx context.Context, id int64, reason string) error {
	return k.markAttempt(ctx, id, attempt{reason: reason, cause: post.ByAccount, prompt: true})
}

func (k *Desk) markAttempt(ctx context.Context, id int64, a attempt) error {
	return k.inBatch(ctx, func(b *batch) error {
		l, err := b.office.Letter(int(id))
		switch {
		case l == nil:
			return err
		case a.prompt && l.Attempts < promptRetries:
			return b.office.Postpone(l.ID, time.Time{}, serverWords(a.reason), a.cause)
		case a.permanent || l.Attempts+1 >= mostAttempts:
			return b.giveUp(l, b.now, a.reason)
		}
		wait := min(firstRetry<<min(l.Attempts, 10), longestRetry)
		return b.office.Postpone(l.ID, b.now.Add(wait), serverWords(a.reason), a.cause)
	})
}

// serverWords tidies a server's reason, which may quote a Message-ID.
func serverWords(reason string) string { return text.Line(withoutTokens(reason)) }

// giveUp notes that a letter will never arrive. The director hears of it if a game waits for it.
func (b *batch) giveUp(l *post.Letter, at time.Time, reason string) error {
	reason = serverWords(reason)
	if err := b.office.MarkFailed(l.ID, at, reason); err != nil || l.Turn == 0 && l.Claim == 0 || l.Kind == post.Unproven {
		return err
	}
	return b.reportUnreachable(l.Tournament, roster.Player{Handle: l.Player, Email: l.Address},
		fmt.Sprintf("A letter to %s at %s about game %d failed: %s", l.Player, l.Address, l.Game, reason))
}

func (b *batch) reportUnreachable(tournamentID string, p roster.Player, cause string) error {
	advice, commands := "Correct the address:", letter.Commands{"loatour player edit " + p.Handle + " --email ADDRESS"}
	if tournamentID != "" {
		advice = "Correct the address, or withdraw the player:"
		commands = letter.Commands{"loatour entrant edit " + p.Handle + " --email ADDRESS", "loatour entrant withdraw " + p.Handle + " -t " + tournamentID}
	}
	return b.alert("undeliverable "+tournamentID+" "+cmp.Or(p.Email, p.Handle), "Mail does not reach "+p.Handle, letter.Paragraph(cause),
		letter.Paragraph("No clock runs for a letter that has not arrived. "+advice), commands)
}

// Cursors says how far each folder of the mailbox has been read.
func (k *Desk) Cursors(ctx context.Context) (cursors map[string]mail.Cursor, err error) {
	err = k.club.ReadPost(ctx, func(office post.Office) error {
		cursors, err = office.Cursors()
		return err
	})
	return cursors, err
}

// SetCursors notes how far some folders have been read.
func (k *Desk) SetCursors(ctx context.Context, cursors map[string]mail.Cursor) error {
	return k.club.Correspond(ctx, func(_ *club.Club, office post.Office) error {
		for folder, c := range cursors {
			if err := office.SetCursor(folder, c); err != nil {
				return err
			}
		}
		return nil
	})
}
