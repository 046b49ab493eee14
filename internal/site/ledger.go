package site

import (
	"iter"
	"os"
	"runtime"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
)

const ledgerName = "ledger"

// ledger is what the last publish that finished left in the folder.
type ledger struct {
	Edition  stamp.Stamp
	Manifest stamp.Stamp // its seal
	Records  []record
}

// record is the ledger's note of one bundle.
type record struct {
	Name  string
	Stamp stamp.Stamp
	Paths string            // each followed by a line break, as in the manifest
	Seal  stamp.Stamp       // of the files as they were on disk
	Parts map[string][]part // by path

	intact bool // the seal still holds
}

// part says where in a file something with a stamp was written.
type part struct {
	Stamp        stamp.Stamp
	Offset, Size int64
}

func (r *record) paths() iter.Seq[string] {
	return strings.FieldsFuncSeq(r.Paths, func(r rune) bool { return r == '\n' })
}

func (r *record) count() int { return strings.Count(r.Paths, "\n") }

// inspect reads the ledger, and finds the bundles whose files nobody has touched. It returns an
// empty one if there is none that lists exactly the manifest's files.
func (f *Folder) inspect() *ledger {
	var l ledger
	if !f.Recall(ledgerName, &l) || l.Manifest != f.sealOf(manifestPath) {
		return &ledger{}
	}
	_ = inParallel(runtime.GOMAXPROCS(0), len(l.Records), func(_, i int) error { // no job fails
		r := &l.Records[i]
		r.intact = r.Seal == f.seal(r)
		return nil
	})
	return &l
}

func (f *Folder) seal(r *record) (seal stamp.Stamp) {
	for name := range r.paths() {
		seal = seal.With(f.sealOf(name))
	}
	return seal
}

// sealOf changes when a file is edited, replaced or removed. It asks by the whole path, which takes
// a third of the system calls that the root would make. It only looks, so may look outside.
func (f *Folder) sealOf(name string) stamp.Stamp {
	info, err := os.Lstat(f.root.Name() + "/" + name)
	if err != nil {
		return 0
	}
	return stamp.Stamp(info.Size()).With(stamp.Stamp(info.ModTime().UnixNano())).With(stamp.Stamp(info.Mode().Type()))
}
