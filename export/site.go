package export

import (
	"cmp"
	"io"

	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/redact"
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
// A player with an alias in any tournament appears under it in all, file names included. A section
// that cannot use one of its tie-breaks is ranked by those before it, and its page says so.
func Site(archive []*tournament.Tournament, opts SiteOptions) ([]File, error) {
	public, club := redact.Archive(archive, redact.Club{Title: opts.Title, Intro: opts.Intro, Desk: opts.Desk})
	var files []File
	add := func(path string, write func(io.Writer) error) { files = append(files, File{path, write}) }

	shown := make([]pages.Tournament, len(public))
	for i, t := range public {
		addRecords(t, add)
		shown[i] = rankable(t)
		shown[i].Downloads = addDownloads(shown[i], opts, add)
	}
	err := pages.Build(shown, pages.Options{
		Title: cmp.Or(club.Title, "Lines of Action"), Intro: club.Intro, Desk: club.Desk,
		Stylesheet: opts.Stylesheet, URL: opts.URL,
	}, add)
	if err != nil {
		return nil, err
	}
	return files, nil
}
