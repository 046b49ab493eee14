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
		t.Do(chromedp.Click(chromedp.CSS(selector)))
	}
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
