package courier

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/loatour/loatour/internal/base/text"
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
	revision, err := c.Director.Revision(ctx)
	if err != nil || revision == c.published.revision && time.Since(c.published.at) < republishAfter {
		return err
	}
	report, err := c.Director.Publish(ctx, c.SiteDir, c.Club, nil)
	if err != nil {
		return err
	}
	if report.Changed() {
		c.report(Published, "%s: %s written, %d removed", c.SiteDir, text.Count(report.Written, "file"), report.Removed)
	}
	if err := c.upload(ctx, revision, report.Changed()); err != nil {
		return err
	}
	c.published = publication{revision, time.Now()}
	return nil
}

// upload keeps a note of the revision that last went up. Unchanged files do not show that there
// is nothing to do: an upload may have failed, or another process may have written them.
func (c *Courier) upload(ctx context.Context, revision int, changed bool) error {
	if len(c.Club.Site.Upload) == 0 {
		return nil
	}
	path, note := c.beside("-uploaded"), fmt.Sprintln(revision)
	if last, _ := os.ReadFile(path); string(last) == note && !changed {
		return nil
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, uploadLimit)
	defer cancel()
	if err := site.Upload(limited, c.SiteDir, c.Club.Site.Upload); err != nil {
		if limited.Err() != nil && ctx.Err() == nil {
			return fmt.Errorf("the upload command had not finished after %v", uploadLimit)
		}
		return err
	}
	c.report(Uploaded, "%s", c.SiteDir)
	return os.WriteFile(path, []byte(note), 0o600)
}
