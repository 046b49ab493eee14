package export

import (
	"io"

	"github.com/loatour/loatour/internal/outline"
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
	mask := redact.New(redact.Everybody(archive))
	public, games, err := outlineOf(archive, mask)
	if err != nil {
		return nil, err
	}
	club := mask.Club(redact.Club{Title: opts.Title, Intro: opts.Intro, Desk: opts.Desk})
	load := func(id int) (*outline.Game, error) { return games[id], nil }
	site, err := pages.New(public, load, pages.Options{Club: club, Stylesheet: opts.Stylesheet, URL: opts.URL, TRF: opts.TRF})
	if err != nil {
		return nil, err
	}
	var files []File
	for _, bundle := range site.Bundles() {
		for _, file := range bundle.Files() {
			files = append(files, File(file))
		}
	}
	return files, nil
}

// outlineOf returns what is public of an archive: its outline, and its games by number.
func outlineOf(archive []*tournament.Tournament, mask *redact.Mask) (*outline.Archive, map[int]*outline.Game, error) {
	public, games := &outline.Archive{}, map[int]*outline.Game{}
	for _, t := range archive {
		for _, g := range t.Games() {
			games[g.ID] = &outline.Game{Game: mask.Game(*g, t.HideLiveGames), Terms: outline.TermsOf(&t.Settings)}
		}
		outlined, err := outline.NewTournament(t, mask, games)
		if err != nil {
			return nil, nil, err
		}
		public.Tournaments = append(public.Tournaments, outlined)
	}
	public.Rate()
	return public, games, nil
}
