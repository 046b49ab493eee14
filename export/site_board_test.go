package export_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func TestTheLessonStatesTheFinePointsBesideTheStart(t *testing.T) {
	site := newClub(t).render()
	wantText(t, site, "how-to-play.html", "the player who made it wins", "A player who cannot move passes", "three times")
	if want := "Black on b1 c1 d1 e1 f1 g1 b8 c8 d8 e8 f8 g8."; !strings.Contains(site["how-to-play.html"], want) {
		t.Errorf("the diagram does not have %s", want)
	}
}

func TestBrowserKeepsTheBoardAtHand(t *testing.T) {
	b := newBrowser(t)
	g, played := b.wonGame()
	page := gamePath(g, "html")

	b.OnEveryScreen(func(screen string) {
		b.Visit(page + "#0")
		b.wantStageInView(screen)
		b.Move("b1-b3")
		b.wantShown("Your line: 1. b1-b3")
		b.wantStageInView(screen + ", in a line")
		b.Click(`.moves a[href="#20"]`)
		b.wantPosition(played.PositionAt(20))
		b.wantStageInView(screen + ", at the list")
	})
	b.Do(chromedp.EmulateViewport(880, 700))
	b.Visit(page + "#0")
	b.wantStageInView("880×700")

	// A piece that is dropped where it cannot go, or off the board, goes back.
	b.Drag(square("b1"), square("b4"))
	b.Drag(square("b1"), "h1")
	b.wantPosition(played.PositionAt(0))
	b.wantCount(".selected, .lifted, .hand *", 0)

	const scrolled = `document.querySelector(".moves").scrollTop`
	b.Tap(`.moves a[href="#9"]`, `.moves a[href="#11"]`)
	if b.wantPosition(played.PositionAt(11)); evaluate[float64](b, scrolled) != 0 {
		t.Error("the list jumped")
	}
	b.wantCount(`.moves a[tabindex="0"], .squares [tabindex="0"]`, 2)

	b.Visit(page)
	evaluate[string](b, `location.hash = "#12"`)
	b.UntilThereIs(`[href="#12"][aria-current="step"]`)
	evaluate[bool](b, "history.back(), true")
	b.UntilThereIs(".group")
	b.wantPosition(played.Position())

	b.Emulate("screen", "forced-colors", "active")
	if discs := evaluate[[]string](b, `[...document.querySelectorAll(".opponent .disc")].map(d => getComputedStyle(d).backgroundColor)`); discs[0] == discs[1] {
		t.Errorf("in forced colours both discs are %s", discs[0])
	}
	b.press(kb.Home)
	b.Move("b1-b3")
	b.Emulate("print", "forced-colors", "none")
	b.wantShown("Your line: 1. b1-b3")
	if label := evaluate[string](b, `getComputedStyle(document.querySelector(".own-line"), "::after").content`); !strings.Contains(label, "not played") {
		t.Errorf("a printed line is labelled %s", label)
	}
}

func TestBrowserMailsAMoveAndExploresTheOpenings(t *testing.T) {
	b, _ := newStudiedClub(t).browse()
	b.Do(chromedp.EmulateViewport(1280, 800))
	b.Visit(fmt.Sprintf("games/%d.html", openGame))
	b.wantCount(".send:not([hidden]), .play-on, .explore, .graph", 0)
	b.Move("h3xf1")
	link, err := url.Parse(b.Attribute(".send:not([hidden])", "href"))
	if b.must(err); link.Opaque != deskAddress || link.Query().Get("subject") != "move 3 h3xf1#8" {
		t.Errorf("the move is sent by %s", link)
	}
	b.Move("e1-e5")
	b.wantCount(".send:not([hidden])", 0)

	b.Visit(fmt.Sprintf("games/%d.html#3", transposed))
	b.Visit(strings.TrimPrefix(b.Attribute(".explore", "href"), b.Root))
	b.UntilShown("2 games went on from here: 4, 2.")
	b.wantCount(`.book tr:has([aria-label="Black won 1, drawn 0, White won 0"]), .book tr:has([aria-label="Black won 0, drawn 0, White won 1"])`, 2)
	b.press(kb.Home)
	b.wantShown("3 games went on from here: 4, 2, 1.") // and not the open one
	b.OnEveryScreen(func(screen string) {
		b.wantStageInView("openings, " + screen)
		b.Audit("openings, " + screen)
	})
	b.Click(".book tbody tr:nth-child(2) button")
	b.wantShown("1. d1-b3 · White to move")
	b.wantShown("One game went on from here: 1.")
	b.Visit("openings.html#d1-b3,a1-a2,h5-g4")
	b.UntilShown("1. d1-b3 · White to move")
}

