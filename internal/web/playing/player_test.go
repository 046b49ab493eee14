package playing_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/webtest"
)

// hall is a club with its door open, and a browser in which each visitor has a window.
type hall struct {
	*webtest.Door
	t       *testing.T
	browser *browsertest.Tab
}

func newHall(t *testing.T, settings string, members ...string) *hall {
	t.Helper()
	t.Parallel()
	door := webtest.Open(t, settings)
	door.AddMembers(members...)
	return &hall{door, t, browsertest.Open(t, door.Root)}
}

type visitor struct {
	*browsertest.Tab
	t *testing.T
}

func (h *hall) stranger(path string) visitor {
	h.t.Helper()
	v := visitor{h.browser.Another(), h.t}
	v.Visit(path)
	return v
}

// member follows an invitation that leads to a page.
func (h *hall) member(handle, path string) visitor {
	h.t.Helper()
	v := h.stranger(strings.TrimPrefix(h.Invitation(handle), "/") + "?next=/" + path)
	v.Press("Sign in")
	v.arrivesAt(path)
	return v
}

// start begins a friendly game of alder, who is Black, against birch, and returns its page.
func (h *hall) start(terms play.Terms) (id int, page string) {
	h.t.Helper()
	g, err := h.Director.StartFriendly(h.t.Context(), "alder", "birch", terms)
	h.Must(err)
	return g.ID, "play/" + strconv.Itoa(g.ID)
}

func (h *hall) game(id int) *play.Game {
	h.t.Helper()
	g, err := h.Club.Game(h.t.Context(), id)
	h.Must(err)
	return g
}

func (h *hall) wantMoves(id int, want ...string) {
	h.t.Helper()
	if got := h.game(id).Moves; fmt.Sprint(got) != fmt.Sprint(want) {
		h.t.Fatalf("game %d has the moves %v, want %v", id, got, want)
	}
}

func (v visitor) arrivesAt(path string) {
	v.t.Helper()
	v.Until(fmt.Sprintf(`location.pathname === %q && document.readyState === "complete"`, "/"+path))
}

func (v visitor) seesPlies(n int) {
	v.t.Helper()
	v.Until(fmt.Sprintf(`document.querySelectorAll(".moves a").length === %d && document.querySelector("[data-square]")`, n))
}

// move waits for the visitor's turn at a ply, and drags a piece.
func (v visitor) move(ply int, name string) {
	v.t.Helper()
	v.seesPlies(ply - 1)
	v.Until(`document.title.startsWith("Your move")`)
	v.Move(name)
}

func (v visitor) tapSquares(names ...string) {
	v.t.Helper()
	for _, name := range names {
		v.Click(browsertest.Square(name))
	}
}

// choose picks a value of a radio button or a list.
func (v visitor) choose(name, value string) {
	v.t.Helper()
	v.Until(`document.readyState === "complete" && document.querySelector(".go")`)
	const choose = `(form => { form.elements[%q].value = %q; return form.dispatchEvent(new Event("change")) })(document.querySelector("form.ask"))`
	browsertest.Evaluate[bool](v.Tab, fmt.Sprintf(choose, name, value))
}

// inspect audits the page, and checks that some of its parts need no scrolling on any screen.
func (v visitor) inspect(name, inView string) {
	v.t.Helper()
	const desktop = "1280×800"
	v.OnEveryScreen(func(screen string) {
		browsertest.Evaluate[bool](v.Tab, "scrollTo(0, 0), true")
		v.WantInView(name+" on "+screen, inView)
		if screen != desktop { // which has the phone's colours
			v.Audit(name + " on " + screen)
		}
		v.Photograph(name + " " + screen)
	})
}

// essentials are what a player needs on the screen at once.
const essentials = ".board, .seat, .commentary, .offers button, .actions .buttons > *"
