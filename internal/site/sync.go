package site

import (
	"context"
	"strconv"
	"sync"

	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/pages"
)

// Content is what a site consists of.
type Content struct {
	Edition stamp.Stamp // of what every file depends on
	Bundles []pages.Bundle
}

// Report counts what a publish did.
type Report struct {
	Written, Unchanged, Removed int
}

// Changed reports whether the site differs from before.
func (r Report) Changed() bool { return r.Written+r.Removed > 0 }

// Update makes our part of the folder equal to the content, which it asks for while it looks over
// the files that are there. It writes roughly in order. If somebody else's file is in the way, it
// changes nothing. Calls of progress never overlap; it may be nil.
func (f *Folder) Update(ctx context.Context, content func() (Content, error), progress func(done, total int)) (Report, error) {
	if err := f.removeScratch(); err != nil {
		return Report{}, unwritable(f.root.Name(), err)
	}
	var last *ledger
	var inspection sync.WaitGroup
	inspection.Go(func() { last = f.inspect() })
	wanted, err := content()
	if inspection.Wait(); err != nil {
		return Report{}, err
	}
	u, err := f.plan(last, wanted)
	if err != nil {
		return Report{}, err
	}
	if len(u.jobs) == 0 && len(u.ours) == 0 && last != nil {
		return Report{Unchanged: u.files}, nil
	}
	return u.carryOut(ctx, progress)
}

func (u *update) carryOut(ctx context.Context, progress func(done, total int)) (report Report, err error) {
	stale := u.stale()
	if err := u.checkRoom(stale); err != nil {
		return report, err
	}
	// Removal comes first: where case is ignored, a stale Alder.html is the new alder.html.
	if report.Removed, err = u.remove(stale); err != nil {
		return report, err
	}
	if err := u.writeManifest(&u.next); err != nil {
		return report, err
	}
	if report.Written, err = u.writeAll(ctx, progress); err != nil {
		return report, err
	}
	report.Unchanged = u.files - report.Written
	return report, u.writeLedger(&u.next)
}

func (u *update) writeAll(ctx context.Context, progress func(done, total int)) (written int, err error) {
	var mu sync.Mutex
	done := 0
	count := func(changed bool) {
		mu.Lock()
		defer mu.Unlock()
		if done++; changed {
			written++
		}
		if progress != nil {
			progress(done, len(u.wanted))
		}
	}
	writers := make([]*writer, background.Workers())
	for i := range writers {
		writers[i] = u.newWriter(strconv.Itoa(i))
	}
	err = inParallel(len(writers), len(u.jobs), func(worker, i int) error { return u.write(ctx, writers[worker], u.jobs[i], count) })
	return written, err
}

func (u *update) write(ctx context.Context, w *writer, j job, count func(changed bool)) error {
	for _, file := range j.files {
		outcome, err := w.put(file, j.parts[file.Path])
		if err != nil {
			return err
		}
		j.add(outcome)
		count(outcome.written)
	}
	return ctx.Err()
}
