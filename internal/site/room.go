package site

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/pages"
)

// stale returns our files that the site no longer needs.
func (u *update) stale() pathSet {
	stale := maps.Clone(u.ours)
	maps.DeleteFunc(stale, func(name string, _ bool) bool { return u.wanted[name] })
	return stale
}

// checkRoom finds any file that is in the way of a new page. One that already equals the page is
// taken as ours, so that a copy of the site without its manifest can be taken up again.
func (u *update) checkRoom(stale pathSet) error {
	staleByFold := make(map[string]string, len(stale))
	for name := range stale {
		staleByFold[strings.ToLower(name)] = name
	}
	for _, j := range u.jobs {
		for _, file := range j.files {
			if u.ours[file.Path] {
				continue
			}
			switch info, err := u.root.Lstat(file.Path); {
			case errors.Is(err, fs.ErrNotExist), u.sameFile(file.Path, staleByFold[strings.ToLower(file.Path)]):
			case err != nil:
				return unwritable(u.path(file.Path), err)
			case !info.Mode().IsRegular() || !u.holds(file):
				return problem.New("the site needs this name, but loatour did not write the file that has it").
					At(u.path(file.Path), 0).WithHint("move it away, or publish to another folder")
			}
		}
	}
	return nil
}

func (f *Folder) holds(file pages.File) bool {
	var page bytes.Buffer
	onDisk, err := f.root.ReadFile(file.Path)
	return err == nil && file.Write(&page) == nil && bytes.Equal(onDisk, page.Bytes())
}

// removeScratch clears away whatever a killed publish left.
func (f *Folder) removeScratch() error {
	names, err := fs.Glob(f.root.FS(), scratchStem+"*")
	for _, name := range names {
		err = errors.Join(err, f.root.RemoveAll(name))
	}
	return err
}

func (f *Folder) remove(stale pathSet) (removed int, err error) {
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
