package site

import (
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/loatour/loatour/internal/pages"
)

const manifestHeading = "# loatour wrote these files, and may replace or remove them. It touches no others.\n"

// pathSet is some of a site's files.
type pathSet map[string]bool

// isSitePath reports whether a site may have a file of this name. Hidden names are left to others,
// such as .git, and to our own records.
func isSitePath(name string) bool {
	return fs.ValidPath(name) && !strings.Contains("/"+name, "/.") && !strings.ContainsAny(name, "#\\\r\n")
}

func (f *Folder) readManifest() (pathSet, error) {
	data, err := f.root.ReadFile(manifestPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unwritable(f.path(manifestPath), err)
	}
	ours := pathSet{}
	ours.add(string(data))
	return ours, nil
}

// add takes a path from each line that has one.
func (s pathSet) add(lines string) {
	for line := range strings.Lines(lines) {
		if name := strings.TrimRight(line, "\r\n"); isSitePath(name) {
			s[name] = true
		}
	}
}

// writeManifest reaches the disk before it returns: a page lost to a power cut is written again,
// but a lost claim would leave a page that we may not touch.
func (f *Folder) writeManifest(l *ledger) error {
	w := f.newWriter("manifest")
	w.durable = true
	o, err := w.put(pages.File{Path: manifestPath, Write: func(to io.Writer) error {
		_, err := io.WriteString(to, manifestHeading)
		for i := 0; i < len(l.Records) && err == nil; i++ {
			_, err = io.WriteString(to, l.Records[i].Paths)
		}
		return err
	}}, nil)
	l.Manifest = record{Paths: manifestPath + "\n"}
	l.Manifest.add(o)
	return err
}
