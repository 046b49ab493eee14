package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/web/webtest"
)

// signInBy follows an invitation as a person would.
func signInBy(tab *browsertest.Tab, invitation string) {
	tab.Visit(strings.TrimPrefix(invitation, "/"))
	tab.Click("main button")
	tab.UntilShown("Signed in as")
}

func TestThePagesFitAPhoneAndAreAccessible(t *testing.T) {
	t.Parallel()
	browsertest.Require(t)
	d, _ := openPagesClub(t)
	_, err := d.Director.EnterResult(t.Context(), 1, director.Result{Word: "0-1"})
	d.Must(err)
	_, err = games.As(d.Club, "alder").Saying("We never finished it").Dispute(t.Context(), 1)
	d.Must(err)
	d.Init("{id: hall, name: Example in a Hall, system: swiss, rounds: 2, entrants: [{name: alder, email: alder@example.org}, " +
		"{name: Wych Elm of the Longest Unbroken Avenue}, {name: Fir}, {name: Gorse}, {name: Hazel}]}")
	d.Pair("hall")

	tab := browsertest.Open(t, d.Root)
	tab.Do(chromedp.EmulateViewport(360, 640))
	scheme := []string{"light", "dark"}
	audit := func(paths ...string) {
		for _, path := range paths {
			scheme[0], scheme[1] = scheme[1], scheme[0]
			tab.Emulate("screen", "prefers-color-scheme", scheme[0])
			tab.Visit(path)
			tab.WantInView(path, "h1")
			tab.Audit(path + " in the " + scheme[0])
		}
	}
	audit("sign-in", d.Invitation("alder")[1:], "unsubscribe/any")
	signInBy(tab, d.Invitation(""))
	audit("director", "director/events/hall", "director/games/1", "director/events/hall/hall")
	signInBy(tab, d.Invitation("alder"))
	audit("me", "account")
}

func TestATapOnAPhoneReachesTheHall(t *testing.T) {
	t.Parallel()
	browsertest.Require(t)
	d := webtest.Open(t, "")
	d.Init("{id: hall, name: Example in a Hall, system: swiss, rounds: 2, entrants: [{name: Alder}, {name: Birch}, {name: Cedar}, {name: Damson}]}")
	screen := browsertest.Open(t, d.Root)
	signInBy(screen, d.Invitation(""))
	screen.Visit("director/events/hall/hall")
	screen.UntilShown("Not yet paired")

	phone := screen.Another()
	phone.Do(chromedp.EmulateViewport(360, 640))
	signInBy(phone, d.Invitation(""))
	phone.Click(`a[href="/director/events/hall"]`, `[formaction$="/pair"]`, `#game-2 [value="draw"]`)
	phone.UntilThereIs("#game-2:target .decided")
	screen.UntilShown("½–½")
}
