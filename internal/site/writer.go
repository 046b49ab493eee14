package site

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/loatour/loatour/export"
)

// writer puts files in place one at a time, through a scratch file and buffers of its own.
type writer struct {
	*Folder
	scratch  string
	durable  bool
	rendered bytes.Buffer
	onDisk   []byte
}

// render returns the file's bytes, which last until the next call.
func (w *writer) render(file export.File) ([]byte, error) {
	w.rendered.Reset()
	if err := file.Write(&w.rendered); err != nil {
		return nil, fmt.Errorf("making %s: %w", file.Path, err)
	}
	return w.rendered.Bytes(), nil
}

// put makes a file hold data, and reports whether it had to be written.
func (w *writer) put(name string, data []byte) (written bool, err error) {
	if w.holds(name, data) {
		return false, nil
	}
	if err := w.replace(name, data); err != nil {
		return false, unwritable(w.path(name), err)
	}
	return true, nil
}

// holds goes by the bytes on disk, so a damaged page is mended by the next publish.
func (w *writer) holds(name string, data []byte) bool {
	info, err := w.root.Lstat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	file, err := w.root.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	w.onDisk = slices.Grow(w.onDisk[:0], len(data))[:len(data)]
	_, err = io.ReadFull(file, w.onDisk)
	return err == nil && bytes.Equal(w.onDisk, data)
}

func (w *writer) replace(name string, data []byte) error {
	if err := w.writeScratch(data); err != nil {
		return err
	}
	if err := w.root.Rename(w.scratch, name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := w.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	return w.root.Rename(w.scratch, name)
}

func (w *writer) writeScratch(data []byte) error {
	file, err := w.root.OpenFile(w.scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil && w.durable {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}
