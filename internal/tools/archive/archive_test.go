package main

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/referee/record"
)

var built = flag.String("archive", "", "benchmark the archive that this tool built in `DIR`, in place of a small one")

func TestEveryShapeHasTheGamesAskedFor(t *testing.T) {
	for _, p := range []plan{{"seasons", 16, 160}, {"sections", 12, 30}, {"swiss", 12, 30}} {
		t.Run(p.shape, func(t *testing.T) {
			dir := build(t, p)
			db := open(t, dir)
			d := director.New(db)
			for _, name := range []string{"by-number.pgn", "by-names.pgn"} {
				err := db.Rehearse(t.Context(), func(db *club.Club) error {
					f, err := director.New(db).Submit(t.Context(), submission(t, dir, name))
					if err != nil || f.Known || f.Game.Version != 1 {
						t.Errorf("%s is not the record of an open game: %+v, %v", name, f.Game, err)
					}
					return nil
				})
				if err != nil {
					t.Fatal(err)
				}
			}
			audit, err := d.Verify(t.Context(), func(int, int) {})
			if err != nil || len(audit.Faults) > 0 || audit.Games != p.games || audit.Records != p.games-1 {
				t.Errorf("audit = %+v, %v; want %d games, all but one played", audit, err, p.games)
			}
		})
	}
}

// BenchmarkArchive times the use cases behind the commands, without the start of a process.
func BenchmarkArchive(b *testing.B) {
	dir := *built
	if dir == "" {
		dir = build(b, plan{"seasons", 1000, 5000})
	}
	db, ctx := open(b, dir), b.Context()
	d := director.New(db)
	run := func(name string, job func() error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := job(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("standings", func() error {
		_, sections, err := db.Sections(ctx, "")
		if err != nil {
			return err
		}
		return export.Standings(io.Discard, sections, export.Text)
	})
	for _, how := range []string{"by-number", "by-names"} {
		s := submission(b, dir, how+".pgn")
		run("submit-"+how+"-and-takeback", func() error {
			f, err := d.Submit(ctx, s)
			if err == nil {
				_, err = d.TakeBack(ctx, f.Game.ID, 0, "to submit it again")
			}
			return err
		})
	}
	run("status", func() error { return errorOf(d.Status(ctx, "")) })
	run("verify", func() error { return errorOf(d.Verify(ctx, func(int, int) {})) })
	run("publish", func() error { return errorOf(publish.New(db).Publish(ctx, publish.Job{Dir: b.TempDir()})) })
}

func errorOf[T any](_ T, err error) error { return err }

func build(tb testing.TB, p plan) (dir string) {
	tb.Helper()
	dir = tb.TempDir()
	if _, err := p.build(tb.Context(), dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func open(tb testing.TB, dir string) *club.Club {
	tb.Helper()
	d, err := club.Open(tb.Context(), filepath.Join(dir, "loatour.db"), time.Now)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = d.Close() })
	return d
}

func submission(tb testing.TB, dir, name string) director.Submission {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		tb.Fatal(err)
	}
	return director.Submission{Record: &record.Read(name, data)[0]}
}
