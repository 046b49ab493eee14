package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"sync"
)

// A letter's HTML is several times the size of its text, and repeats itself, so letters are stored
// with gzip. Those of the first release are not, and no message begins as gzip's output does.
var gzipMark = []byte{0x1f, 0x8b}

// packers saves the megabyte that a new one takes, as a round's pairings write hundreds of letters.
var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// pack leaves an empty message empty, which is how one that is pruned is known.
func pack(raw []byte) ([]byte, error) {
	if len(raw) == 0 {
		return []byte{}, nil
	}
	var packed bytes.Buffer
	w := packers.Get().(*gzip.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	_, err := w.Write(raw)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func unpack(stored []byte) ([]byte, error) {
	if !bytes.HasPrefix(stored, gzipMark) {
		return stored, nil
	}
	r, err := gzip.NewReader(bytes.NewReader(stored))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
