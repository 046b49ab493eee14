// Package site puts a site's files on disk safely.
//
// Each file is replaced by a rename, so a reader never sees half of one. A manifest lists the
// files that are ours, and no other is ever replaced or removed. A file enters the manifest before
// it is written and leaves after it is removed, so a publish may be killed at any moment.
//
// A ledger remembers what each bundle of files was made from. A bundle is rendered again only if
// that has changed, or one of its files has been touched since.
package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/loatour/loatour/internal/base/problem"
)

// Our own records, inside the site's folder.
const (
	stateDir     = ".loatour"
	lockPath     = stateDir + "/lock"
	manifestPath = stateDir + "/manifest"
	cacheDir     = stateDir + "/cache"
	scratchStem  = stateDir + "/scratch-" // of files that are being written
)

// Folder is a site's folder, which no other publish can open until it is closed.
type Folder struct {
	root *os.Root // no path or symbolic link leads out of it
	lock *flock.Flock
}

// Open creates the folder if need be, and waits for any other publish to leave it.
func Open(ctx context.Context, dir string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, unwritable(dir, err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, unwritable(dir, err)
	}
	f := &Folder{root: root, lock: flock.New(filepath.Join(dir, lockPath), flock.SetPermissions(0o666))}
	if err := f.acquire(ctx); err != nil {
		return nil, errors.Join(unwritable(dir, err), root.Close())
	}
	return f, nil
}

func (f *Folder) acquire(ctx context.Context) error {
	if err := f.root.MkdirAll(stateDir, 0o777); err != nil {
		return err
	}
	// The lock opens its file by name, so first see that the name stays inside the folder.
	if _, err := f.root.Stat(lockPath); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	_, err := f.lock.TryLockContext(ctx, 50*time.Millisecond)
	return err
}

// Close lets the next publish in.
func (f *Folder) Close() error { return errors.Join(f.lock.Close(), f.root.Close()) }

// path names a file of the site as the user would.
func (f *Folder) path(name string) string { return filepath.Join(f.root.Name(), name) }

func unwritable(path string, err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("waiting for another publish to %s: %w", path, err)
	}
	for errors.Unwrap(err) != nil { // the wrappers name scratch files and system calls
		err = errors.Unwrap(err)
	}
	return problem.New("cannot write the site: %v", err).At(path, 0).
		WithHint("check that it is in a folder that you may write to, on a disk with room, then publish again")
}

// sameFile reports whether two names are spellings of one file.
func (f *Folder) sameFile(a, b string) bool {
	infoA, errA := f.root.Lstat(a)
	infoB, errB := f.root.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
