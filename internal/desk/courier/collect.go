package courier

import (
	"context"

	"github.com/loatour/loatour/internal/mail"
)

// collect hands all waiting mail to the desk. Only then may deadlines be enforced, and only
// those that had passed before the mailbox was looked at.
func (c *Courier) collect(ctx context.Context) error {
	err := c.exclusively(ctx, func(ctx context.Context) error {
		began := c.Now()
		if c.Account.canFetch() {
			if err := c.fetch(ctx); err != nil {
				return err
			}
		}
		return c.advance(ctx, began)
	})
	if err != nil {
		c.disconnect() // or mail that cannot be collected would wake Run again and again
	}
	return err
}

// fetch does not count it a failure that a connection has lapsed since the last pass.
func (c *Courier) fetch(ctx context.Context) (err error) {
	if c.mailbox != nil && c.fetchOnce(ctx) == nil {
		return nil
	}
	c.disconnect()
	if c.mailbox, err = c.Account.openMailbox(ctx); err != nil {
		return err
	}
	return c.fetchOnce(ctx)
}

func (c *Courier) fetchOnce(ctx context.Context) error {
	cursors, err := c.Desk.Cursors(ctx)
	if err != nil {
		return err
	}
	moved, err := c.mailbox.Fetch(ctx, cursors, func(d mail.Delivery) error { return c.receive(ctx, d) })
	if err != nil || len(moved) == 0 {
		return err
	}
	if err = c.Desk.SetCursors(ctx, moved); err == nil && len(cursors) == 0 {
		c.report(Connected, "for the first time: mail that is already in the mailbox is left alone")
	}
	return err
}

func (c *Courier) receive(ctx context.Context, d mail.Delivery) error {
	if now := c.Now(); d.ReceivedAt.After(now) { // the server's clock is ahead of ours
		d.ReceivedAt = now
	}
	receipt, err := c.receiveWarily(ctx, d)
	if err == nil {
		c.report(Received, "%s", receipt)
	}
	return err
}

func (c *Courier) disconnect() {
	if c.mailbox != nil {
		c.mailbox.Close()
		c.mailbox = nil
	}
}
