package site

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"io"

	"github.com/loatour/loatour/internal/pages"
)

// Recall reads what [Folder.Remember] kept under a name, and reports whether it was there and
// whole. If not, it may have filled in a part of the value.
func (f *Folder) Recall(name string, value any) bool {
	data, err := f.root.ReadFile(cacheDir + "/" + name)
	if err != nil || len(data) < crc32.Size {
		return false
	}
	body, checksum := data[:len(data)-crc32.Size], data[len(data)-crc32.Size:]
	return crc32.ChecksumIEEE(body) == binary.BigEndian.Uint32(checksum) &&
		gob.NewDecoder(bytes.NewReader(body)).Decode(value) == nil
}

// Remember keeps a value that saves the next publish work, and that it can do without. The folder
// may be copied to a web host whole, so the value must be fit to publish.
func (f *Folder) Remember(name string, value any) error {
	// Package gob numbers types as a process first meets them, so the ledger's always come first.
	var b bytes.Buffer
	if err := cmp.Or(gob.NewEncoder(io.Discard).Encode(ledger{}), gob.NewEncoder(&b).Encode(value)); err != nil {
		return err
	}
	data := binary.BigEndian.AppendUint32(b.Bytes(), crc32.ChecksumIEEE(b.Bytes()))
	w := f.newWriter("cache-" + name)
	// A site's folder is often a Git clone, and the cache changes with every publish.
	return cmp.Or(w.putBytes(cacheDir+"/.gitignore", []byte("*\n")), w.putBytes(cacheDir+"/"+name, data))
}

func (w *writer) putBytes(path string, data []byte) error {
	_, err := w.put(pages.File{Path: path, Write: func(to io.Writer) error {
		_, err := to.Write(data)
		return err
	}}, nil)
	return err
}

// Forget drops all that was remembered, so that the next publish makes every file again.
func (f *Folder) Forget() error {
	if err := f.root.RemoveAll(cacheDir); err != nil {
		return unwritable(f.path(cacheDir), err)
	}
	return nil
}
