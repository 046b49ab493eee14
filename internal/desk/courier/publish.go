package courier

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/site"
)

const (
	republishAfter = time.Hour // for what the database does not see, such as a new stylesheet
	uploadLimit    = 30 * time.Minute
)

// publication is when this courier last brought the site up to date.
type publication struct {
	revision int
	at       time.Time
}

func (c *Courier) publish(ctx context.Context) error {
	if c.SiteDir == "" {
		return nil
	}
	revision, err := c.Club.Revision(ctx)
	if err != nil || revision == c.published.revision && time.Since(c.published.at) < republishAfter {
		return err
	}
	report, err := c.Publisher.Publish(ctx, publish.Job{Dir: c.SiteDir, Config: c.Config})
	if err != nil {
		return err
	}
	if report.Changed() {
		c.report(Published, "%s: %s written, %d removed", c.SiteDir, text.Count(report.Written, "file"), report.Removed)
	}
	current, err := c.upload(ctx, revision, report.Changed())
	if current {
		c.published = publication{revision, time.Now()}
	}
	return err
}

// upload reports whether the server has the site as it now is. Unchanged files do not show that
// there is nothing to do: an upload may have failed, or another process may have written them. So
// a file beside the database notes the revision that last went up, and when.
func (c *Courier) upload(ctx context.Context, revision int, changed bool) (current bool, err error) {
	if len(c.Config.Site.Upload) == 0 {
		return true, nil
	}
	const unknown = -1
	path, uploaded, at := c.beside("-uploaded"), unknown, int64(0)
	last, _ := os.ReadFile(path)
	_, _ = fmt.Sscan(string(last), &uploaded, &at) // without a note, there has been no upload
	if uploaded == revision && !changed {
		return true, nil
	}
	if err := os.WriteFile(path, fmt.Appendln(nil, unknown, at), 0o600); err != nil {
		return false, err
	}
	if c.Now().Sub(time.Unix(at, 0)).Abs() < time.Duration(c.Config.Site.UploadMinutes)*time.Minute {
		return false, nil
	}
	if err := c.runUpload(ctx); err != nil {
		return false, err
	}
	c.report(Uploaded, "%s", c.SiteDir)
	return true, os.WriteFile(path, fmt.Appendln(nil, revision, c.Now().Unix()), 0o600)
}

func (c *Courier) runUpload(ctx context.Context) error {
	limited, cancel := context.WithTimeout(ctx, uploadLimit)
	defer cancel()
	err := site.Upload(limited, c.SiteDir, c.Config.Site.Upload)
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		return fmt.Errorf("the upload command had not finished after %v", uploadLimit)
	}
	return err
}
