package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/publish"
)

func (a *app) demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo [DIR]",
		Short: "Run an example season, and publish its site",
		Long: `Run an example season: a round robin and a Swiss, with made-up entrants and generated games.
It leaves DIR/loatour.db and DIR/site. DIR is loatour-demo by default.`,
		Example: "  loatour demo\n  loatour crosstable --db loatour-demo/loatour.db",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := cmp.Or(cmp.Or(args...), "loatour-demo")
			if err := os.MkdirAll(dir, 0o755); err != nil {
				return err
			}
			a.dbPath = filepath.Join(dir, "loatour.db")
			return a.creating(cmd.Context(), func(c *club.Club) error { return a.demo(cmd.Context(), c, dir) })
		},
	}
}

func (a *app) demo(ctx context.Context, c *club.Club, dir string) error {
	season, err := director.New(c).PlayExamples(ctx)
	if err != nil {
		return err
	}
	if _, err := analysis.StoreAll(ctx, c, analysis.Glance(), func(int, int) {}); err != nil {
		return err
	}
	site := filepath.Join(dir, "site")
	config := intake.ClubConfig{Site: intake.SiteConfig{
		Title: "Example Club", Intro: "An example season. The entrants are made up, and the games are generated.",
	}}
	if _, err := publish.New(c).Publish(ctx, publish.Job{Dir: site, Config: config}); err != nil {
		return err
	}
	lines := []string{"The entrants are made up, and the games are generated", "Published " + filepath.Join(site, "index.html") + " for your browser"}
	for _, t := range season {
		if a.json {
			break
		}
		a.printf("%s\n", t.Name)
		if err := export.Standings(a.stdout, t.Sections, export.Text); err != nil {
			return err
		}
		a.printf("")
	}
	return a.done("loatour crosstable --db "+a.dbPath, lines...)
}
