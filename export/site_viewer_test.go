package export_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// drawn reads the pieces off the SVG, as in "black b1".
func (b *browser) drawn() []string {
	return slices.Sorted(slices.Values(evaluate[[]string](b, `[...document.querySelectorAll(".position use")].map(piece =>
		piece.parentNode.getAttribute("class") + " " + "abcdefgh"[(piece.x.baseVal.value - 5) / 10] + (85 - piece.y.baseVal.value) / 10)`)))
}

func (b *browser) wantPosition(p referee.Position) {
	b.Helper()
	var want []string
	for i := range 64 {
		square := referee.SquareAt(i%8, i/8)
		if side, ok := p.At(square); ok {
			want = append(want, strings.ToLower(side.String())+" "+square.String())
		}
	}
	slices.Sort(want)
	if got := b.drawn(); !slices.Equal(got, want) {
		b.Errorf("the board shows\n%v, want\n%v", got, want)
	}
}

func (b *browser) wantCount(selector string, want int) {
	b.Helper()
	if got := evaluate[int](b, fmt.Sprintf("document.querySelectorAll(%q).length", selector)); got != want {
		b.Errorf("the page has %d of %s, want %d", got, selector, want)
	}
}

func (b *browser) wantShown(want string) {
	b.Helper()
	if text := evaluate[string](b, `document.body.innerText.replaceAll("\u00a0", " ")`); !strings.Contains(text, want) {
		b.Errorf("the page does not show %q, but:\n%s", want, text)
	}
}

func (b *browser) press(keys string) { b.Do(chromedp.KeyEvent(keys)) }

func (b *browser) wonGame() (tournament.Game, *referee.Game) {
	event := b.event("cup")
	games := event.Sections[0].Games
	g := games[slices.IndexFunc(games, func(g tournament.Game) bool { return g.Outcome.Reason == referee.ByConnection })]
	played, err := g.Replay(event.Rules)
	b.must(err)
	return g, played
}

func action(name string) string { return `[data-action="` + name + `"]` }

var square = browsertest.Square

func TestBrowserStepsThroughAGame(t *testing.T) {
	b := newBrowser(t)
	g, played := b.wonGame()
	b.Visit(gamePath(g, "html"))
	b.wantPosition(played.Position())
	b.wantCount(".group", 1)

	b.Click(action("first"))
	b.wantPosition(played.PositionAt(0))
	b.wantCount(".group, .last", 0)
	for i, move := range g.Moves {
		b.press(kb.ArrowRight)
		b.wantPosition(played.PositionAt(i + 1))
		b.wantCount(".last", 2)
		if captured := evaluate[bool](b, `!!document.querySelector(".capture")`); captured != move.IsCapture() {
			t.Errorf("%s is shown as a capture: %v", move, captured)
		}
	}
	b.Click(action("back"), action("back"), action("next"))
	b.wantPosition(played.PositionAt(len(g.Moves) - 1))

	b.Click(`.moves a[href="#4"]`)
	b.wantPosition(played.PositionAt(4))
	b.wantShown("2… " + g.Moves[3].String() + " · Black to move")
	b.Until(`location.hash === "#4"`)

	b.Visit(gamePath(g, "html") + "#7")
	b.wantPosition(played.PositionAt(7))
	b.press(kb.End)
	b.wantPosition(played.Position())
}

func TestBrowserTriesALine(t *testing.T) {
	b := newBrowser(t)
	g, played := b.wonGame()
	b.Visit(gamePath(g, "html"))
	b.Click(square("d4"))
	b.wantShown("Step back to try a move.")
	b.Visit(gamePath(g, "html") + "#0")
	b.Click(square("a2"))
	b.wantCount(".arrow", 0)
	b.wantShown("It is Black’s move.")
	b.Click(square("b1"))
	b.wantCount(".arrow", 3)
	b.wantShown("b1 can move to b3, d3, h1.")
	b.Click(square("b4"))
	b.wantPosition(played.PositionAt(0))

	line := referee.NewGame(played.PositionAt(0), referee.DefaultRules())
	for word := range strings.FieldsSeq("d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5") {
		move, err := referee.ParseMove(word)
		b.must(err)
		b.must(line.Play(move))
		b.Click(square(word[:2]), square(word[3:]))
	}
	b.wantPosition(line.Position())
	b.wantShown("Your line: 1. d1-b3 h5-g4 2. b1-b4 g4xg1")
	b.wantShown("Black wins")
	b.press(kb.ArrowLeft)
	b.wantPosition(line.PositionAt(8))
	b.Click(action("leave"))
	b.wantPosition(played.PositionAt(0))
}

func TestBrowserTurnsTheBoard(t *testing.T) {
	b := newBrowser(t)
	b.Visit("how-to-play.html")
	b.Click(action("flip"), square("b1"))
	b.wantCount(`.squares > [data-square="h1"]:first-child`, 1)
	b.wantCount(`.selected[d^="M60 0h"]`, 1)
}

func TestBrowserPlaysByKeyboardAlone(t *testing.T) {
	b := newBrowser(t)
	b.Visit("how-to-play.html")
	b.press(strings.Repeat(kb.Tab, 9) + kb.ArrowRight + kb.Enter + kb.ArrowDown + kb.ArrowDown)
	if got, want := evaluate[string](b, `document.activeElement.ariaLabel`), "b6, empty, move here"; got != want {
		t.Errorf("the focus is on %q, want %q", got, want)
	}
	b.press(kb.Enter)
	b.wantShown("Your line: 1. b8-b6")
	b.Click(`[data-ply="4"]`)
	b.wantShown("2… g4xg1 · Black to move")
}

func TestBrowserShowsTheResultWithoutScripts(t *testing.T) {
	b := newBrowser(t)
	g, played := b.wonGame()
	browsertest.Call(b.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.Visit(gamePath(g, "html"))
	b.wantCount(".squares", 0)
	b.wantPosition(played.Position())
	b.wantCount(".group", 1)
	b.wantCount(".last", 2)
	b.wantShown(g.Moves[0].String())
	b.wantShown("won by connection")
}
