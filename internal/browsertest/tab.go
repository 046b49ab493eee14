// Package browsertest drives a real Chromium for the tests of our pages.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Tab shows the pages of one site. Its test fails on any console message, and on any request for
// something outside the site.
type Tab struct {
	Root string // the site's URL, with a slash at the end

	tb  testing.TB
	ctx context.Context

	mu        sync.Mutex
	faults    []string
	tolerated []string
}

// Open starts Chromium, which stops when the test ends.
func Open(tb testing.TB, root string) *Tab {
	tb.Helper()
	// chromedp turns the sandbox off by itself for root, and for nobody else.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(Require(tb)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, cancel := context.WithTimeout(tb.Context(), 5*time.Minute)
	tb.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	tb.Cleanup(cancel)
	return newTab(ctx, tb, root)
}

// Another opens a window for a second visitor, with cookies of their own.
func (t *Tab) Another() *Tab {
	t.tb.Helper()
	return newTab(t.ctx, t.tb, t.Root, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
}

func newTab(ctx context.Context, tb testing.TB, root string, options ...chromedp.ContextOption) *Tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(ctx, options...)
	tb.Cleanup(cancel)
	t := &Tab{Root: root, tb: tb, ctx: ctx}
	t.must(chromedp.Listen(ctx, t.noteFault))
	tb.Cleanup(t.reportFaults)
	return t
}

// Require returns Chromium's path. The browser's tests take minutes, so it skips them unless they are asked for.
func Require(tb testing.TB) string {
	tb.Helper()
	if os.Getenv("LOATOUR_TEST_BROWSER") != "1" {
		tb.Skip("set LOATOUR_TEST_BROWSER=1 to test in Chromium")
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Fatal("Chromium is not on the PATH")
	return ""
}

// Tolerate allows the console messages that hold some words, in a test that causes them on purpose.
func (t *Tab) Tolerate(words string) { t.tolerated = append(t.tolerated, words) }

func (t *Tab) noteFault(event any) {
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if strings.HasPrefix(e.Request.URL, t.Root) || strings.HasPrefix(e.Request.URL, "blob:") || strings.HasPrefix(e.Request.URL, "data:") {
			return
		}
	case *runtime.EventConsoleAPICalled, *runtime.EventExceptionThrown, *log.EventEntryAdded:
	default:
		return
	}
	details, err := json.Marshal(event)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.faults = append(t.faults, fmt.Sprintf("%T: %s %v", event, details, err))
}

func (t *Tab) reportFaults() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, fault := range t.faults {
		if !slices.ContainsFunc(t.tolerated, func(words string) bool { return strings.Contains(fault, words) }) {
			t.tb.Error(fault)
		}
	}
}

func (t *Tab) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

// Do runs some of chromedp's actions.
func (t *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	t.must(chromedp.Do(t.ctx, steps...))
}

// Run returns what an action finds.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	t.tb.Helper()
	value, err := chromedp.Run(t.ctx, action)
	t.must(err)
	return value
}

// Evaluate returns the value of a script, or of the promise that it makes.
func Evaluate[T any](t *Tab, script string) T {
	t.tb.Helper()
	return Run(t, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) {
	t.tb.Helper()
	_, err := chromedp.Call(t.ctx, command, params)
	t.must(err)
}

// Visit loads a page of the site afresh.
func (t *Tab) Visit(path string) {
	t.tb.Helper()
	t.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(t.Root+path))
	// On a busy machine, Navigate can take the blank page's load for this one's.
	t.Until(`location.protocol !== "about:" && document.readyState === "complete"`)
}
