package site_test

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/site"
)

// tree is a folder's content by path.
type tree map[string]string

func (tr tree) files() []pages.File {
	var files []pages.File
	for _, name := range slices.Sorted(maps.Keys(tr)) {
		files = append(files, pages.File{Path: name, Write: func(w io.Writer) error {
			_, err := io.WriteString(w, tr[name])
			return err
		}})
	}
	return files
}

// publish has every file rendered, as for a new edition.
func publish(ctx context.Context, dir string, files []pages.File) (site.Report, error) {
	return update(ctx, dir, site.Content{Edition: stamp.Stamp(rand.Uint64()), Bundles: []pages.Bundle{{Files: func() []pages.File { return files }}}})
}

func update(ctx context.Context, dir string, content site.Content) (site.Report, error) {
	folder, err := site.Open(ctx, dir)
	if err != nil {
		return site.Report{}, err
	}
	defer folder.Close()
	return folder.Update(ctx, func() (site.Content, error) { return content, nil }, nil)
}

func mustPublish(t *testing.T, dir string, tr tree, want site.Report) {
	t.Helper()
	if got, err := publish(t.Context(), dir, tr.files()); err != nil || got != want {
		t.Fatalf("got %+v, %v; want %+v", got, err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func plant(t *testing.T, dir string, tr tree) {
	t.Helper()
	for name, content := range tr {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
}

func read(t *testing.T, dir string) tree {
	t.Helper()
	got := tree{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || !d.Type().IsRegular() || name == ".loatour/lock" || name == ".loatour/manifest" || strings.HasPrefix(name, ".loatour/cache/") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	}))
	return got
}

func expect(t *testing.T, dir string, want tree) {
	t.Helper()
	if diff := cmp.Diff(want, read(t, dir)); diff != "" {
		t.Errorf("folder (-want +got):\n%s", diff)
	}
}

func TestOnlyChangedFilesAreWritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	mustPublish(t, dir, tree{"a.html": "1", "games/1.html": "2", "torn.html": "3"}, site.Report{Written: 3})
	old := time.Unix(1e9, 0)
	untouched := []string{filepath.Join(dir, "a.html"), filepath.Join(dir, ".loatour", "manifest")}
	for _, name := range untouched {
		must(t, os.Chtimes(name, old, old))
	}
	plant(t, dir, tree{"torn.html": ""})

	next := tree{"a.html": "1", "games/1.html": "9", "torn.html": "3"}
	mustPublish(t, dir, next, site.Report{Written: 2, Unchanged: 1})
	expect(t, dir, next)
	for _, name := range untouched {
		if info, err := os.Stat(name); err != nil || !info.ModTime().Equal(old) {
			t.Errorf("%s was written again", name)
		}
	}
}

func TestLargeFilesAreComparedToTheirEnds(t *testing.T) {
	dir, large := t.TempDir(), strings.Repeat("0123456", 50_000)
	for _, content := range []string{large + "a", large + "b", large, large + "b", ""} {
		mustPublish(t, dir, tree{"a.html": content}, site.Report{Written: 1})
		mustPublish(t, dir, tree{"a.html": content}, site.Report{Unchanged: 1})
		if read(t, dir)["a.html"] != content {
			t.Errorf("a file of %d bytes was not written faithfully", len(content))
		}
	}
}

func TestOnlyOurStalePagesAreRemoved(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, tree{"CNAME": "theirs", "games/notes.html": "theirs"})
	mustPublish(t, dir, tree{"a.html": "", "games/1.html": "", "cup/index.html": ""}, site.Report{Written: 3})
	mustPublish(t, dir, tree{"a.html": ""}, site.Report{Unchanged: 1, Removed: 2})
	if _, err := os.Stat(filepath.Join(dir, "cup")); err == nil {
		t.Error("an emptied folder was left")
	}
	plant(t, dir, tree{"games/1.html": "theirs now"})
	mustPublish(t, dir, tree{"a.html": ""}, site.Report{Unchanged: 1})
	expect(t, dir, tree{"CNAME": "theirs", "games/notes.html": "theirs", "games/1.html": "theirs now", "a.html": ""})
}

