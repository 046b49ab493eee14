package mail

import (
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

// folder is a folder's part in one Fetch.
type folder struct {
	name       string
	cursor     Cursor // as the caller last heard it
	validity   uint32
	renumbered bool
	messages   []*listed // by UID
	passed     int       // how many of them the cursor has passed
}

// listed is a message that is known by its listing.
type listed struct {
	folder  *folder
	uid     imap.UID
	arrived time.Time
	size    int64
	handled bool
}

// cursorFor starts a folder that is new to us at the time of the first connection.
func cursorFor(name string, cursors map[string]Cursor) Cursor {
	if cursor, known := cursors[name]; known {
		return cursor
	}
	for _, other := range cursors {
		return Cursor{Since: other.Since} // which is the same in all
	}
	return Cursor{}
}

// markOldMail notes when the last of the present mail arrived, by the server's own clock.
func markOldMail(folders []*folder) {
	var since time.Time
	horizon := time.Now().Add(24 * time.Hour) // imported mail may bear any date
	for _, f := range folders {
		for _, message := range f.messages {
			if message.arrived.After(since) && message.arrived.Before(horizon) {
				since = message.arrived
			}
		}
	}
	for _, f := range folders {
		f.cursor.Since = since
		for _, message := range f.messages {
			if message.arrived.Equal(since) {
				f.cursor.Ties++
			}
		}
	}
}

// inOrderOfArrival merges the folders' new mail.
func inOrderOfArrival(folders []*folder) []*listed {
	var merged []*listed
	for _, f := range folders {
		ties := f.cursor.Ties
		for _, message := range f.messages {
			switch {
			case f.renumbered && message.arrived.Before(f.cursor.Since):
			case f.renumbered && message.arrived.Equal(f.cursor.Since) && ties > 0:
				ties--
			default:
				merged = append(merged, message)
			}
		}
	}
	slices.SortStableFunc(merged, func(a, b *listed) int { return a.arrived.Compare(b.arrived) })
	return merged
}

// advance moves the cursor as far as it can go without passing a message that is still to be
// handled. In a renumbered folder it stays, so that a fetch cut short is begun again.
func (f *folder) advance() Cursor {
	for !f.renumbered && f.passed < len(f.messages) && f.messages[f.passed].handled {
		f.cursor.LastUID = uint32(f.messages[f.passed].uid)
		f.passed++
	}
	return f.cursor
}

// finalCursor is the cursor once every listed message is dealt with.
func (f *folder) finalCursor() Cursor {
	c := f.cursor
	if f.renumbered {
		c.UIDValidity, c.LastUID = f.validity, 0
	}
	if n := len(f.messages); n > 0 {
		c.LastUID = uint32(f.messages[n-1].uid)
	}
	return c
}
