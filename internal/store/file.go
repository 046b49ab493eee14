package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/internal/base/problem"
)

// Create makes an empty database that only its owner can read, unless the file is there already.
func Create(ctx context.Context, path string) error {
	if err := needCgo(); err != nil {
		return err
	}
	err := placeNew(path, func(draft string) error { return execAlone(ctx, draft, "BEGIN;"+loatour.Schema+"COMMIT;"+useWAL) })
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return explain(path, err)
}

// Compact gives the space of deleted data back to the disk.
func (db *DB) Compact(ctx context.Context) error {
	_, err := db.pool.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
	return explain(db.path, err)
}

// Backup writes a consistent copy to a new file, while others go on working. If letters have gone
// out, the copy says when it was made, so that the desk knows when it has been restored.
func (db *DB) Backup(ctx context.Context, path string, now time.Time) error {
	mark := fmt.Sprintf(`UPDATE desk SET backed_up_at = coalesce(backed_up_at, '%s') WHERE EXISTS (SELECT 1 FROM letter WHERE sent_at IS NOT NULL);`, stamp(now))
	return db.copyTo(ctx, path, mark)
}

// copyTo also runs a script on the copy.
func (db *DB) copyTo(ctx context.Context, path, script string) error {
	err := placeNew(path, func(draft string) error {
		if _, err := db.pool.ExecContext(ctx, "VACUUM INTO ?", draft); err != nil {
			return err
		}
		return execAlone(ctx, draft, script+useWAL)
	})
	switch {
	case errors.Is(err, fs.ErrExist):
		return problem.New("the file already exists").At(path, 0).WithHint("a backup never overwrites: give a new name")
	case isDamage(err):
		return explain(db.path, err)
	}
	return explain(path, err)
}

const useWAL = "PRAGMA journal_mode = WAL;"

func execAlone(ctx context.Context, path, script string) error {
	db, err := connect(path, 0, nil)
	if err != nil {
		return err
	}
	_, err = db.pool.ExecContext(ctx, script)
	return errors.Join(err, db.Close())
}

// placeNew has fill write a draft, then gives it its name, so that nobody sees half a database.
// If the name is taken, it returns fs.ErrExist.
func placeNew(path string, fill func(draft string) error) error {
	if err := checkVacant(path); err != nil {
		return err
	}
	dir, err := filepath.Abs(filepath.Dir(path)) // SQLite would take a name that begins "file:" for a URI
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".loatour-draft-*")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return problem.New("cannot create the file: %v", pathErr.Err).At(path, 0).
			WithHint("check that its folder exists, has room, and is yours to write in")
	}
	defer removeDatabase(draft.Name())
	if err := errors.Join(draft.Close(), fill(draft.Name())); err != nil {
		return err
	}
	// Unlike a rename, a link never replaces a file. Some file systems have no links, though.
	if err = os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		err = os.Rename(draft.Name(), path)
	}
	syncFolder(dir)
	return err
}

// checkVacant also refuses the log of a database that has gone, which SQLite would apply to the new one.
func checkVacant(path string) error {
	strayLog := hasLog(path) // first, since another process makes its log after its file
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	if strayLog {
		return problem.New("this holds the last changes of a database that is no longer beside it").At(path+"-wal", 0).
			WithHint("move it to where that database went, or delete it if you deleted the database")
	}
	return nil
}

func removeDatabase(path string) {
	for _, suffix := range []string{"", "-journal", "-wal", "-shm"} {
		_ = os.Remove(path + suffix) // most are not there
	}
}

// syncFolder makes a new name outlast a power cut, on the systems that need and allow it.
func syncFolder(dir string) {
	if f, err := os.Open(dir); err == nil {
		_, _ = f.Sync(), f.Close()
	}
}