// The web door uses the board by itself, in these ways.
func TestBrowserConfirmsMovesAndQueuesPremoves(t *testing.T) {
	b, _ := newStudiedClub(t).browse()
	b.Do(chromedp.EmulateViewport(1280, 800))
	b.Visit("how-to-play.html")
	evaluate[bool](b, `{
		const stage = document.querySelector(".stage"), fresh = stage.cloneNode(true);
		fresh.querySelectorAll(".squares, .offers").forEach((part) => part.remove());
		stage.replaceWith(fresh);
		window.sent = [];
		const board = new Board(fresh, {confirm: true, onMove: (move) => sent.push(move)});
		const game = JSON.parse(document.querySelector(".viewer").dataset.game);
		window.show = (...moves) => (board.show(Rules.scene({...game, moves}), {premover: "black"}), true);
		show();
	}`)
	wantSent := func(want string) {
		t.Helper()
		if got := evaluate[string](b, `sent.splice(0).join(" ")`); got != want {
			t.Errorf("the board sent %q, want %q", got, want)
		}
	}
	b.Move("b1-b3")
	b.wantShown("Play b1-b3?")
	b.Tap(".offers :last-child")
	b.wantPosition(referee.Standard.Start())
	b.Move("d1-b3")
	wantSent("")
	b.Tap(".offers .primary")
	wantSent("d1-b3")

	for premove, want := range map[string]string{"b1-b4": "b1-b4", "b1-b5": ""} {
		evaluate[bool](b, `show("d1-b3")`)
		b.Move(premove)
		b.wantCount(".premove", 2)
		evaluate[bool](b, `show("d1-b3", "h5-g4")`)
		b.wantCount(".premove", 0)
		wantSent(want)
	}
}

// drawnScene reads the letters of a scene off a diagram.
const drawnScene = `(page => {
	const svg = page.querySelector(".stage svg"), size = svg.viewBox.baseVal.width / 10, squares = Array(size * size).fill(".");
	for (const use of svg.querySelectorAll("use")) {
		const side = (use.parentNode.getAttribute("class") ?? " ")[0];
		const letter = {"#piece": side, "#marked-piece": side.toUpperCase(), "#hole": "*", "#vortex": "o"}[use.getAttribute("href")];
		if (letter) squares[(size - (use.y.baseVal.value + 5) / 10) * size + (use.x.baseVal.value - 5) / 10] = letter;
	}
	return squares.join("");
})`

func TestBrowserShowsEveryVariationWithoutItsRules(t *testing.T) {
	c := newStudiedClub(t)
	games := map[string]*referee.Game{}
	for _, variant := range referee.Variants() {
		event := c.begin(string(variant), variant.Title(), c.archive[0].Entrants)
		if event.Rules.Variant = variant; variant == referee.Standard {
			event.Rules.Size = 12
		}
		played := referee.NewGame(event.Rules.Start(), event.Rules)
		for played.Verdict().Result == referee.Unfinished && played.Verdict().Plies < 40 {
			legal := played.Position().LegalMoves()
			c.must(played.Play(legal[c.rng.IntN(len(legal))]))
		}
		c.games++
		s := c.open(event, 1, "", event.Entrants)
		s.Games = []tournament.Game{{ID: c.games, Black: "alder", White: "juniper", Moves: played.Moves()}}
		games[gamePath(s.Games[0], "html")] = played
	}
	b, asked := c.browse()
	for page, played := range games {
		b.Visit(page + "#0")
		drawn := evaluate[[]string](b, `(async () => {
			const drawn = [];
			for (const link of document.querySelectorAll(".moves a")) link.click(), await 0, await 0, drawn.push(`+drawnScene+`(document));
			return drawn;
		})()`)
		for ply := range played.Verdict().Plies {
			if want := scene.OfPosition(played.PositionAt(ply + 1)).Squares; drawn[ply] != want {
				t.Fatalf("%s, ply %d: drawn as\n%s, want\n%s", played.Rules().Title(), ply+1, drawn[ply], want)
			}
		}
		const withoutScripts = `fetch(location).then(r => r.text()).then(html => new DOMParser().parseFromString(html, "text/html"))`
		if got, want := evaluate[string](b, withoutScripts+".then("+drawnScene+")"), scene.Of(played).Squares; got != want {
			t.Errorf("%s without scripts: drawn as\n%s, want\n%s", played.Rules().Title(), got, want)
		}
	}
	if slices.ContainsFunc(drain(asked), isEngine) {
		t.Error("the engine was loaded unasked")
	}
}

func isEngine(path string) bool { return strings.HasPrefix(path, "assets/engine/") }

func drain(asked <-chan string) (paths []string) {
	for len(asked) > 0 {
		paths = append(paths, <-asked)
	}
	return paths
}

// It reads the site from files, where the engine has to come by another road.
func TestBrowserTeachesTheVariations(t *testing.T) {
	b := newBrowser(t)
	b.Do(chromedp.EmulateViewport(1280, 800))
	b.Visit("variations.html")
	b.wantCount("section.live", len(referee.Variants()))
	b.Audit("variations")

	b.Click(`#gemma [data-ply="19"]`, "#gemma "+action("back"), "#gemma "+square("b1"))
	b.UntilShown("b1 has no move, so it may leave the game.")
	b.Click("#gemma .offers button")
	b.UntilShown("Your line: 10. b1-out")
	b.UntilThereIs(`#gemma [aria-label="b1, hole"]`)

	b.Click("#parachute "+square("h3"), "#parachute "+square("f3"))
	b.UntilShown("Now drop a black piece")
	b.Click("#parachute " + square("c6"))
	b.UntilShown("Your line: 1… h3-f3@c6")

	b.Click("#ambidextrous " + square("c1"))
	b.UntilThereIs(`#ambidextrous [aria-label="b8, black with a diamond"].movable`)
	b.wantCount("#ambidextrous .selected", 0)
	b.wantCount(`#ambidextrous [href="#ready"]`, 6)
}
