package site

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/pages"
)

// update is the way from what a folder holds to what it should.
type update struct {
	*Folder
	next   ledger
	files  int // in the whole site
	jobs   []job
	wanted pathSet // the files of the jobs
	ours   pathSet // the files that we wrote before, but for those of bundles that stay as they are
}

// job is a bundle to render.
type job struct {
	*record // in the next ledger
	files   []pages.File
	parts   map[string][]part // that can be taken from the files on disk
}

func (f *Folder) plan(last *ledger, content Content) (u *update, err error) {
	u = &update{Folder: f, wanted: pathSet{}, ours: pathSet{}}
	u.next = ledger{Edition: content.Edition, Records: make([]record, len(content.Bundles))}
	if last == nil {
		last = &ledger{}
		if u.ours, err = f.readManifest(); err != nil {
			return nil, err
		}
	}
	outdated := make(map[string]*record, len(last.Records))
	for i := range last.Records {
		outdated[last.Records[i].Name] = &last.Records[i]
	}
	for i, b := range content.Bundles {
		next, old := &u.next.Records[i], outdated[b.Name]
		switch {
		case old == nil || !old.intact || last.Edition != content.Edition:
			err = u.addJob(b, next, nil)
		case old.Stamp != b.Stamp:
			err = u.addJob(b, next, old.partsByPath())
		default:
			*next = *old
			delete(outdated, b.Name)
		}
		if err != nil {
			return nil, err
		}
		u.files += next.count()
	}
	for _, r := range outdated {
		u.ours.add(r.Paths)
	}
	return u, nil
}

func (u *update) addJob(b pages.Bundle, r *record, parts map[string][]part) error {
	files := b.Files()
	var paths strings.Builder
	for _, file := range files {
		if !isSitePath(file.Path) {
			return fmt.Errorf("a site cannot have a file named %q", file.Path)
		}
		if u.wanted[file.Path] {
			return fmt.Errorf("two pages of the site are both named %s", file.Path)
		}
		u.wanted[file.Path] = true
		paths.WriteString(file.Path + "\n")
	}
	*r = record{Name: b.Name, Stamp: b.Stamp, Paths: paths.String()}
	u.jobs = append(u.jobs, job{r, files, parts})
	return nil
}
