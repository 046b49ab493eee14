package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/internal/problem"
)

// Where SQLite's file header keeps what we look at: https://sqlite.org/fileformat.html, 1.3.
const (
	headerMagic         = "SQLite format 3\x00"
	headerSize          = 100
	userVersionOffset   = 60
	applicationIDOffset = 68
	applicationID       = "LOAT"
)

// checkHeader refuses a file that is not ours, before SQLite can write to it or beside it.
func checkHeader(path string, latest int) error {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return problem.New("there is no database here").At(path, 0).
			WithHint("start one with 'loatour init FILE.yaml', or name yours with --db")
	}
	if err != nil {
		return err
	}
	defer f.Close()
	header := make([]byte, headerSize)
	n, err := io.ReadFull(f, header)
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return err
	case n < headerSize && bytes.HasPrefix(header, []byte(headerMagic[:min(n, len(headerMagic))])):
		return damaged(path, "it is empty or cut short")
	case !bytes.HasPrefix(header, []byte(headerMagic)) || !bytes.HasPrefix(header[applicationIDOffset:], []byte(applicationID)):
		return problem.New("this is not a loatour database").At(path, 0).WithHint("name the right file with --db")
	}
	return checkVersion(path, int(binary.BigEndian.Uint32(header[userVersionOffset:])), latest)
}

func damaged(path, how string) error {
	return problem.New("the database is damaged: %s", how).At(path, 0).
		WithHint("keep this file, and go on from a copy made by 'loatour backup'")
}

// Create makes an empty database that only its owner can read, unless the file is there already.
func Create(ctx context.Context, path string) error {
	if err := needCgo(); err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	err := placeNew(path, func(draft string) error { return execAlone(ctx, draft, loatour.Schema+useWAL) })
	if errors.Is(err, fs.ErrExist) {
		return nil // another process was first
	}
	return explain(path, err)
}

// Backup writes a consistent copy to a new file, while others go on working.
func (db *DB) Backup(ctx context.Context, path string) error {
	err := placeNew(path, func(draft string) error {
		if _, err := db.pool.ExecContext(ctx, "VACUUM INTO ?", draft); err != nil {
			return err
		}
		return execAlone(ctx, draft, useWAL)
	})
	if errors.Is(err, fs.ErrExist) {
		return problem.New("the file already exists").At(path, 0).WithHint("a backup never overwrites: give a new name")
	}
	return explain(path, err)
}

const useWAL = "PRAGMA journal_mode = WAL;"

func execAlone(ctx context.Context, path, script string) error {
	db, err := connect(path)
	if err != nil {
		return err
	}
	_, err = db.pool.ExecContext(ctx, script)
	return errors.Join(err, db.Close())
}

// placeNew has fill write a draft, then gives it its name, so that nobody sees half a database.
func placeNew(path string, fill func(draft string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return problem.New("cannot create the file: %v", pathErr.Err).At(path, 0).
			WithHint("check that its folder exists, has room, and is yours to write in")
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(draft.Close(), fill(draft.Name())); err != nil {
		return err
	}
	// Unlike a rename, a link never replaces a file. Some file systems have no links, though.
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Rename(draft.Name(), path)
}
