package main

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/site"
)

func (a *app) publishCommand() *cobra.Command {
	var job publish.Job
	var upload bool
	cmd := &cobra.Command{
		Use:   "publish [DIR]",
		Short: "Write the results site",
		Long: `Write a static site of every tournament, game and player, which works from a file or
any web host. DIR is site.dir in club.yaml by default, or else "site" beside the database.

Only the pages that a change has reached are made again. Pages that are no longer needed are
removed, and files that loatour did not write are never touched.`,
		Example: `  loatour publish
  loatour publish ~/public_html/loa
  loatour publish --upload`,
		Args: cobra.MaximumNArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
			job.Dir = cmp.Or(args...)
			return a.publish(ctx, c, job, upload)
		}),
	}
	cmd.Flags().BoolVar(&upload, "upload", false, "then run the command in club.yaml's site.upload")
	cmd.Flags().BoolVar(&job.Full, "full", false, "make every page again, and compare it with the file on disk")
	return cmd
}

type publicationJSON struct {
	Dir       string `json:"dir"`
	Written   int    `json:"written"`
	Unchanged int    `json:"unchanged"`
	Removed   int    `json:"removed"`
	Uploaded  bool   `json:"uploaded"`
}

func (a *app) publish(ctx context.Context, c *club.Club, job publish.Job, upload bool) error {
	config, err := a.config()
	if err != nil {
		return err
	}
	if upload && len(config.Site.Upload) == 0 {
		return problem.New("the club has no upload command").WithHint("set site.upload in club.yaml")
	}
	dir := cmp.Or(job.Dir, a.siteDir(config))
	defer debug.SetGCPercent(debug.SetGCPercent(50)) // else the heap doubles round a large event's crosstable
	progress, finish := a.progress("Publishing files")
	job.Dir, job.Config, job.Progress = dir, config, progress
	report, err := publish.New(c).Publish(ctx, job)
	finish()
	if err == nil && upload {
		err = site.Upload(ctx, dir, config.Site.Upload)
	}
	if err != nil {
		return err
	}
	if a.json {
		return printJSON(a, []publicationJSON{{dir, report.Written, report.Unchanged, report.Removed, upload}})
	}
	a.printf("Published %s: %s written, %d unchanged, %d removed.",
		filepath.Join(dir, "index.html"), text.Count(report.Written, "file"), report.Unchanged, report.Removed)
	if upload {
		a.printf("Uploaded.")
	}
	return nil
}

// siteDir is where the site goes unless the command line says otherwise.
func (a *app) siteDir(config intake.ClubConfig) string {
	return cmp.Or(config.Site.Dir, filepath.Join(filepath.Dir(a.dbPath), "site"))
}
