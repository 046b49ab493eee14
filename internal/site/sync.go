package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/problem"
)

// Report counts what a publish did.
type Report struct {
	Written, Unchanged, Removed int
}

// Changed reports whether the site differs from before.
func (r Report) Changed() bool { return r.Written+r.Removed > 0 }

// Sync makes our part of the folder equal to files, writing them roughly in order. If somebody
// else's file is in the way, it changes nothing. Calls of progress never overlap; it may be nil.
func (f *Folder) Sync(ctx context.Context, files []export.File, progress func(done, total int)) (Report, error) {
	wanted, err := pathsOf(files)
	if err != nil {
		return Report{}, err
	}
	ours, err := f.readManifest()
	if err != nil {
		return Report{}, err
	}
	stale := maps.Clone(ours)
	maps.DeleteFunc(stale, func(name string, _ bool) bool { return wanted[name] })
	absent, err := f.checkRoom(files, ours, stale)
	if err != nil {
		return Report{}, err
	}
	if err := f.removeScratch(); err != nil {
		return Report{}, unwritable(f.root.Name(), err)
	}
	defer f.removeScratch() //nolint:errcheck // the next publish tries again

	// Removal comes first: where case is ignored, a stale Alder.html is the new alder.html.
	removed, err := f.remove(stale)
	if err != nil {
		return Report{}, err
	}
	if err := f.writeManifest(wanted); err != nil {
		return Report{}, err
	}
	written, err := f.writeAll(ctx, files, absent, progress)
	return Report{Written: written, Unchanged: len(files) - written, Removed: removed}, err
}

func pathsOf(files []export.File) (manifest, error) {
	paths := make(manifest, len(files))
	for _, file := range files {
		if !isSitePath(file.Path) {
			return nil, fmt.Errorf("a site cannot have a file named %q", file.Path)
		}
		if paths[file.Path] {
			return nil, fmt.Errorf("two pages of the site are both named %s", file.Path)
		}
		paths[file.Path] = true
	}
	return paths, nil
}

// checkRoom finds any file that is in the way of a new page. One that already equals the page is
// taken as ours, so that a copy of the site without its manifest can be taken up again. It returns,
// for each file, whether it is known not to be there yet.
func (f *Folder) checkRoom(files []export.File, ours, stale manifest) (absent []bool, err error) {
	absent = make([]bool, len(files))
	staleByFold := make(map[string]string, len(stale))
	for name := range stale {
		staleByFold[strings.ToLower(name)] = name
	}
	w := f.newWriter("")
	for i, file := range files {
		if ours[file.Path] {
			continue
		}
		_, err := f.root.Lstat(file.Path)
		if errors.Is(err, fs.ErrNotExist) || f.sameFile(file.Path, staleByFold[strings.ToLower(file.Path)]) {
			absent[i] = true
			continue
		}
		if err != nil {
			return nil, unwritable(f.path(file.Path), err)
		}
		if !w.holds(file) {
			return nil, problem.New("the site needs this name, but loatour did not write the file that has it").
				At(f.path(file.Path), 0).WithHint("move it away, or publish to another folder")
		}
	}
	return absent, nil
}

// removeScratch clears away whatever a failed or killed publish left.
func (f *Folder) removeScratch() error {
	names, err := fs.Glob(f.root.FS(), scratchStem+"*")
	for _, name := range names {
		err = errors.Join(err, f.root.RemoveAll(name))
	}
	return err
}

func (f *Folder) remove(stale manifest) (removed int, err error) {
	for name := range stale {
		switch info, err := f.root.Lstat(name); {
		case errors.Is(err, fs.ErrPermission):
			return removed, unwritable(f.path(name), err)
		case err == nil && info.Mode().IsRegular(): // anything else is gone, or no longer ours
			if err := f.root.Remove(name); err != nil {
				return removed, unwritable(f.path(name), err)
			}
			removed++
		}
		f.removeIfEmpty(path.Dir(name))
	}
	return removed, nil
}

func (f *Folder) removeIfEmpty(dir string) {
	if info, err := f.root.Lstat(dir); err == nil && info.IsDir() && dir != "." && f.root.Remove(dir) == nil {
		f.removeIfEmpty(path.Dir(dir))
	}
}

func (f *Folder) writeAll(ctx context.Context, files []export.File, absent []bool, progress func(done, total int)) (int, error) {
	var (
		next          atomic.Int64
		mu            sync.Mutex
		done, written int
	)
	count := func(changed bool) {
		mu.Lock()
		defer mu.Unlock()
		if done++; changed {
			written++
		}
		if progress != nil {
			progress(done, len(files))
		}
	}
	workers, ctx := errgroup.WithContext(ctx)
	for n := range runtime.GOMAXPROCS(0) {
		w := f.newWriter(strconv.Itoa(n))
		workers.Go(func() error {
			for i := next.Add(1) - 1; i < int64(len(files)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				changed, err := w.put(files[i], absent[i])
				if err != nil {
					return err
				}
				count(changed)
			}
			return ctx.Err()
		})
	}
	err := workers.Wait()
	return written, err
}
