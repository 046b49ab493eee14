package export_test

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/referee"
)

// browser is a real Chromium that reads the example club's site.
type browser struct {
	*club
	*browsertest.Tab
	dir string // the site's folder
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	c, dir := exampleClub(t), t.TempDir()
	c.publish(dir)
	b := openBrowser(c, folderURL(dir))
	b.dir = dir
	return b
}

func folderURL(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/"}).String()
}

func openBrowser(c *club, root string) *browser {
	c.Helper()
	return &browser{club: c, Tab: browsertest.Open(c, root)}
}

func evaluate[T any](b *browser, script string) T {
	b.Helper()
	return browsertest.Evaluate[T](b.Tab, script)
}

func (b *browser) listedMoves() []referee.Move {
	return b.parseMoves(strings.Join(evaluate[[]string](b, `[...document.querySelectorAll(".moves a")].map(a => a.firstChild.textContent)`), " "))
}

func (b *browser) wantStageInView(where string) {
	b.Helper()
	b.WantInView(where, ".squares > :is(:first-child, :last-child), .controls button, .commentary")
}

// everyKindOfPage is visited in each width and colour scheme.
func (b *browser) everyKindOfPage() []string {
	return []string{
		"index.html", "players.html", "players/hostile.html", "players/long.html", "how-to-play.html", "how-to-enter.html",
		"swiss/index.html", "cup/index.html", "past/index.html", "next/index.html",
		gamePath(b.event("swiss").Sections[0].Games[0], "html"), gamePath(b.event("past").Sections[0].Games[0], "html"),
		gamePath(b.event("secret").Sections[0].Games[5], "html"),
	}
}

func (b *browser) inEveryLook(check func(where string)) {
	for _, page := range b.everyKindOfPage() {
		b.Visit(page)
		evaluate[bool](b, `document.querySelectorAll("details").forEach(d => d.open = true), true`)
		for _, width := range []int64{360, 1280} {
			for _, scheme := range []string{"light", "dark"} {
				b.Do(chromedp.EmulateViewport(width, 800))
				browsertest.Call(b.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
					Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
				})
				check(fmt.Sprintf("%s, %d px, %s", page, width, scheme))
			}
		}
	}
}

func TestBrowserFitsEveryPage(t *testing.T) {
	b := newBrowser(t)
	b.inEveryLook(func(where string) {
		// A card hides what overflows it, which would be worse than scrolling.
		const overflowing = `[document.documentElement, ...document.querySelectorAll(".card")]
			.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.outerHTML.slice(0, 80))`
		if wide := evaluate[[]string](b, overflowing); len(wide) > 0 {
			t.Errorf("%s: too wide: %q", where, wide)
		}
	})
}

func TestBrowserFindsEveryPageAccessible(t *testing.T) {
	b := newBrowser(t)
	b.inEveryLook(b.Audit)
}
