package export_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// browser is a real Chromium that reads the example club's site from files. Its test fails on any
// console message, and on any request for something outside the site.
type browser struct {
	*club
	ctx  context.Context
	dir  string // the site's folder
	root string // its URL
}

// lacking skips a test that needs a missing tool, unless the browser tests are insisted on.
func lacking(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("LOATOUR_TEST_BROWSER") == "1" {
		tb.Fatal(what)
	}
	tb.Skip(what)
}

func findChromium(tb testing.TB) string {
	tb.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacking(tb, "Chromium is not on the PATH")
	return ""
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	c, dir := exampleClub(t), t.TempDir()
	c.publish(dir)
	return openBrowser(c, folderURL(dir))
}

func folderURL(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/"}).String()
}

func openBrowser(c *club, root string) *browser {
	c.Helper()
	// chromedp turns the sandbox off by itself for root, and for nobody else.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(c)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	b := &browser{club: c, root: root}

	ctx, cancel := context.WithTimeout(c.Context(), 5*time.Minute)
	c.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	c.Cleanup(cancel)
	b.ctx, cancel = chromedp.NewContext(ctx)
	c.Cleanup(cancel)
	b.watch()
	return b
}

func (b *browser) watch() {
	var mu sync.Mutex
	var faults []string
	b.must(chromedp.Listen(b.ctx, func(event any) {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if strings.HasPrefix(e.Request.URL, b.root) || strings.HasPrefix(e.Request.URL, "blob:") {
				return
			}
		case *runtime.EventConsoleAPICalled, *runtime.EventExceptionThrown, *log.EventEntryAdded:
		default:
			return
		}
		details, err := json.Marshal(event)
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, fmt.Sprintf("%T: %s %v", event, details, err))
	}))
	b.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			b.Error(fault)
		}
	})
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func (b *browser) visit(path string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.root+path))
	// On a busy machine, Navigate can take the blank page's load for this one's.
	b.until(`location.protocol !== "about:" && document.readyState === "complete"`)
}

func (b *browser) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func evaluate[T any](b *browser, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

func call[P, R any](b *browser, command cdp.Command[P, R], params P) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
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
		b.visit(page)
		evaluate[bool](b, `document.querySelectorAll("details").forEach(d => d.open = true), true`)
		for _, width := range []int64{360, 1280} {
			for _, scheme := range []string{"light", "dark"} {
				b.do(chromedp.EmulateViewport(width, 800))
				call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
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
	b.inEveryLook(b.audit)
}

// audit fails the test for anything that axe-core finds in the page as it stands.
func (b *browser) audit(where string) {
	b.Helper()
	if !evaluate[bool](b, `"axe" in window`) {
		axe, err := os.ReadFile("../.ci/node_modules/axe-core/axe.min.js")
		if err != nil {
			lacking(b, "axe-core is not installed: run npm ci --prefix .ci")
		}
		evaluate[bool](b, string(axe)+"; true")
	}
	const audit = `axe.run({preload: false, resultTypes: ["violations"]}).then(r =>
		r.violations.map(v => v.id + " (" + v.impact + "): " + v.nodes[0].html + " " + v.nodes[0].failureSummary))`
	for _, finding := range evaluate[[]string](b, audit) {
		b.Errorf("%s: %s", where, finding)
	}
}
