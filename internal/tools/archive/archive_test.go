package main

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/referee/record"
)

var built = flag.String("archive", "", "benchmark the archive that this tool built in `DIR`, in place of a small one")

func TestEveryShapeHasTheGamesAskedFor(t *testing.T) {
	for _, p := range []plan{{"seasons", 16, 160}, {"sections", 12, 30}, {"swiss", 12, 30}} {
		t.Run(p.shape, func(t *testing.T) {
			dir := build(t, p)
			d := open(t, dir)
			for _, name := range []string{"by-number.pgn", "by-names.pgn"} {
				if f, err := d.Examine(t.Context(), submission(t, dir, name)); err != nil || f.Game.Outcome.Decided() {
					t.Errorf("%s is not the record of an open game: %+v, %v", name, f.Game, err)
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
	d, ctx := open(b, dir), b.Context()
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
		_, sections, err := d.Sections(ctx, "")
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
	run("publish", func() error { return errorOf(d.Publish(ctx, b.TempDir(), intake.ClubConfig{}, nil)) })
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

func open(tb testing.TB, dir string) *director.Director {
	tb.Helper()
	d, err := director.Open(tb.Context(), filepath.Join(dir, "loatour.db"), time.Now)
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
