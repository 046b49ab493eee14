//go:build cgo

package store

import (
	"errors"

	"github.com/mattn/go-sqlite3"

	"github.com/loatour/loatour/internal/base/problem"
)

func needCgo() error { return nil }

func isBusy(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && failure.Code == sqlite3.ErrBusy
}

func isDamage(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && (failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB)
}

// explain turns SQLite's complaints about the file into causes and remedies.
func explain(path string, err error) error {
	if isDamage(err) {
		return damaged(path, "it is cut short, or parts of it are overwritten")
	}
	failure, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return err
	}
	switch failure.Code {
	case sqlite3.ErrFull:
		return problem.New("the disk is full, so nothing was changed").At(path, 0).
			WithHint("free some space, and try again")
	case sqlite3.ErrIoErr:
		return problem.New("the disk failed or is full (%v), so nothing was changed", failure).At(path, 0).
			WithHint("check the disk and its free space, and try again")
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return problem.New("the database or its folder is read-only, so nothing was changed").At(path, 0).
			WithHint("loatour needs to write to both, even to read: change their permissions, or work on a copy")
	case sqlite3.ErrBusy:
		return problem.New("another program has held the database for two minutes").At(path, 0).
			WithHint("let it finish or close it, and try again")
	}
	return err
}
