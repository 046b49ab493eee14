package site

import (
	"errors"
	"io/fs"
	"iter"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/base/stamp"
)

const (
	ledgerName = "ledger"
	ledgerPath = cacheDir + "/" + ledgerName
)

// ledger is what the last publish that finished left in the folder. It holds no time, so that the
// same facts give the same folder. Its own file's time says when that publish ended.
type ledger struct {
	Edition  stamp.Stamp
	Manifest record
	Records  []record
}

// record is the ledger's note of one bundle.
type record struct {
	Name  string
	Stamp stamp.Stamp
	Paths string      // each followed by a line break, as in the manifest
	Sizes stamp.Stamp // of the files
	Parts [][]part    // of each file

	intact bool // nobody has touched the files
}

// part says where in a file something with a stamp was written.
type part struct {
	Stamp        stamp.Stamp
	Offset, Size int64
}

func (r *record) paths() iter.Seq[string] { return strings.FieldsFuncSeq(r.Paths, isLineBreak) }

func isLineBreak(r rune) bool { return r == '\n' }

func (r *record) count() int { return strings.Count(r.Paths, "\n") }

func (r *record) partsByPath() map[string][]part {
	parts := map[string][]part{}
	for name := range r.paths() {
		parts[name] = r.Parts[len(parts)]
	}
	return parts
}

// add notes what became of the bundle's next file.
func (r *record) add(o outcome) {
	r.Sizes, r.Parts = r.Sizes.With(stamp.Stamp(o.size)), append(r.Parts, o.parts)
}

// inspect reads the ledger, and finds the bundles whose files nobody has touched. It returns nil
// if there is none, or if the manifest may list other files.
func (f *Folder) inspect() *ledger {
	var l ledger
	info, err := f.root.Lstat(ledgerPath)
	if err != nil || !f.Recall(ledgerName, &l) || !f.isIntact(&l.Manifest, info.ModTime()) {
		return nil
	}
	_ = inParallel(background.Workers(), len(l.Records), func(_, i int) error { // no job fails
		l.Records[i].intact = f.isIntact(&l.Records[i], info.ModTime())
		return nil
	})
	return &l
}

// isIntact asks by whole paths, which takes a third of the system calls that the root would make.
// It only looks, so it does not matter if a link leads out of the folder.
func (f *Folder) isIntact(r *record, since time.Time) bool {
	var sizes stamp.Stamp
	for name := range r.paths() {
		size, changed, ok := regularFile(f.root.Name() + "/" + name)
		if !ok || changed.After(since) {
			return false
		}
		sizes = sizes.With(stamp.Stamp(size))
	}
	return sizes == r.Sizes
}

// writeLedger replaces even an equal one, which must be newer than the files that were mended.
func (f *Folder) writeLedger(l *ledger) error {
	if err := f.root.Remove(ledgerPath); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return unwritable(f.path(ledgerPath), err)
	}
	return f.Remember(ledgerName, l)
}
