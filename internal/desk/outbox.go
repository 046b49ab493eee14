package desk

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/mail"
)

// A letter that a server puts off is tried again at growing intervals, for five days.
const (
	firstRetry   = time.Minute
	longestRetry = time.Hour
	mostAttempts = 125
)

// Letter is a message that waits to be sent.
type Letter struct {
	ID        int64
	To        string
	Subject   string
	MessageID string
	Raw       []byte
}

// Outbox returns the letters that are due to be sent, oldest first.
func (k *Desk) Outbox(ctx context.Context) (letters []Letter, err error) {
	err = k.director.ReadPost(ctx, func(post director.Post) error {
		return each(post.Outbox(k.time()))(func(l director.Letter) error {
			raw, err := post.Raw(l.ID)
			letters = append(letters, Letter{int64(l.ID), l.Address, l.Subject, l.MessageID, raw})
			return err
		})
	})
	return letters, err
}

// MarkSent notes that a letter has gone out, which starts any clock that waits for it.
func (k *Desk) MarkSent(ctx context.Context, id int64) error {
	return k.director.Correspond(ctx, func(_ *director.Director, post director.Post) error {
		return post.MarkSent(int(id), k.time())
	})
}

// MarkFailed notes that a server refused a letter. Unless that is permanent, it is tried again later.
func (k *Desk) MarkFailed(ctx context.Context, id int64, reason string, permanent bool) error {
	return k.sit(ctx, func(s *sitting) error {
		l, err := s.post.Letter(int(id))
		switch {
		case l == nil:
			return err
		case permanent || l.Attempts+1 >= mostAttempts:
			return s.giveUp(l, s.now, reason)
		}
		wait := min(firstRetry<<min(l.Attempts, 10), longestRetry)
		return s.post.Postpone(l.ID, s.now.Add(wait), serverWords(reason))
	})
}

// serverWords tidies a server's reason, which may quote a Message-ID.
func serverWords(reason string) string { return text.Line(withoutTokens(reason)) }

// giveUp notes that a letter will never arrive. The director hears of it if a game waits for it.
func (s *sitting) giveUp(l *director.Letter, at time.Time, reason string) error {
	reason = serverWords(reason)
	if err := s.post.MarkFailed(l.ID, at, reason); err != nil || l.Turn == 0 && l.Claim == 0 || l.Kind == director.Unproven {
		return err
	}
	return s.reportUnreachable(l.Tournament, director.Contact{Handle: l.Player, Email: l.Address},
		fmt.Sprintf("A letter to %s at %s about game %d failed: %s", l.Player, l.Address, l.Game, reason))
}

func (s *sitting) reportUnreachable(tournamentID string, p director.Contact, cause string) error {
	return s.alert("undeliverable "+tournamentID+" "+cmp.Or(p.Email, p.Handle), "Mail does not reach "+p.Handle, cause,
		"No clock runs for a letter that has not arrived. Correct the address, or withdraw the player:",
		fmt.Sprintf("  loatour entrant edit %[1]s --email ADDRESS\n  loatour entrant withdraw %[1]s -t %s", p.Handle, tournamentID))
}

// Cursors says how far each folder of the mailbox has been read.
func (k *Desk) Cursors(ctx context.Context) (cursors map[string]mail.Cursor, err error) {
	err = k.director.ReadPost(ctx, func(post director.Post) error {
		cursors, err = post.Cursors()
		return err
	})
	return cursors, err
}

// SetCursors notes how far some folders have been read.
func (k *Desk) SetCursors(ctx context.Context, cursors map[string]mail.Cursor) error {
	return k.director.Correspond(ctx, func(_ *director.Director, post director.Post) error {
		for folder, c := range cursors {
			if err := post.SetCursor(folder, c); err != nil {
				return err
			}
		}
		return nil
	})
}
