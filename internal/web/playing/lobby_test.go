package playing_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/loatour/loatour/internal/browsertest"
)

func TestANewcomerPlaysTheComputerAtOnce(t *testing.T) {
	h := newHall(t, "web: {join: open}")
	v := h.stranger("lobby")
	v.Audit("the lobby of a stranger")
	v.Type("[name=name]", "Rowan"+kb.Enter)
	v.UntilShown("New game")
	v.choose("colour", "black")
	v.Press("Play the computer")
	v.arrivesAt("play/1")
	v.move(1, "b1-b3")
	v.seesPlies(2)
	v.WantInView("a live game", essentials)
}

func TestChallengesByNameAndByLink(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	alder, birch := h.member("alder", "lobby"), h.member("birch", "me")
	alder.choose("against", "member")
	alder.Type("[name=opponent]", "birch"+kb.Enter)
	birch.UntilShown("alder challenges you")
	birch.Press("Accept")
	alder.arrivesAt("play/1")
	birch.arrivesAt("play/1")
	birch.Press("Call off")
	alder.UntilShown("The game was called off.")

	alder.Press("Lobby")
	alder.arrivesAt("lobby")
	alder.choose("against", "link")
	alder.Press("Make a link")
	alder.UntilShown("Challenge a friend")
	alder.Audit("a link")
	birch.Visit(strings.TrimPrefix(browsertest.Evaluate[string](alder.Tab, `document.querySelector(".share input").value`), h.Root))
	birch.Press("Accept")
	alder.arrivesAt("play/2")
	birch.arrivesAt("play/2")
}
