package pages

import (
	"fmt"
	"html/template"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/referee"
)

// The board and the move list are built here, not in templates, which take several times as long
// over their many small parts. They hold no text of a user's. Once a page's script runs, board.js
// draws the same shapes.

// squareSize is in the units of the board's SVG.
const squareSize = 10

var sides = [...]referee.Side{referee.Black, referee.White}

// colour is a side's class in the stylesheet.
func colour(side referee.Side) string {
	return [...]string{referee.Black: "black", referee.White: "white"}[side]
}

// drawBoard shows where a game has got to, with its last move and any winning group marked.
func drawBoard(g *referee.Game, labelled bool) template.HTML {
	position := g.Position()
	var b strings.Builder
	b.Grow(4096)
	b.WriteString(`<div class="board"><svg viewBox="0 0 80 80" role="img" aria-label="` + describe(position) + `">`)
	b.WriteString(emptyBoard)
	b.WriteString(`<g class="position">`)
	if moves := g.Moves(); len(moves) > 0 {
		drawLastMove(&b, moves[len(moves)-1])
	}
	for _, side := range sides {
		if isConnected(g.Verdict(), side) {
			drawGroup(&b, position, side)
		}
		b.WriteString(`<g class="` + colour(side) + `">`)
		for square := range pieces(position, side) {
			x, y := centre(square)
			b.WriteString(`<use href="#piece" x="` + strconv.Itoa(x) + `" y="` + strconv.Itoa(y) + `"/>`)
		}
		b.WriteString(`</g>`)
	}
	b.WriteString(`</g>`)
	if labelled {
		b.WriteString(coordinates)
	}
	b.WriteString(`</svg></div>`)
	return template.HTML(b.String())
}

// emptyBoard has a1 dark: one dashed line winds along the ranks, a dash to a square.
const emptyBoard = `<path class="light" d="M0 0h80v80H0z"/>` +
	`<path class="dark" d="M0 75h80M80 65H0M0 55h80M80 45H0M0 35h80M80 25H0M0 15h80M80 5H0" stroke-width="10" stroke-dasharray="10"/>`

// coordinates has both ways up, and the stylesheet shows one.
var coordinates = drawCoordinates("upright", "abcdefgh", "87654321") + drawCoordinates("reversed", "hgfedcba", "12345678")

func drawCoordinates(class, files, ranks string) string {
	return fmt.Sprintf(`<g class="%s"><text x="8.5 18.5 28.5 38.5 48.5 58.5 68.5 78.5" y="79.4">%s</text>`+
		`<text x=".4 .4 .4 .4 .4 .4 .4 .4" y="2 12 22 32 42 52 62 72">%s</text></g>`, class, files, ranks)
}

func centre(s referee.Square) (x, y int) {
	return s.File()*squareSize + squareSize/2, (7-s.Rank())*squareSize + squareSize/2
}

func pieces(p referee.Position, side referee.Side) iter.Seq[referee.Square] {
	return func(yield func(referee.Square) bool) {
		for i := range 64 {
			square := referee.SquareAt(i%8, i/8)
			if owner, ok := p.At(square); ok && owner == side && !yield(square) {
				return
			}
		}
	}
}

func describe(p referee.Position) string {
	var b strings.Builder
	for _, side := range sides {
		b.WriteString(side.String() + " on")
		for square := range pieces(p, side) {
			b.WriteString(" " + square.String())
		}
		b.WriteString(". ")
	}
	return strings.TrimSpace(b.String())
}

func drawLastMove(b *strings.Builder, m referee.Move) {
	if m.IsPass() {
		return
	}
	tint := func(s referee.Square, class string) {
		x, y := centre(s)
		fmt.Fprintf(b, `<path class="%s" d="M%d %dh10v10h-10z"/>`, class, x-squareSize/2, y-squareSize/2)
	}
	tint(m.From(), "last")
	if m.IsCapture() {
		tint(m.To(), "last capture")
	} else {
		tint(m.To(), "last")
	}
}

func isConnected(v referee.Verdict, side referee.Side) bool {
	return v.Reason == referee.BySimultaneous || v.Reason != referee.ByBlocked && v.Result == referee.WinFor(side)
}

// drawGroup joins each piece to its neighbours.
func drawGroup(b *strings.Builder, p referee.Position, side referee.Side) {
	b.WriteString(`<path class="group" d="`)
	group := slices.Collect(pieces(p, side))
	for i, from := range group {
		x1, y1 := centre(from)
		for _, to := range group[i+1:] {
			x2, y2 := centre(to)
			if max(x1-x2, x2-x1, y1-y2, y2-y1) <= squareSize {
				fmt.Fprintf(b, "M%d,%dL%d,%d", x1, y1, x2, y2)
			}
		}
	}
	b.WriteString(`"/>`)
}

// listMoves gives an item for each move number.
func listMoves(g *referee.Game) template.HTML {
	start, moves := g.PositionAt(0), g.Moves()
	var b strings.Builder
	for i, m := range moves {
		_, side := start.MoveNumber(i + 1)
		switch {
		case side == referee.Black:
			b.WriteString("<li>")
		case i == 0:
			b.WriteString("<li><i>…</i>")
		}
		b.WriteString("<span>" + m.String() + "</span> ")
		if side == referee.White || i == len(moves)-1 {
			b.WriteString("</li>\n")
		}
	}
	return template.HTML(b.String())
}
