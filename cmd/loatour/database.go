package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
)

// useCase is the body of a command that works on the database.
type useCase func(ctx context.Context, c *club.Club, args []string) error

// withClub makes a command's RunE of a use case.
func (a *app) withClub(use useCase) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return a.using(cmd.Context(), club.Open, func(c *club.Club) error { return use(cmd.Context(), c, args) })
	}
}

// creating runs use on the database, which it makes if there is none. Callers check their input
// first, so that a refusal leaves no file behind.
func (a *app) creating(ctx context.Context, use func(*club.Club) error) error {
	return a.using(ctx, club.Create, use)
}

type opener func(ctx context.Context, path string, now func() time.Time) (*club.Club, error)

// using runs use on the database. Callers read their files first: one of them may be the database,
// and on Unix closing any descriptor of a file drops the process's locks on it.
func (a *app) using(ctx context.Context, open opener, use func(*club.Club) error) error {
	c, err := open(ctx, a.dbPath, a.now)
	if err != nil {
		return err
	}
	if err := use(c); err != nil {
		_ = c.Close() // the first failure is the one to tell
		return err
	}
	return c.Close()
}

func (a *app) clubPath() string {
	return cmp.Or(a.configPath, filepath.Join(filepath.Dir(a.dbPath), "club.yaml"))
}

// config reads the club's settings, with their paths taken from the file's own folder. It is no
// error that there are none, unless --config names them.
func (a *app) config() (intake.ClubConfig, error) {
	path := a.clubPath()
	if _, err := os.Stat(path); a.configPath == "" && errors.Is(err, fs.ErrNotExist) {
		return intake.ClubConfig{}, nil
	}
	data, err := a.readFile(path, maxFileSize)
	if err != nil {
		return intake.ClubConfig{}, err
	}
	config, err := intake.Club(path, data)
	a.notes(config.Notes)
	for _, p := range []*string{&config.Site.Dir, &config.Site.Stylesheet, &config.Mail.CAFile} {
		*p = resolvePath(*p, filepath.Dir(path))
	}
	return config, err
}

func resolvePath(path, dir string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
