package director

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/site"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/tournament"
)

// Publish brings the site in dir up to date with every tournament. Progress counts files, and may
// be nil.
func (d *Director) Publish(ctx context.Context, dir string, club intake.ClubConfig, progress func(done, total int)) (site.Report, error) {
	opts, err := SiteOptions(club)
	if err != nil {
		return site.Report{}, err
	}
	// The folder is taken before the archive is read, so that of two publishes at once, the one
	// that writes last has the later facts.
	folder, err := site.Open(ctx, dir)
	if err != nil {
		return site.Report{}, err
	}
	defer folder.Close()
	files, err := d.Site(ctx, opts)
	if err != nil {
		return site.Report{}, err
	}
	return folder.Sync(ctx, files, progress)
}

// Site returns the site's files as the database now stands, without writing them.
func (d *Director) Site(ctx context.Context, opts export.SiteOptions) ([]export.File, error) {
	archive, err := d.club.Archive(ctx)
	if err != nil {
		return nil, err
	}
	opts.TRF = func(name string, s *tournament.Section) []byte {
		var b bytes.Buffer
		if trf.Write(&b, name, s) != nil {
			return nil
		}
		return b.Bytes()
	}
	return export.Site(archive, opts)
}

// SiteOptions gathers what the club adds to its site, and reads its stylesheet.
func SiteOptions(club intake.ClubConfig) (opts export.SiteOptions, err error) {
	opts = export.SiteOptions{Title: club.Site.Title, Intro: club.Site.Intro, URL: club.Site.URL, Desk: club.Mail.Address}
	if club.Site.Stylesheet != "" {
		opts.Stylesheet, err = os.ReadFile(club.Site.Stylesheet)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = problem.New("cannot read the site's stylesheet: %v", pathErr.Err).At(pathErr.Path, 0).
			WithHint("correct site.stylesheet in the club's settings, or remove it")
	}
	return opts, err
}
