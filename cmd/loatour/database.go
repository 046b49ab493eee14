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

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
)

// useCase is the body of a command that works on the database.
type useCase func(ctx context.Context, d *director.Director, args []string) error

// withDirector makes a command's RunE of a use case.
func (a *app) withDirector(use useCase) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return a.using(cmd.Context(), director.Open, func(d *director.Director) error { return use(cmd.Context(), d, args) })
	}
}

// creating runs use on the database, which it makes if there is none. Callers check their input
// first, so that a refusal leaves no file behind.
func (a *app) creating(ctx context.Context, use func(*director.Director) error) error {
	return a.using(ctx, director.Create, use)
}

type opener func(ctx context.Context, path string, now func() time.Time) (*director.Director, error)

// using runs use on the database. Callers read their files first: one of them may be the database,
// and on Unix closing any descriptor of a file drops the process's locks on it.
func (a *app) using(ctx context.Context, open opener, use func(*director.Director) error) error {
	d, err := open(ctx, a.dbPath, a.now)
	if err != nil {
		return err
	}
	if err := use(d); err != nil {
		_ = d.Close() // the first failure is the one to tell
		return err
	}
	return d.Close()
}

func (a *app) clubPath() string {
	return cmp.Or(a.configPath, filepath.Join(filepath.Dir(a.dbPath), "club.yaml"))
}

// club reads the club's settings, with their paths taken from the file's own folder. It is no
// error that there are none, unless --config names them.
func (a *app) club() (intake.ClubConfig, error) {
	path := a.clubPath()
	if _, err := os.Stat(path); a.configPath == "" && errors.Is(err, fs.ErrNotExist) {
		return intake.ClubConfig{}, nil
	}
	data, err := a.readFile(path, maxFileSize)
	if err != nil {
		return intake.ClubConfig{}, err
	}
	club, err := intake.Club(path, data)
	a.notes(club.Notes)
	for _, p := range []*string{&club.Site.Dir, &club.Site.Stylesheet, &club.Mail.CAFile} {
		*p = resolvePath(*p, filepath.Dir(path))
	}
	return club, err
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
