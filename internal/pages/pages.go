// Package pages renders a site: its HTML, downloads, feed and assets.
//
// It publishes whatever it is given: see package redact. Its unexported types are what the
// templates see. Files come in bundles, each with a stamp of the facts that it shows, so that a
// publish can tell what has changed without rendering anything.
package pages

import (
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
)

// File is one file of a site, not yet rendered.
type File struct {
	Path  string                // relative, with forward slashes
	Write func(io.Writer) error // gives the same bytes each time, and may run beside the other files'
}

// Bundle is some files that are made together, and again only when their stamp changes.
type Bundle struct {
	// Name is unique in the site. The paths of the files begin with it, but for those of games.
	Name string
	// Stamp covers every fact that the files show, apart from those in the site's edition.
	Stamp stamp.Stamp
	Files func() []File
}

// Bundles returns the whole site, with every page after those that it lists.
func (s *Site) Bundles() []Bundle {
	return slices.Concat(s.gameBundles(), s.otherBundles())
}

func (s *Site) otherBundles() []Bundle {
	return slices.Concat(
		s.assetBundles(),
		s.playerBundles(),
		s.signpostBundles(),
		s.downloadBundles(),
		s.tournamentBundles(),
		s.friendlyBundles(),
		s.lessonBundles(),
		s.openingBundles(),
		s.puzzleBundles(),
		s.frontBundles(),
	)
}

// File returns the file that has a path, if any does.
func (s *Site) File(path string) (File, bool) {
	for _, files := range s.mayHold(path) {
		if i := slices.IndexFunc(files, func(f File) bool { return f.Path == path }); i >= 0 {
			return files[i], true
		}
	}
	return File{}, false
}

func (s *Site) mayHold(path string) (candidates [][]File) {
	if g, ok := s.gameAt(path); ok {
		return [][]File{g.files()}
	}
	for _, b := range s.otherBundles() {
		if strings.HasPrefix(path, b.Name) {
			candidates = append(candidates, b.Files())
		}
	}
	return candidates
}

// single makes a bundle of one file.
func single(path string, facts stamp.Stamp, write func(io.Writer) error) Bundle {
	return Bundle{Name: path, Stamp: facts, Files: func() []File { return []File{{path, write}} }}
}

// Keeper is a writer that can take a part of a file from the file's last version.
type Keeper interface {
	// Keep writes the part that has a stamp, and calls write only if it has to.
	Keep(part stamp.Stamp, write func() error) error
}

// keep writes a large part of a file to w. Its stamp must cover all that it shows.
func keep(w io.Writer, part stamp.Stamp, write func() error) error {
	if k, ok := w.(Keeper); ok {
		return k.Keep(part, write)
	}
	return write()
}

// fixed returns a function that writes data.
func fixed(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}
