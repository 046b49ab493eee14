package site

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"

	"github.com/loatour/loatour/export"
)

// bufferSize holds most pages whole. Larger files stream through it, however large.
const bufferSize = 64 << 10

// writer puts files in place one at a time, through a scratch file and buffers of its own.
type writer struct {
	*Folder
	scratch string
	durable bool
	out     *bufio.Writer
	onDisk  *bufio.Reader
}

func (f *Folder) newWriter(name string) *writer {
	return &writer{
		Folder: f, scratch: scratchStem + name,
		out: bufio.NewWriterSize(nil, bufferSize), onDisk: bufio.NewReaderSize(nil, bufferSize),
	}
}

// put brings a file up to date, and reports whether it had to be written.
func (w *writer) put(file export.File, absent bool) (written bool, err error) {
	if !absent && w.holds(file) {
		return false, nil
	}
	switch err := w.replace(file); {
	case isDiskError(err):
		return false, unwritable(w.path(file.Path), err)
	case err != nil:
		return false, fmt.Errorf("making %s: %w", file.Path, err)
	}
	return true, nil
}

// isDiskError tells the disk's failures from those of rendering, which opens no file.
func isDiskError(err error) bool {
	return errors.As(err, new(*fs.PathError)) || errors.As(err, new(*os.LinkError))
}

// holds goes by the bytes on disk, so a damaged page is mended by the next publish. It stops
// rendering at the first difference.
func (w *writer) holds(file export.File) bool {
	if info, err := w.root.Lstat(file.Path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	old, err := w.root.Open(file.Path)
	if err != nil {
		return false
	}
	defer old.Close()
	w.onDisk.Reset(old)
	if w.render(file, comparer{w.onDisk}) != nil {
		return false
	}
	_, err = w.onDisk.Peek(1)
	return errors.Is(err, io.EOF)
}

func (w *writer) render(file export.File, to io.Writer) error {
	w.out.Reset(to)
	if err := file.Write(w.out); err != nil {
		return err
	}
	return w.out.Flush()
}

// comparer takes only the bytes that its reader has next.
type comparer struct{ want *bufio.Reader }

var errDiffers = errors.New("the file on disk differs")

func (c comparer) Write(p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		want, _ := c.want.Peek(min(len(p)-n, c.want.Size()))
		if len(want) == 0 || !bytes.HasPrefix(p[n:], want) {
			return n, errDiffers
		}
		n += len(want)
		_, err = c.want.Discard(len(want))
	}
	return n, err
}

func (w *writer) replace(file export.File) error {
	if err := w.writeScratch(file); err != nil {
		return err
	}
	if err := w.root.Rename(w.scratch, file.Path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := w.root.MkdirAll(path.Dir(file.Path), 0o777); err != nil {
		return err
	}
	return w.root.Rename(w.scratch, file.Path)
}

func (w *writer) writeScratch(file export.File) error {
	// O_NONBLOCK means nothing to a regular file, and saves package os four system calls.
	scratch, err := w.root.OpenFile(w.scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	if err = w.render(file, scratch); err == nil && w.durable {
		err = scratch.Sync()
	}
	if closeErr := scratch.Close(); err == nil {
		err = closeErr
	}
	return err
}
