package playing_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/referee"
)

func (h *hall) legal(id int) []string {
	h.t.Helper()
	return rows.Moves(h.game(id).Board.Position().LegalMoves())
}

// enter taps out a move of any kind, and confirms it.
func (v visitor) enter(ply int, move string) {
	v.t.Helper()
	v.seesPlies(ply - 1)
	v.tapSquares(strings.FieldsFunc(strings.TrimSuffix(move, "-out"), func(r rune) bool { return strings.ContainsRune("-x@", r) })...)
	if strings.HasSuffix(move, "-out") {
		v.Press("Exit")
	}
	v.Press("Confirm")
	v.seesPlies(ply)
}

func TestEveryVariationCanBePlayed(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	birch := h.member("birch", "me")
	for _, rules := range pages.Boards() {
		if rules.Variant.HasPartners() || !slices.Contains([]int{0, 6, 12}, rules.Size) {
			continue
		}
		terms := play.FriendlyTerms()
		terms.Rules = rules
		id, page := h.start(terms)
		first := h.legal(id)[0]
		h.send("alder", id, first)
		birch.Visit(page)
		second := slices.Max(h.legal(id))
		birch.enter(2, second)
		h.wantMoves(id, first, second)
		birch.Photograph(rules.Title())
	}
}

func TestAPieceLeavesAGameOfGemma(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	terms := play.FriendlyTerms()
	terms.Rules.Variant = referee.Gemma
	id, page := h.start(terms)
	isExit := func(move string) bool { return strings.HasSuffix(move, "-out") }
	for !slices.ContainsFunc(h.legal(id), isExit) {
		h.send(h.game(id).ToMove(), id, h.legal(id)[0])
	}
	g, legal := h.game(id), h.legal(id)
	exit := legal[slices.IndexFunc(legal, isExit)]
	v := h.member(g.ToMove(), page)
	v.enter(len(g.Moves)+1, exit)
	h.wantMoves(id, append(rows.Moves(g.Moves), exit)...)
	v.Photograph("holes")
}

func TestAPartnerMovesOnlyTheirOwnArmy(t *testing.T) {
	h := newHall(t, "")
	h.Init(`
id: pairs
name: Example Pairs
rules: {variant: four-handed}
clock: {days-per-move: 3}
entrants:
  - {handle: alder, name: Alder, partner: Cedar <cedar@example.org>}
  - {handle: birch, name: Birch, partner: Damson <damson@example.org>}
`)
	h.Pair("pairs")
	partner := h.member(h.game(1).Partners[referee.Black], "play/1")
	partner.UntilShown("Alder and Cedar")
	movable := func(n string) { partner.Until(`document.querySelectorAll(".movable").length === ` + n) }
	movable("0")
	h.send(h.game(1).Black, 1, "b1-b3")
	h.send(h.game(1).White, 1, "a7-c7")
	movable("6")
	partner.Photograph("four-handed")
	partner.enter(3, "g8-g6")
	movable("0")
	h.wantMoves(1, "b1-b3", "a7-c7", "g8-g6")
}
