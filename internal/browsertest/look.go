package browsertest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Until waits for a condition.
func (t *Tab) Until(condition string) {
	t.tb.Helper()
	await[bool](t, "!!("+condition+")")
}

// await waits for a script to have a value. It asks from outside, since a page under a strict policy evaluates nothing.
func await[T comparable](t *Tab, script string) T {
	t.tb.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		// An error is no failure yet: a page that is being replaced cannot answer.
		if value, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](script)); err == nil && value != *new(T) {
			return value
		}
		if time.Now().After(deadline) {
			t.tb.Fatalf("waited in vain for %s. The page shows:\n%s", script, Evaluate[string](t, "document.body.innerText"))
		}
	}
}

// UntilThereIs waits for an element.
func (t *Tab) UntilThereIs(selector string) {
	t.tb.Helper()
	t.Until(fmt.Sprintf("document.querySelector(%q)", selector))
}

// UntilShown waits for the page to show some words.
func (t *Tab) UntilShown(words string) {
	t.tb.Helper()
	t.Until(fmt.Sprintf(`document.body.innerText.replaceAll("\u00a0", " ").includes(%q)`, words))
}

// Attribute returns an attribute of an element.
func (t *Tab) Attribute(selector, name string) string {
	t.tb.Helper()
	return Evaluate[string](t, fmt.Sprintf("document.querySelector(%q).getAttribute(%q)", selector, name))
}

// OnEveryScreen uses a phone, the same on its side in the dark, and a desktop.
func (t *Tab) OnEveryScreen(use func(screen string)) {
	for _, s := range []struct {
		width, height int64
		scheme        string
	}{{360, 640, "light"}, {844, 390, "dark"}, {1280, 800, "light"}} {
		t.Do(chromedp.EmulateViewport(s.width, s.height))
		t.Emulate("screen", "prefers-color-scheme", s.scheme)
		use(fmt.Sprintf("%d×%d", s.width, s.height))
	}
}

// Emulate sets the medium, and one of its features.
func (t *Tab) Emulate(media, feature, value string) {
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// WantInView checks that the elements that are shown of some are on the screen and under nothing,
// and that the page is no wider than the screen.
func (t *Tab) WantInView(where, selector string) {
	t.tb.Helper()
	const hidden = `[...document.querySelectorAll(%q)].filter(e => {
		const r = e.getBoundingClientRect();
		return r.height > 0 && (r.top < -1 || r.bottom > innerHeight + 1 || !e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)));
	}).concat(document.documentElement.scrollWidth > innerWidth ? document.documentElement : []).map(e => e.outerHTML.slice(0, 60))`
	if out := Evaluate[[]string](t, fmt.Sprintf(hidden, selector)); len(out) > 0 {
		t.tb.Errorf("%s: out of view: %q", where, out)
	}
}

// Audit fails the test for anything that axe-core finds in the page as it stands.
func (t *Tab) Audit(where string) {
	t.tb.Helper()
	if !Evaluate[bool](t, `"axe" in window`) {
		module, err := exec.CommandContext(t.ctx, "go", "env", "GOMOD").Output()
		t.must(err)
		axe, err := os.ReadFile(filepath.Join(filepath.Dir(string(module)), ".ci/node_modules/axe-core/axe.min.js"))
		if err != nil {
			t.tb.Fatal("axe-core is not installed: run npm ci --prefix .ci")
		}
		Evaluate[bool](t, string(axe)+"; true")
	}
	const audit = `axe.run({preload: false, resultTypes: ["violations"]}).then(r =>
		r.violations.map(v => v.id + " (" + v.impact + "): " + v.nodes[0].html + " " + v.nodes[0].failureSummary))`
	for _, finding := range Evaluate[[]string](t, audit) {
		t.tb.Errorf("%s: %s", where, finding)
	}
}

// Photograph saves a picture of the screen, to look at after go test -artifacts.
func (t *Tab) Photograph(name string) {
	t.tb.Helper()
	if flag.Lookup("test.artifacts").Value.String() != "true" {
		return
	}
	t.must(os.WriteFile(filepath.Join(t.tb.ArtifactDir(), name+".png"), Run(t, chromedp.CaptureScreenshot()), 0o600))
}
