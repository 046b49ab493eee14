package desk_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/internal/browsertest"
)

// misfits lists what is wider than the screen, and the squares of a board that are not square.
const misfits = `[...document.querySelectorAll("body *")].filter(e => {
	const r = e.getBoundingClientRect();
	return r.right > 360 || e.matches("td[bgcolor]") && Math.abs(r.width - r.height) > 2;
}).slice(0, 3).map(e => e.outerHTML.slice(0, 120))`

func TestEveryLetterFitsAPhone(t *testing.T) {
	browsertest.Require(t)
	t.Parallel()
	blank := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<!doctype html>") }))
	defer blank.Close()
	tab := browsertest.Open(t, blank.URL+"/")
	tab.Visit("")
	tab.Do(chromedp.EmulateViewport(360, 640))
	for name, story := range specimens {
		c := story(t)
		for _, l := range c.allLetters() {
			browsertest.Evaluate[bool](tab, fmt.Sprintf("document.open(), document.write(%q), document.close(), true", c.page(l)))
			if found := browsertest.Evaluate[[]string](tab, misfits); len(found) > 0 {
				t.Errorf("%s: %q to %s does not fit:\n%s", name, l.Subject, l.to, strings.Join(found, "\n"))
			}
		}
	}
}
