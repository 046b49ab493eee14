package export_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

const (
	ownTurn = `[data-state="playing"] [data-action="hint"][aria-disabled="false"]`
	isOver  = `[data-state="over"]`
)

func (b *browser) beforeEachPage(script string) {
	browsertest.Call(b.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// untilPlies waits for the board too. A move is listed at once, but marked only when a worker has answered and it is drawn.
func (b *browser) untilPlies(plies int) {
	b.Helper()
	b.Until(fmt.Sprintf(`!document.querySelector(".moves a:not([aria-current])") &&
		(document.querySelectorAll(".moves a").length === %d && document.querySelector(%q) || document.querySelector(%q))`, plies, ownTurn, isOver))
}

func (b *browser) playedGame() *referee.Game {
	g, err := referee.DefaultRules().Replay(b.listedMoves())
	b.must(err)
	return g
}

// download presses a button, and returns the file that the page would have saved.
func (b *browser) download(button string) string {
	evaluate[bool](b, `URL.createObjectURL = (blob) => (window.saved = blob, "#"), HTMLAnchorElement.prototype.click = () => {}, true`)
	b.Click(button)
	b.Until("window.saved")
	return evaluate[string](b, "saved.text()")
}

func TestBrowserBeatsTheLowestLevel(t *testing.T) {
	b, asked := newStudiedClub(t).browse()
	b.beforeEachPage("Math.random = () => 0.25")
	b.Visit("play.html")
	if b.UntilThereIs(".live"); slices.ContainsFunc(drain(asked), isEngine) {
		t.Error("the engine was loaded unasked")
	}
	helper := engine.New(engine.Options{MemoryMiB: 16})
	b.OnEveryScreen(func(screen string) {
		b.Visit("play.html")
		b.Audit("the form, " + screen)
		b.Click("form .primary")
		b.untilPlies(0)
		for g := b.playedGame(); !evaluate[bool](b, fmt.Sprintf("!!document.querySelector(%q)", isOver)); g = b.playedGame() {
			b.wantStageInView("play, " + screen)
			best, err := helper.Search(t.Context(), g, engine.Limits{Nodes: 20_000})
			b.must(err)
			b.Move(best.Move.String())
			b.untilPlies(g.Verdict().Plies + 2)
		}
		b.UntilShown("You win!")
		b.Audit("the end, " + screen)
		judged, err := record.Read("game.pgn", []byte(b.download(action("download"))))[0].Judge(referee.DefaultRules())
		if b.must(err); judged.Verdict.Result != referee.BlackWins || !slices.Equal(judged.Moves, b.listedMoves()) {
			t.Errorf("%s: the record has %v, %+v", screen, judged.Moves, judged.Verdict)
		}
	})
}

func TestBrowserPlaysOnWithHelp(t *testing.T) {
	b, _ := newStudiedClub(t).browse()
	b.Do(chromedp.EmulateViewport(1280, 800))
	b.Visit(fmt.Sprintf("games/%d.html#3", resignedGame))
	b.Visit(strings.TrimPrefix(b.Attribute(".play-on", "href"), b.Root))
	b.UntilShown("2. b1-b4 · White to move")
	b.Click("form .primary")
	b.untilPlies(3)
	before := b.playedGame().Position()
	b.wantCount(action("undo")+`[aria-disabled="true"]`, 1)

	b.Click(action("hint"))
	b.UntilShown("Try ")
	b.wantCount(".advice .better", 1)
	b.Move(strings.TrimPrefix(evaluate[string](b, `document.querySelector(".commentary").textContent`), "Try "))
	b.untilPlies(5)
	after := b.playedGame().Position()

	b.Visit("play.html")
	b.Click(".resume")
	b.untilPlies(5)
	b.wantPosition(after)
	b.Click(action("undo"))
	b.untilPlies(3)
	b.wantPosition(before)
	b.Click(action("resign"))
	b.UntilShown("You resigned.")

	b.Visit("play.html?variant=standard&size=10")
	b.Click(`[name="side"][value="white"]`, "form .primary")
	b.untilPlies(1)
	b.wantCount(".squares button", 100)

	b.Visit("play.html?fen=nonsense")
	b.UntilShown("The referee cannot go on")

	b.beforeEachPage("delete window.WebAssembly")
	b.Visit("play.html")
	b.Move("b1-b3")
	b.UntilShown("This browser cannot run the computer")
	b.wantPosition(referee.Standard.Start())
}

// BenchmarkBrowserEngine has the strongest level choose the same first move in both places.
func BenchmarkBrowserEngine(b *testing.B) {
	var native referee.Move
	b.Run("native", func(b *testing.B) {
		e := engine.New(engine.Options{MemoryMiB: 16})
		for b.Loop() {
			native, _ = e.Play(b.Context(), referee.DefaultRules().NewGame(), engine.Strongest, 0)
		}
	})
	b.Run("chromium", func(b *testing.B) {
		browser, _ := newStudiedClub(b).browse()
		browser.Visit("play.html")
		const think = `Engine.referee.ask("move", {...JSON.parse(document.querySelector(".viewer").dataset.game), moves: []}, {level: 8})`
		if got := evaluate[string](browser, think); got != native.String() {
			b.Errorf("the browser plays %s, and the native engine %s", got, native)
		}
		for b.Loop() {
			evaluate[string](browser, think)
		}
	})
}
