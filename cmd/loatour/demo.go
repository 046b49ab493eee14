package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/publish"
)

// demoSettings leaves the web door shut until it is asked for, and then lets anybody in.
const demoSettings = `# The example club's settings, from 'loatour demo'.
site:
  title: Example Club
  intro: An example season. The entrants are made up, and the games are generated.
web:
  join: open # at the web door, whoever gives a name becomes a member
`

func (a *app) demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo [DIR]",
		Short: "Run an example season, and publish its site",
		Long: `Run an example season: a round robin and a Swiss, with made-up entrants and generated games.
It leaves loatour.db, club.yaml and site in DIR, which is loatour-demo by default.
It ends with the command that opens this club in your browser, where you can play at once.`,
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
	config, err := intake.Club("club.yaml", []byte(demoSettings))
	if err != nil {
		return err
	}
	if err := writeIfMissing(filepath.Join(dir, "club.yaml"), demoSettings); err != nil {
		return err
	}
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
	lines = append(lines, "To play in this club, run the next command and open http://"+intake.DefaultListen+"/lobby in your browser")
	return a.done("loatour run --db "+shellWord(a.dbPath)+" --listen "+intake.DefaultListen, lines...)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:-]+$`)

// shellWord writes a path so that it can be pasted into a shell.
func shellWord(path string) string {
	if path = filepath.ToSlash(path); plainWord.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

func writeIfMissing(path, content string) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o644)
}
