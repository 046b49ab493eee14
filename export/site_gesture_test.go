package export_test

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/referee"
)

// onEveryScreen uses a phone, the same on its side in the dark, and a desktop.
func (b *browser) onEveryScreen(use func(screen string)) {
	for _, s := range []struct {
		width, height int64
		scheme        string
	}{{360, 640, "light"}, {844, 390, "dark"}, {1280, 800, "light"}} {
		b.do(chromedp.EmulateViewport(s.width, s.height))
		b.emulate("screen", "prefers-color-scheme", s.scheme)
		use(fmt.Sprintf("%d×%d", s.width, s.height))
	}
}

func (b *browser) emulate(media, feature, value string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// until waits for a condition. It asks from outside, since a page under a strict policy evaluates nothing.
func (b *browser) until(condition string) {
	b.Helper()
	holds := func() bool {
		is, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("!!("+condition+")"))
		return err == nil && is // a page that is being replaced cannot answer
	}
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("%s is still false. The page shows:\n%s", condition, evaluate[string](b, "document.body.innerText"))
		}
	}
}

func (b *browser) untilThereIs(selector string) {
	b.Helper()
	b.until(fmt.Sprintf("document.querySelector(%q)", selector))
}

func (b *browser) untilShown(words string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.body.innerText.replaceAll("\u00a0", " ").includes(%q)`, words))
}

func (b *browser) attribute(selector, name string) string {
	b.Helper()
	return evaluate[string](b, fmt.Sprintf("document.querySelector(%q).getAttribute(%q)", selector, name))
}

func (b *browser) middleOf(selector string) (x, y float64) {
	b.Helper()
	box := evaluate[[]float64](b, fmt.Sprintf("(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())", selector))
	return box[0], box[1]
}

// tap presses where an element is, without scrolling to it.
func (b *browser) tap(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.do(chromedp.MouseClickXY(b.middleOf(selector)))
	}
}

func (b *browser) drag(from, to string) {
	b.Helper()
	x, y := b.middleOf(from)
	endX, endY := b.middleOf(to)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, endX, endY, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, endX, endY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// move drags a piece, or presses Pass.
func (b *browser) move(name string) {
	b.Helper()
	if m := b.parseMoves(name)[0]; m.IsPass() {
		b.tap(".offers .primary")
	} else {
		b.drag(square(m.From().String()), square(m.To().String()))
	}
}

func (b *browser) listedMoves() []referee.Move {
	return b.parseMoves(strings.Join(evaluate[[]string](b, `[...document.querySelectorAll(".moves a")].map(a => a.firstChild.textContent)`), " "))
}

// wantStageInView checks that the board and its controls are on the screen and under nothing, and
// that the page is no wider than the screen.
func (b *browser) wantStageInView(where string) {
	b.Helper()
	const hidden = `[...document.querySelectorAll(".squares > :is(:first-child, :last-child), .controls button, .commentary")].filter(e => {
		const r = e.getBoundingClientRect();
		return r.height > 0 && (r.top < -1 || r.bottom > innerHeight + 1 || !e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)));
	}).concat(document.documentElement.scrollWidth > innerWidth ? document.documentElement : []).map(e => e.outerHTML.slice(0, 60))`
	if out := evaluate[[]string](b, hidden); len(out) > 0 {
		b.Errorf("%s: out of view: %q", where, out)
	}
}
