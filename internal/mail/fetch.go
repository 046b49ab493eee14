package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"github.com/loatour/loatour/internal/base/problem"
)

// Fetch hands the mail that lies beyond the cursors to handle, in order of arrival, and returns
// the cursors that have moved since the last Delivery told of them. With no cursors at all it
// hands over nothing, and returns cursors that leave the present mail alone.
//
// A message may be handed over again after a crash, or if it is moved or its folder renumbered.
// If Fetch returns no error, all mail that had arrived when it was called has been handled.
func (m *Mailbox) Fetch(ctx context.Context, cursors map[string]Cursor, handle func(Delivery) error) (map[string]Cursor, error) {
	names, err := m.folders(ctx)
	if err != nil {
		return nil, err
	}
	folders := make([]*folder, len(names))
	for i, name := range names {
		folders[i] = &folder{name: name, cursor: cursorFor(name, cursors)}
		if err := m.link.do(ctx, "cannot read "+name, func() error { return m.list(folders[i]) }); err != nil {
			return nil, err
		}
	}
	if len(cursors) == 0 {
		markOldMail(folders)
	} else if err := m.deliver(ctx, folders, handle); err != nil {
		return nil, err
	}
	moved := map[string]Cursor{}
	for _, f := range folders {
		if final := f.finalCursor(); final != f.cursor || len(cursors) == 0 {
			moved[f.name] = final
		}
	}
	return moved, nil
}

// list finds what a folder holds beyond its cursor, or all of it if the cursor no longer fits.
func (m *Mailbox) list(f *folder) error {
	status, err := m.examine(f.name)
	if err != nil {
		return err
	}
	if f.name == m.inbox {
		m.inboxNext = status.UIDNext
	}
	last := imap.UID(f.cursor.LastUID)
	f.validity = status.UIDValidity
	// A mailbox restored from a backup may keep its UIDVALIDITY, and yet have gone back in time.
	f.renumbered = f.validity != f.cursor.UIDValidity || status.UIDNext != 0 && status.UIDNext <= last
	if f.renumbered {
		last = 0
	}
	if status.NumMessages == 0 || status.UIDNext == last+1 {
		return nil
	}
	beyond := imap.UIDSet{{Start: last + 1}}
	found, err := m.client.Fetch(beyond, &imap.FetchOptions{UID: true, InternalDate: true, RFC822Size: true}).Collect()
	for _, message := range found {
		// "N:*" always includes the last message, and news of changed flags comes without a date.
		if message.UID > last && !message.InternalDate.IsZero() {
			f.messages = append(f.messages, &listed{
				folder: f, uid: message.UID, arrived: message.InternalDate.UTC(), size: message.RFC822Size,
			})
		}
	}
	slices.SortFunc(f.messages, func(a, b *listed) int { return cmp.Compare(a.uid, b.uid) })
	return err
}

// deliver goes on past a message that the server withholds, and reports it at the end.
func (m *Mailbox) deliver(ctx context.Context, folders []*folder, handle func(Delivery) error) error {
	var withheld error
	for _, message := range inOrderOfArrival(folders) {
		f := message.folder
		var raw []byte
		err := m.link.do(ctx, "cannot read "+f.name, func() (err error) {
			raw, err = m.download(message)
			if errors.Is(err, errGone) || isRefusal(err) {
				withheld = problem.New("%s: cannot read the message that reached %s at %s: %s",
					m.link, f.name, message.arrived.Format(time.RFC3339), m.link.redact(err.Error())).
					WithHint("it will be tried again; if this goes on, move it to another folder")
				return nil
			}
			message.handled = err == nil
			return err
		})
		if err != nil {
			return err
		}
		if !message.handled {
			continue
		}
		d := Delivery{Raw: raw, ReceivedAt: message.arrived, Folder: f.name, Junk: f.name != m.inbox, Cursor: f.advance()}
		if message.size > MaxSize || len(raw) > MaxSize {
			d.Raw, d.Oversize = HeaderOf(raw), true
		}
		if err := handle(d); err != nil {
			return err
		}
	}
	return withheld
}

var errGone = errors.New("it has just been moved or deleted")

func (m *Mailbox) download(message *listed) ([]byte, error) {
	f := message.folder
	if m.selected != f.name {
		status, err := m.examine(f.name)
		if err != nil {
			return nil, err
		}
		if status.UIDValidity != f.validity {
			return nil, fmt.Errorf("the server has just renumbered %s", f.name)
		}
	}
	section := &imap.FetchItemBodySection{Peek: true}
	if message.size > MaxSize {
		section.Specifier = imap.PartSpecifierHeader
	}
	options := &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}
	return readSection(m.client.Fetch(imap.UIDSetNum(message.uid), options))
}

// readSection does without the library's Collect, which reads on from a broken connection while
// the library's own goroutine does too.
func readSection(cmd *imapclient.FetchCommand) ([]byte, error) {
	var raw []byte
	for message := cmd.Next(); message != nil; message = cmd.Next() {
		for item := message.Next(); item != nil; item = message.Next() {
			section, ok := item.(imapclient.FetchItemDataBodySection)
			if !ok || section.Literal == nil {
				continue
			}
			raw = make([]byte, min(section.Literal.Size(), MaxSize+1))
			if _, err := io.ReadFull(section.Literal, raw); err != nil {
				return nil, err
			}
		}
	}
	if err := cmd.Close(); err != nil || raw != nil {
		return raw, err
	}
	return nil, errGone
}
