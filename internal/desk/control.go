package desk

import (
	"context"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
)

const listHint = "'loatour mail outbox' lists those that wait or failed"

// Unsent returns the letters that wait or have failed, oldest first. It leaves out those that were
// dropped, and a failed one whose news has since reached its player by another.
func (k *Desk) Unsent(ctx context.Context) (letters []post.Letter, err error) {
	err = k.club.ReadPost(ctx, func(office post.Office) error {
		letters, err = office.Unsent()
		return err
	})
	return letters, err
}

// Resend has a letter go out at the next pass, if it waits, failed or was dropped.
func (k *Desk) Resend(ctx context.Context, id int) error {
	return k.transact(ctx, func(b *batch) error {
		l, err := b.unsentLetter(id)
		if err != nil {
			return err
		}
		return b.resend(l)
	})
}

// ResendAll does so for all that Unsent returns, apart from any that cannot go, and counts them.
func (k *Desk) ResendAll(ctx context.Context) (count int, err error) {
	err = k.transact(ctx, func(b *batch) error {
		letters, err := b.office.Unsent()
		for i := 0; err == nil && i < len(letters); i++ {
			if err = b.resend(&letters[i]); err == nil {
				count++
			} else if problem.Is(err) {
				err = nil
			}
		}
		return err
	})
	return count, err
}

func (b *batch) resend(l *post.Letter) error {
	if l.Pruned {
		return problem.New("letter %d has no text to send: it was pruned, or could not be written", l.ID)
	}
	if l.Player != "" {
		p, err := b.club.Player(b.ctx, l.Player)
		if err != nil {
			return err
		}
		if !mail.SameAddress(p.Email, l.Address) {
			return problem.New("letter %d is to %s, which is no longer %s's address", l.ID, l.Address, p.Handle).
				WithHint("a new address is sent the news of each open game by itself")
		}
	}
	if err := b.office.Requeue(l.ID, b.now); err != nil {
		return err
	}
	return b.setFault("")
}

// Drop gives up a letter that waits or has failed. No clock runs by it.
func (k *Desk) Drop(ctx context.Context, id int) error {
	return k.transact(ctx, func(b *batch) error {
		l, err := b.unsentLetter(id)
		if err != nil {
			return err
		}
		if l.Cause == post.ByDirector {
			return problem.New("letter %d has been dropped already", id)
		}
		if err := b.office.Drop(id, b.now, "the director dropped it"); err != nil {
			return err
		}
		if waiting, err := b.office.Outbox(b.now); err != nil || len(waiting) > 0 {
			return err
		}
		return b.setFault("")
	})
}

func (b *batch) unsentLetter(id int) (*post.Letter, error) {
	l, err := b.office.Letter(id)
	switch {
	case err != nil:
		return nil, err
	case l == nil:
		return nil, problem.New("there is no letter %d", id).WithHint(listHint)
	case !l.Sent.IsZero() && l.Failed.IsZero():
		return nil, problem.New("letter %d has been sent", id).WithHint(listHint)
	}
	return l, nil
}

// Prune forgets the text of old mail, gives the space back, and counts the messages and letters.
func (k *Desk) Prune(ctx context.Context, olderThan time.Duration) (count int, err error) {
	err = k.transact(ctx, func(b *batch) error {
		count, err = b.office.Prune(b.now.Add(-olderThan))
		return err
	})
	if err != nil || count == 0 {
		return count, err
	}
	return count, k.club.Compact(ctx)
}
