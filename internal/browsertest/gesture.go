package browsertest

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/referee"
)

// Square selects a square of the board.
func Square(name string) string { return `[data-square="` + name + `"]` }

// Click waits for each element, scrolls to it and presses it.
func (t *Tab) Click(selectors ...string) {
	t.tb.Helper()
	for _, selector := range selectors {
		t.clickOn(fmt.Sprintf("document.querySelector(%q)", selector))
	}
}

// Press waits for a button or a link with a label, outside the masthead, and clicks it.
func (t *Tab) Press(label string) {
	t.tb.Helper()
	t.clickOn(fmt.Sprintf(`[...document.querySelectorAll(":is(main, aside) :is(a, button)")].find(e => e.checkVisibility() && e.innerText === %q)`, label))
}

// Type clicks on a field, and presses keys.
func (t *Tab) Type(selector, keys string) {
	t.tb.Helper()
	t.Click(selector)
	t.Do(chromedp.KeyEvent(keys))
}

// clickOn finds and measures an element in one script. chromedp's queries take several steps,
// and fail if the page is replaced between them.
func (t *Tab) clickOn(element string) {
	t.tb.Helper()
	at := await[struct{ X, Y float64 }](t, `(e => {
		if (document.readyState !== "complete" || !e?.checkVisibility()) return null;
		e.scrollIntoViewIfNeeded();
		const r = e.getClientRects()[0];
		return {X: r.x + r.width / 2, Y: r.y + r.height / 2};
	})(`+element+")")
	t.Do(chromedp.MouseClickXY(at.X, at.Y))
}

// MiddleOf says where an element is on the screen.
func (t *Tab) MiddleOf(selector string) (x, y float64) {
	t.tb.Helper()
	box := Evaluate[[]float64](t, fmt.Sprintf("(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())", selector))
	return box[0], box[1]
}

// Tap presses where each element is, without scrolling to it.
func (t *Tab) Tap(selectors ...string) {
	t.tb.Helper()
	for _, selector := range selectors {
		t.Do(chromedp.MouseClickXY(t.MiddleOf(selector)))
	}
}

// Drag carries one element to another with the mouse.
func (t *Tab) Drag(from, to string) {
	t.tb.Helper()
	x, y := t.MiddleOf(from)
	endX, endY := t.MiddleOf(to)
	t.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, endX, endY, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, endX, endY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// Move drags a piece, or presses Pass.
func (t *Tab) Move(name string) {
	t.tb.Helper()
	m, err := referee.ParseAnyMove(strings.TrimSpace(name))
	t.must(err)
	if m.IsPass() {
		t.Tap(".offers .primary")
	} else {
		t.Drag(Square(m.From().String()), Square(m.To().String()))
	}
}
