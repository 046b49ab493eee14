package site

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"
)

// draft is the new version of a file. It writes nothing for as long as it equals the old one.
type draft struct {
	*writer
	name    string
	size    int64
	old     *os.File // nil if there is none
	oldSize int64
	new     *os.File // the scratch file, once the two differ
}

func (w *writer) newDraft(name string) *draft {
	d := &draft{writer: w, name: name}
	if info, err := w.root.Lstat(name); err == nil && info.Mode().IsRegular() {
		d.old, _ = w.root.Open(name) // one that cannot be read is replaced
		d.oldSize = info.Size()
	}
	return d
}

func (d *draft) Write(p []byte) (n int, err error) {
	if d.new == nil && d.goesOnWith(p) {
		n = len(p)
	} else if err = d.differ(); err == nil {
		n, err = d.new.Write(p)
	}
	d.size += int64(n)
	return n, err
}

// goesOnWith reports whether the old version has these bytes next.
func (d *draft) goesOnWith(p []byte) bool {
	if d.old == nil {
		return false
	}
	for offset := d.size; len(p) > 0; {
		onDisk := d.onDisk[:min(len(p), len(d.onDisk))]
		if _, err := d.old.ReadAt(onDisk, offset); err != nil || !bytes.HasPrefix(p, onDisk) {
			return false
		}
		p, offset = p[len(onDisk):], offset+int64(len(onDisk))
	}
	return true
}

// differ begins the scratch file, if need be, with what the two versions share.
func (d *draft) differ() (err error) {
	if d.new != nil {
		return nil
	}
	// O_NONBLOCK means nothing to a regular file, and saves package os four system calls.
	d.new, err = d.root.OpenFile(d.scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, 0o666)
	if err == nil && d.size > 0 {
		_, err = io.CopyN(d.new, d.old, d.size)
	}
	return err
}

// commit puts the new version in place, and reports whether it differs from the old.
func (d *draft) commit() (written bool, err error) {
	if d.new == nil && d.old != nil && d.size == d.oldSize {
		return false, nil
	}
	if err = d.differ(); err == nil && d.durable {
		err = d.new.Sync()
	}
	if err := cmp.Or(err, d.close()); err != nil {
		return false, err
	}
	if err := d.root.Rename(d.scratch, d.name); !errors.Is(err, fs.ErrNotExist) {
		return true, err
	}
	if err := d.root.MkdirAll(path.Dir(d.name), 0o777); err != nil {
		return false, err
	}
	return true, d.root.Rename(d.scratch, d.name)
}

// close comes before the rename, since Windows will not replace a file that is open.
func (d *draft) close() (err error) {
	if d.old != nil {
		_ = d.old.Close() // it was only read
	}
	if d.new != nil {
		err = d.new.Close()
	}
	d.old, d.new = nil, nil
	return err
}
