package site

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/pages"
)

// bufferSize holds most pages whole. Larger files stream through it, however large.
const bufferSize = 64 << 10

// writer puts files in place one at a time, through a scratch file and buffers of its own.
type writer struct {
	*Folder
	scratch string
	durable bool
	out     *bufio.Writer
	onDisk  []byte
}

func (f *Folder) newWriter(name string) *writer {
	return &writer{Folder: f, scratch: scratchStem + name, out: bufio.NewWriterSize(nil, bufferSize), onDisk: make([]byte, bufferSize)}
}

// outcome is what became of one file.
type outcome struct {
	written bool
	size    int64
	parts   []part
}

// put brings a file up to date. The parts are those that its last version is known to have.
func (w *writer) put(file pages.File, parts []part) (outcome, error) {
	d := w.newDraft(file.Path)
	w.out.Reset(d)
	k := &keeper{Writer: w.out, draft: d, old: make(map[stamp.Stamp]part, len(parts))}
	for _, p := range parts {
		k.old[p.Stamp] = p
	}
	written, err := k.render(file)
	_ = d.close() // commit has closed any file that was written
	if err == nil {
		return outcome{written, d.size, k.parts}, nil
	}
	_ = w.root.Remove(w.scratch) // or else the next publish will
	if isDiskError(err) {
		return outcome{}, unwritable(w.path(file.Path), err)
	}
	return outcome{}, fmt.Errorf("making %s: %w", file.Path, err)
}

// isDiskError tells the disk's failures from those of rendering, which opens no file.
func isDiskError(err error) bool {
	return errors.As(err, new(*fs.PathError)) || errors.As(err, new(*os.LinkError))
}

// keeper is what a file is rendered to. It is a [pages.Keeper].
type keeper struct {
	*bufio.Writer
	draft *draft
	old   map[stamp.Stamp]part
	parts []part
}

func (k *keeper) render(file pages.File) (written bool, err error) {
	if err := file.Write(k); err != nil {
		return false, err
	}
	if err := k.Flush(); err != nil {
		return false, err
	}
	return k.draft.commit()
}

// Keep copies a part from the file's last version if it is there, and notes where it now is.
func (k *keeper) Keep(s stamp.Stamp, write func() error) (err error) {
	start := k.offset()
	if old, ok := k.old[s]; ok && k.draft.old != nil {
		_, err = io.CopyN(k.Writer, io.NewSectionReader(k.draft.old, old.Offset, old.Size), old.Size)
	} else {
		err = write()
	}
	k.parts = append(k.parts, part{s, start, k.offset() - start})
	return err
}

func (k *keeper) offset() int64 { return k.draft.size + int64(k.Buffered()) }