func TestAFileInTheWayStopsEverything(t *testing.T) {
	dir := t.TempDir()
	mustPublish(t, dir, tree{"old.html": "ours"}, site.Report{Written: 1})
	plant(t, dir, tree{"index.html": "theirs"})
	_, err := publish(t.Context(), dir, tree{"a.html": "", "index.html": "ours"}.files())
	if err == nil || !strings.Contains(err.Error(), "index.html: the site needs this name") {
		t.Errorf("got %v", err)
	}
	expect(t, dir, tree{"index.html": "theirs", "old.html": "ours"})
}

func TestACopyWithoutItsManifestIsTakenUp(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, tree{"index.html": "1"})
	mustPublish(t, dir, tree{"index.html": "1"}, site.Report{Unchanged: 1})
	mustPublish(t, dir, tree{"index.html": "2"}, site.Report{Written: 1})
}

func TestNothingOutsideTheFolderIsTouched(t *testing.T) {
	parent := t.TempDir()
	dir, outside := filepath.Join(parent, "site"), filepath.Join(parent, "outside")
	plant(t, parent, tree{"outside/1.html": "theirs", "site/.git/config": "theirs"})
	plant(t, dir, tree{".loatour/manifest": "../outside/1.html\n" + filepath.Join(outside, "1.html") + "\ngames/1.html\n.git/config\nlink.html\n"})
	if err := os.Symlink(outside, filepath.Join(dir, "games")); err != nil {
		t.Skip(err)
	}
	must(t, os.Symlink(filepath.Join(outside, "1.html"), filepath.Join(dir, "link.html")))

	mustPublish(t, dir, tree{"link.html": "ours"}, site.Report{Written: 1})
	for _, name := range []string{"games/1.html", "games/2.html", "../outside/2.html", ".loatour/lock"} {
		if _, err := publish(t.Context(), dir, tree{name: "ours"}.files()); err == nil {
			t.Errorf("%s was published", name)
		}
	}
	expect(t, outside, tree{"1.html": "theirs"})
	expect(t, dir, tree{".git/config": "theirs", "link.html": "ours"})
}

func TestTwoPagesCannotShareAName(t *testing.T) {
	files := tree{"a.html": ""}.files()
	if _, err := publish(t.Context(), t.TempDir(), append(files, files...)); err == nil {
		t.Error("no error")
	}
}

func TestAnInterruptedPublishIsTidiedUp(t *testing.T) {
	dir := t.TempDir()
	mustPublish(t, dir, tree{"z.html": "whole"}, site.Report{Written: 1})
	broken := errors.New("broken")
	files := append(tree{"a.html": "new", "b/c.html": "new"}.files(), pages.File{Path: "z.html", Write: func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return broken
	}})
	if _, err := publish(t.Context(), dir, files); !errors.Is(err, broken) {
		t.Fatalf("got %v", err)
	}
	if got := read(t, dir)["z.html"]; got != "whole" {
		t.Errorf("z.html holds %q", got)
	}
	plant(t, dir, tree{".loatour/scratch-0": "left by a killed process"})

	_, err := publish(t.Context(), dir, tree{"z.html": "next"}.files())
	must(t, err)
	expect(t, dir, tree{"z.html": "next"})
}

func TestPublishesAtOnceTakeTurns(t *testing.T) {
	dir := t.TempDir()
	var wg sync.WaitGroup
	for n := range 6 {
		tr := tree{}
		for page := range 20 {
			tr[strconv.Itoa(n+page)+".html"] = strconv.Itoa(n)
		}
		wg.Go(func() {
			if _, err := publish(t.Context(), dir, tr.files()); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	got := slices.Collect(maps.Values(read(t, dir)))
	if len(got) != 20 || slices.Min(got) != slices.Max(got) {
		t.Errorf("the folder mixes several sites: %v", got)
	}
}

func TestWaitingCanBeInterrupted(t *testing.T) {
	dir := t.TempDir()
	first, err := site.Open(t.Context(), dir)
	must(t, err)
	defer first.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := site.Open(ctx, dir); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAFileIsNoFolder(t *testing.T) {
	dir := t.TempDir()
	plant(t, dir, tree{"site": "a file"})
	_, err := publish(t.Context(), filepath.Join(dir, "site"), nil)
	if err == nil || !strings.Contains(err.Error(), "site: cannot write the site: ") {
		t.Errorf("got %v", err)
	}
}
