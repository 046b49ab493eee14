package playing_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee/record"
)

func TestAGameByCorrespondence(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	id, page := h.start(play.FriendlyTerms())
	alder, birch := h.member("alder", page), h.member("birch", page)

	alder.UntilShown("Your move, by") // seeing it has started the clock
	alder.tapSquares("b1", "b3")
	alder.UntilShown("Play b1-b3?")
	alder.inspect("confirming", essentials)
	alder.Press("Cancel")
	h.wantMoves(id)
	alder.Move("g1-e3")
	alder.Press("Confirm")

	alder.Press("Conditional moves")
	alder.UntilShown("Play a move that your opponent might make.")
	alder.tapSquares("h6", "f8")
	alder.UntilShown("Now play your reply.")
	alder.tapSquares("e8", "e5")
	alder.Press("Save line")
	alder.UntilShown("If h6xf8, then e8-e5")

	birch.seesPlies(1)
	birch.Do(chromedp.Focus(chromedp.CSS(browsertest.Square("h6"))))
	birch.Do(chromedp.KeyEvent(kb.Enter + kb.ArrowDown + kb.ArrowDown + kb.ArrowRight + kb.ArrowRight + kb.Enter))
	birch.UntilShown("Play h6xf8?")
	birch.Do(chromedp.KeyEvent(kb.Enter))
	birch.seesPlies(3)
	h.wantMoves(id, "g1-e3", "h6xf8", "e8-e5")

	birch.Type("[name=chat] input", "<b>Quick</b> reply"+kb.Enter)
	alder.UntilShown("birch <b>Quick</b> reply")

	birch.Press("Offer draw")
	birch.Press("Yes, offer")
	alder.UntilShown("birch offers a draw.")
	alder.Audit("an offer of a draw")
	alder.Press("Decline")
	birch.UntilShown("Your offer of a draw was declined.")

	birch.Press("Resign")
	birch.Press("No")
	birch.Press("Resign")
	birch.Press("Yes, resign")
	alder.UntilShown("You won by resignation.")

	birch.Click(".dispute summary")
	birch.Type("[name=dispute] input", "My cat did that"+kb.Enter)
	birch.UntilShown("The director has been asked")
	if !h.game(id).Disputed() {
		t.Error("the game is not disputed")
	}
}

func TestAPlayerIsToldThatTheirSessionHasEnded(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	_, page := h.start(play.FriendlyTerms())
	alder := h.member("alder", page)
	alder.Tolerate("401")
	alder.UntilShown("Your move")
	browsertest.Evaluate[bool](alder.Tab, `fetch("/sign-out", {method: "POST"}).then(r => r.ok)`) // as from another tab
	alder.UntilShown("You are signed out.")
	alder.Press("Reload")
	alder.UntilShown("Sign in to play")
}

func TestClaimsAreSettledFromTheBoard(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	id, page := h.start(play.FriendlyTerms())
	_, err := games.As(h.Club, "birch").Report(t.Context(), id, &record.Read("report", []byte("1. d1-b3 h5-g4 Black resigns"))[0])
	h.Must(err)
	alder := h.member("alder", page)
	alder.UntilShown("birch reports a win for birch.")
	alder.Press("Confirm result")
	alder.UntilShown("You lost by resignation.")

	id, page = h.start(play.FriendlyTerms())
	for range 2 {
		for _, move := range []string{"b1-b3", "h5-f5", "b3-b1", "f5-h5"} {
			h.send(h.game(id).ToMove(), id, move)
		}
	}
	alder.Visit(page)
	alder.Press("Claim draw")
	alder.UntilShown("by repetition")
}
