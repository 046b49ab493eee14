package export_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/tournament"
)

// show publishes another club, and lets the browser read that.
func (b *browser) show(c *club) {
	b.Helper()
	c.publish(b.dir)
}

func (b *browser) wantTrue(script string) {
	b.Helper()
	if !evaluate[bool](b, script) {
		b.Errorf("not true: %s", script)
	}
}

func TestBrowserHelpsWithLongLists(t *testing.T) {
	b, crowd := newBrowser(t), newClub(t)
	crowd.crowd(1, 100, 9, tournament.Swiss)
	crowd.begin("next", "Next", nil).Schedule.EntriesClose = time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)
	b.show(crowd)
	b.Do(chromedp.EmulateViewport(360, 640))

	b.Visit("event-1/index.html#round-3")
	b.wantTrue(`(round => round.open && Math.abs(round.getBoundingClientRect().top) < 40)(document.getElementById("round-3"))`)

	// The corner of the crosstable stays where it is, and so does a number in a row far down.
	b.wantTrue(`{
		const pane = document.querySelector("#crosstable .scroll");
		pane.scrollTo(300, 1500);
		const from = (selector, edge) => Math.abs(pane.querySelector(selector).getBoundingClientRect()[edge] - pane.getBoundingClientRect()[edge]);
		pane.scrollTop > 1000 && pane.scrollLeft > 200 && from("thead th:last-child", "top") < 2 && from("tbody tr:nth-child(50) .rank", "left") < 2
	}`)

	const shown = `[...document.querySelectorAll("#games tbody tr")].filter(row => row.checkVisibility())`
	b.Type("#games input", "TRÉE 42")
	b.wantTrue(shown + `.map(row => row.textContent.includes("Tree 42")).join() === Array(9).fill(true).join()`)

	b.Visit("players.html")
	b.Type("input", "tree 7")
	b.wantTrue(`document.querySelector(".search small").textContent === "11 found"`)

	// The closing date has passed since the site was published.
	for _, page := range []string{"index.html", "next/index.html"} {
		b.Visit(page)
		b.wantTrue(`(text => text.includes("Closed to entries") && !text.includes("How to enter"))(document.querySelector("main").innerText)`)
	}

	turns, hidden, abandoned := untrueTurns(t)
	b.show(turns)
	for _, page := range []string{hidden, abandoned} {
		b.Visit(page)
		if text := evaluate[string](b, `document.querySelector("main").innerText`); strings.Contains(text, "Black to move") || strings.Contains(text, "White to move") {
			t.Errorf("%s says whose move it is:\n%s", page, text)
		}
	}
}
