package export

import (
	"cmp"
	"io"

	"github.com/loatour/loatour/export/internal/pages"
	"github.com/loatour/loatour/export/internal/redact"
	"github.com/loatour/loatour/tournament"
)

// File is one file of a site, not yet rendered.
type File struct {
	Path  string                // relative, with forward slashes
	Write func(io.Writer) error // gives the same bytes each time, and may run beside the other files'
}

// SiteOptions are what a club adds to its results. Each may be left out.
type SiteOptions struct {
	Title      string
	Intro      string // plain text for the home page
	Stylesheet []byte // CSS, loaded after the site's own
	URL        string // where the site will stand; only the feed needs it
	Desk       string // the address that takes entries and moves

	// TRF returns a section as a Tournament Report File, or nil if that format cannot hold it.
	TRF func(name string, s *tournament.Section) []byte
}

// Site returns the files of a static site for a club's tournaments, which are given oldest first.
// Among them are index.html, feed.xml, ID/index.html, ID/standings.txt, games/N.html and
// players/HANDLE.html.
//
// A player with an alias in any tournament appears under it in all, file names included.
func Site(archive []*tournament.Tournament, opts SiteOptions) ([]File, error) {
	public, intro := redact.Archive(archive, opts.Intro)
	var files []File
	add := func(path string, write func(io.Writer) error) { files = append(files, File{path, write}) }

	downloads := map[string][]pages.Download{}
	for _, t := range public {
		addRecords(t, add)
		downloads[t.ID] = addDownloads(t, opts, add)
	}
	err := pages.Build(public, pages.Options{
		Title: cmp.Or(opts.Title, "Lines of Action"), Intro: intro, Stylesheet: opts.Stylesheet,
		URL: opts.URL, Desk: opts.Desk, Downloads: downloads,
	}, add)
	if err != nil {
		return nil, err
	}
	return files, nil
}
