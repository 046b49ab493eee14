package courier

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/mail"
)

// Two things must be remembered just when the database cannot be written: a letter that has gone
// and could not be marked, and the message in whose reading the process died. Each has a line in a
// small file beside it. The file never changes its size, so a full disk does not stop a note.
const (
	unmarkedLine = iota
	readingLine

	noteWidth = 128
)

func (c *Courier) readNote(line int) string {
	notes, _ := os.ReadFile(c.beside("-mail.notes")) // without the file there are none
	return strings.Trim(string(notes[min(len(notes), line*noteWidth):min(len(notes), (line+1)*noteWidth)]), " \n\x00")
}

func (c *Courier) writeNote(line int, note string) error {
	f, err := os.OpenFile(c.beside("-mail.notes"), os.O_WRONLY|os.O_CREATE, 0o600)
	if err == nil {
		_, err = f.WriteAt(fmt.Appendf(nil, "%-*s\n", noteWidth-1, note), int64(line*noteWidth))
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		return problem.New("cannot keep track of the mail: %v", err).WithHint("check that the database's folder has room, and is yours to write in")
	}
	return nil
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (c *Courier) markSent(ctx context.Context, l desk.Letter) error {
	err := c.Desk.MarkSent(ctx, l.ID)
	if err != nil {
		return errors.Join(err, c.writeNote(unmarkedLine, digest(l.Raw)))
	}
	return nil
}

// withoutUnmarked marks the letter that went unmarked, if there is one, and returns the others.
// Nothing more may be sent until that succeeds, and there is room for another note.
func (c *Courier) withoutUnmarked(ctx context.Context, letters []desk.Letter) ([]desk.Letter, error) {
	note := c.readNote(unmarkedLine)
	if i := slices.IndexFunc(letters, func(l desk.Letter) bool { return note != "" && digest(l.Raw) == note }); i >= 0 {
		if err := c.Desk.MarkSent(ctx, letters[i].ID); err != nil {
			return nil, err
		}
		letters = slices.Delete(letters, i, i+1)
	}
	return letters, c.writeNote(unmarkedLine, "")
}

// Only a large message can exhaust a process, so a death over a small one is more likely chance.
const (
	largeMessage    = 64 << 10
	deathsOverSmall = 3
)

// receiveWarily hands a message to the desk. If it has killed the process before, or makes the desk
// panic now, the desk sets it aside, so that the mail behind it is read.
func (c *Courier) receiveWarily(ctx context.Context, d mail.Delivery) (desk.Receipt, error) {
	name, deaths := digest(d.Raw), 0
	note := c.readNote(readingLine)
	if count, same := strings.CutPrefix(note, name); same {
		deaths = len(count)
	}
	d.SetAside = deaths >= deathsOverSmall || deaths > 0 && len(d.Raw) > largeMessage
	if deaths > deathsOverSmall { // even its header is too much
		d.Raw = []byte(name)
	}
	if err := c.writeNote(readingLine, name+strings.Repeat("+", min(deaths, deathsOverSmall)+1)); err != nil {
		return desk.Receipt{}, err
	}
	receipt, err := c.receiveOrRecover(ctx, d)
	return receipt, errors.Join(err, c.writeNote(readingLine, ""))
}

func (c *Courier) receiveOrRecover(ctx context.Context, d mail.Delivery) (r desk.Receipt, err error) {
	defer func() {
		if !d.SetAside && recover() != nil {
			d.SetAside = true
			r, err = c.Desk.Receive(ctx, d)
		}
	}()
	return c.Desk.Receive(ctx, d)
}
