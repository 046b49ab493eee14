package site

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/loatour/loatour/export"
)

const manifestHeading = "# loatour wrote these files, and may replace or remove them. It touches no others.\n"

// manifest is the set of paths that are ours.
type manifest map[string]bool

// isSitePath reports whether a site may have a file of this name. Hidden names are left to others,
// such as .git, and to our own records.
func isSitePath(name string) bool {
	return fs.ValidPath(name) && !strings.Contains("/"+name, "/.") && !strings.ContainsAny(name, "#\\\r\n")
}

func (f *Folder) readManifest() (manifest, error) {
	data, err := f.root.ReadFile(manifestPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unwritable(f.path(manifestPath), err)
	}
	ours := manifest{}
	for line := range strings.Lines(string(data)) {
		if name := strings.TrimRight(line, "\r\n"); isSitePath(name) {
			ours[name] = true
		}
	}
	return ours, nil
}

// writeManifest reaches the disk before it returns: a page lost to a power cut is written again,
// but a lost claim would leave a page that we may not touch.
func (f *Folder) writeManifest(ours manifest) error {
	b := bytes.NewBufferString(manifestHeading)
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		b.WriteString(name)
		b.WriteByte('\n')
	}
	w := f.newWriter("manifest")
	w.durable = true
	_, err := w.put(export.File{Path: manifestPath, Write: func(to io.Writer) error {
		_, err := to.Write(b.Bytes())
		return err
	}}, false)
	return err
}
