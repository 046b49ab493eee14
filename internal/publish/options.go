package publish

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/tournament"
)

// Options are what a club adds to its results.
type Options = pages.Options

// OptionsOf takes the options from a club's settings, and reads its stylesheet.
func OptionsOf(club intake.ClubConfig) (opts Options, err error) {
	opts = Options{
		Club: redact.Club{Title: club.Site.Title, Intro: club.Site.Intro, Desk: club.Mail.Address},
		URL:  club.Site.URL, Door: club.Web.URL, TRF: writeTRF,
	}
	if club.Site.Stylesheet != "" {
		opts.Stylesheet, err = os.ReadFile(club.Site.Stylesheet)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = problem.New("cannot read the site's stylesheet: %v", pathErr.Err).At(pathErr.Path, 0).
			WithHint("correct site.stylesheet in the club's settings, or remove it")
	}
	return opts, err
}

func writeTRF(name string, s *tournament.Section) []byte {
	var b bytes.Buffer
	if trf.Write(&b, name, s) != nil {
		return nil
	}
	return b.Bytes()
}
