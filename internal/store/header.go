package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/loatour/loatour/internal/base/problem"
)

// Where SQLite's file header keeps what we look at: https://sqlite.org/fileformat.html, 1.3.
const (
	headerMagic         = "SQLite format 3\x00"
	headerSize          = 100
	pageSizeOffset      = 16
	userVersionOffset   = 60
	applicationIDOffset = 68
	applicationID       = "LOAT"
)

// checkHeader refuses a file that is not ours, before SQLite can write to it or beside it.
func checkHeader(path string, latest int) error {
	header, size, err := readHeader(path)
	pathErr, unreadable := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return problem.New("there is no database here").At(path, 0).
			WithHint("start one with 'loatour init FILE.yaml', or name yours with --db")
	case unreadable:
		return problem.New("cannot read the database: %v", pathErr.Err).At(path, 0).
			WithHint("--db must name a file, which only its owner may read")
	case len(header) < headerSize && bytes.HasPrefix(header, []byte(headerMagic[:min(len(header), len(headerMagic))])):
		return damaged(path, "it is empty or cut short")
	case !bytes.HasPrefix(header, []byte(headerMagic)) || !bytes.HasPrefix(header[applicationIDOffset:], []byte(applicationID)):
		return problem.New("this is not a loatour database").At(path, 0).WithHint("name the right file with --db")
	}
	// SQLite notices missing pages, but takes the missing end of one for zeros.
	if pageSize := int64(binary.BigEndian.Uint16(header[pageSizeOffset:])); size%max(pageSize, 1) != 0 && !hasLog(path) {
		return damaged(path, "it is cut short")
	}
	return checkVersion(path, int(binary.BigEndian.Uint32(header[userVersionOffset:])), latest)
}

func readHeader(path string) (header []byte, fileSize int64, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer f.Close()
	if header, err = io.ReadAll(io.LimitReader(f, headerSize)); err != nil {
		return nil, 0, err
	}
	fileSize, err = f.Seek(0, io.SeekEnd)
	return header, fileSize, err
}

func checkVersion(path string, version, latest int) error {
	switch {
	case version < 1:
		return damaged(path, "it has no version")
	case version > latest:
		return problem.New("a newer loatour wrote this database (format %d; this one reads up to %d)", version, latest).
			At(path, 0).WithHint("upgrade loatour")
	}
	return nil
}

func damaged(path, how string) error {
	return problem.New("the database is damaged: %s", how).At(path, 0).
		WithHint("keep this file, and go on from a copy made by 'loatour backup'")
}

// hasLog reports whether a write-ahead log may hold changes that the file itself lacks.
func hasLog(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

// isFrozen reports whether the file is complete and read-only, as a backup may be. Unless told so,
// SQLite leaves read-only files beside it, which go on barring writes once the file allows them.
func isFrozen(path string) bool {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return !hasLog(path)
	}
	_ = f.Close() // nothing was written
	return false
}
