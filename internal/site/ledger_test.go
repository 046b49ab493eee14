package site_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/site"
)

// press publishes files whose words are each a kept part, and notes the words that it renders.
type press struct {
	*testing.T
	dir     string
	edition stamp.Stamp

	mu       sync.Mutex
	rendered []string
}

func (p *press) bundle(name, content string) pages.Bundle {
	write := func(w io.Writer) error {
		for word := range strings.FieldsSeq(content) {
			if err := w.(pages.Keeper).Keep(stamp.Text(word), func() error { return p.render(w, word) }); err != nil {
				return err
			}
		}
		return nil
	}
	return pages.Bundle{Name: name, Stamp: stamp.Text(content), Files: func() []pages.File { return []pages.File{{Path: name, Write: write}} }}
}

func (p *press) render(w io.Writer, word string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rendered = append(p.rendered, word)
	_, err := io.WriteString(w, long(word))
	return err
}

// long makes a few words fill several buffers.
func long(word string) string { return strings.Repeat(word, 30_000) }

func (p *press) publish(tr tree, wantRendered string) {
	p.Helper()
	content, want := site.Content{Edition: p.edition}, tree{}
	for _, name := range slices.Sorted(maps.Keys(tr)) {
		content.Bundles = append(content.Bundles, p.bundle(name, tr[name]))
		for word := range strings.FieldsSeq(tr[name]) {
			want[name] += long(word)
		}
	}
	p.rendered = nil
	_, err := update(p.Context(), p.dir, content)
	must(p.T, err)
	if slices.Sort(p.rendered); strings.Join(p.rendered, " ") != wantRendered {
		p.Errorf("for %v it rendered %q, want %q", tr, p.rendered, wantRendered)
	}
	if !cmp.Equal(want, read(p.T, p.dir)) {
		p.Errorf("the folder does not hold %v", tr)
	}
}

func TestOnlyWhatHasChangedIsRendered(t *testing.T) {
	p := &press{T: t, dir: t.TempDir()}
	p.publish(tree{"1.html": "a b c", "2.html": "d"}, "a b c d")
	p.publish(tree{"1.html": "a b c", "2.html": "d"}, "")
	p.publish(tree{"1.html": "a ee c", "2.html": "d"}, "ee")
	p.publish(tree{"1.html": "c a ee a", "3.html": "f"}, "f")
	p.publish(tree{"1.html": "c a", "3.html": "f"}, "")
	p.edition++
	p.publish(tree{"1.html": "c a", "3.html": "f"}, "a c f")
}

func TestNothingIsTakenFromAFileThatWasTouched(t *testing.T) {
	truncate := func(path string) error { return os.Truncate(path, 40) }
	overwrite := func(path string) error { // with as many bytes
		time.Sleep(20 * time.Millisecond) // a person is slower than the file system's clock
		data, err := os.ReadFile(path)
		return errors.Join(err, os.WriteFile(path, bytes.ToUpper(data), 0o666))
	}
	for _, c := range []struct {
		path     string
		touch    func(path string) error
		rendered string
	}{
		{"1.html", os.Remove, "a d"},
		{"1.html", truncate, "a d"},
		{"1.html", overwrite, "a d"},
		{"2.html", overwrite, "c d"},
		{".loatour/cache/ledger", truncate, "a c d"},
		{".loatour/cache", os.RemoveAll, "a c d"},
		{".loatour/manifest", func(path string) error { return os.WriteFile(path, []byte("2.html\n1.html\n"), 0o666) }, "a c d"},
	} {
		p := &press{T: t, dir: t.TempDir()}
		p.publish(tree{"1.html": "a b", "2.html": "c"}, "a b c")
		must(t, c.touch(filepath.Join(p.dir, c.path)))
		p.publish(tree{"1.html": "a d", "2.html": "c"}, c.rendered)
		p.publish(tree{"1.html": "a d", "2.html": "c"}, "")
	}
}
