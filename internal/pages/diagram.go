package pages

import (
	"fmt"
	"html/template"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// A diagram is built here, not in a template, which takes several times as long over its many
// small parts. It holds no text of a user's. Once a page's script runs, diagram.js draws the same
// shapes.

// squareSize is in the units of the board's SVG.
const squareSize = 10

// Shapes defines what diagrams are made of. A page that has any needs it once.
const Shapes template.HTML = `<svg class="unseen" aria-hidden="true"><defs>` +
	`<g id="piece"><circle cy=".3" r="3.9" fill="#0005" stroke="none"/><circle r="3.75"/><circle r="2.5" fill="none" stroke="currentcolor" stroke-width=".25"/></g>` +
	`<g id="marked-piece"><use href="#piece"/><path d="M0-2.3L1.8 0 0 2.3-1.8 0z" fill="#e8792b" stroke="none"/></g>` +
	`<g id="hole"><rect x="-4.5" y="-4.5" width="9" height="9" rx="1" fill="#35566e"/><rect x="-3.9" y="-3.3" width="8.4" height="7.8" rx="1" fill="#5d87a3"/>` +
	`<path d="M-1.5-1.2l3.4 3.4m0-3.4l-3.4 3.4" stroke="#dbe9f2" stroke-width=".55" stroke-linecap="round"/></g>` +
	`<g id="vortex"><path d="M-5-5h10v10H-5z" fill="#40277a"/><circle r="3.2" fill="#170b33"/>` +
	`<path d="M0 0a.7 .7 0 0 1 1.4 0a1.5 1.5 0 0 1-3 0a2.3 2.3 0 0 1 4.6 0a3.4 3.4 0 0 1-6.8 0a4 4 0 0 1 6-3.5" fill="none" stroke="#c3a8ff" stroke-width=".45" stroke-linecap="round"/></g>` +
	`<circle id="ready" r="4.75" fill="#12a79c"/>` +
	`<circle id="departed" r="3.75" fill="none" stroke="#fff" stroke-width=".5" stroke-dasharray="1.2 .75"/>` +
	`<circle id="ring" r="4.3" fill="none" stroke="currentcolor" stroke-width=".7"/>` +
	`</defs></svg>`

var sides = [...]referee.Side{referee.Black, referee.White}

// Diagram draws a board with its coordinates, its last move and any winning group.
func Diagram(s scene.Scene) template.HTML { return draw(s, true) }

// thumbnail draws a board too small for coordinates.
func thumbnail(s scene.Scene) template.HTML { return draw(s, false) }

type diagram struct {
	scene.Scene
	strings.Builder
}

func draw(s scene.Scene, labelled bool) template.HTML {
	d := &diagram{Scene: s}
	d.Grow(4096)
	fmt.Fprintf(d, `<div class="board"><svg viewBox="0 0 %[1]d %[1]d" role="img" aria-label="%s">`, d.width(), d.description())
	d.checks()
	d.lastMove()
	if labelled {
		d.coordinates()
	}
	d.WriteString(`<g class="position">`)
	for _, side := range sides {
		d.pieces(scene.Colour(side))
	}
	d.WriteString(`</g></svg></div>`)
	return template.HTML(d.String())
}

func (d *diagram) width() int { return d.Size * squareSize }

// spot is a square of a diagram.
type spot struct{ file, rank int }

func spotOf(s referee.Square) spot { return spot{s.File(), s.Rank()} }

func (s spot) String() string { return string(rune('a'+s.file)) + strconv.Itoa(s.rank+1) }

func (d *diagram) centre(s spot) (x, y int) {
	return s.file*squareSize + squareSize/2, d.width() - s.rank*squareSize - squareSize/2
}

// holding yields the squares that have one of some letters.
func (d *diagram) holding(letters string) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for i, letter := range []byte(d.Squares) {
			if strings.IndexByte(letters, letter) >= 0 && !yield(spot{i % d.Size, i / d.Size}) {
				return
			}
		}
	}
}

func (d *diagram) description() string {
	var sentences []string
	for _, kind := range [...]struct{ letter, words string }{
		{"b", "Black on"}, {"B", "Black with diamonds on"}, {"w", "White on"}, {"W", "White with diamonds on"},
		{string(scene.Hole), "Holes on"}, {string(scene.BlackHole), "The black hole on"},
	} {
		words := []string{kind.words}
		for s := range d.holding(kind.letter) {
			words = append(words, s.String())
		}
		if len(words) > 1 {
			sentences = append(sentences, strings.Join(words, " ")+".")
		}
	}
	return strings.Join(sentences, " ")
}

// checks makes a1 dark, with a dashed line along each rank: a dash is a square.
func (d *diagram) checks() {
	fmt.Fprintf(d, `<path class="light" d="M0 0h%[1]dv%[1]dH0z"/><path class="dark" d="`, d.width())
	for rank := range d.Size {
		_, y := d.centre(spot{0, rank})
		fmt.Fprintf(d, "M%d %dH%d", rank%2*squareSize, y, d.width())
	}
	d.WriteString(`"/>`)
}

func (d *diagram) coordinates() {
	for i := range d.Size {
		x, y := d.centre(spot{i, i})
		fmt.Fprintf(d, `<text x="%d.4" y="%d.4">%c</text><text x=".4" y="%d">%d</text>`, x+3, d.width()-1, 'a'+i, y-3, i+1)
	}
}

// lastMove tints the move's squares, and then draws what lies on the board under the pieces.
func (d *diagram) lastMove() {
	m, err := referee.ParseAnyMove(d.Last)
	moved := err == nil && !m.IsPass()
	if moved {
		d.tint("last", m.From())
	}
	switch {
	case m.IsCapture():
		d.tint("last capture", m.To())
	case moved && !m.IsExit():
		d.tint("last", m.To())
	}
	if square, ok := m.Drop(); ok {
		d.tint("dropped", square)
	}
	d.useAll("hole", string(scene.Hole))
	d.useAll("vortex", string(scene.BlackHole))
	d.useAll("ready", d.Army)
	if moved && slices.Contains(slices.Collect(d.holding(string(scene.Hole)+string(scene.BlackHole))), spotOf(m.To())) {
		d.use("departed", spotOf(m.To()))
	}
}

func (d *diagram) tint(class string, s referee.Square) {
	x, y := d.centre(spotOf(s))
	fmt.Fprintf(d, `<path class="%s" d="M%d %dh10v10h-10z"/>`, class, x-squareSize/2, y-squareSize/2)
}

func (d *diagram) use(shape string, s spot) {
	x, y := d.centre(s)
	d.WriteString(`<use href="#` + shape + `" x="` + strconv.Itoa(x) + `" y="` + strconv.Itoa(y) + `"/>`)
}

func (d *diagram) useAll(shape, letters string) {
	for s := range d.holding(letters) {
		d.use(shape, s)
	}
}

func (d *diagram) pieces(colour string) {
	plain, marked := colour[:1], strings.ToUpper(colour[:1])
	if slices.Contains(d.Joined, colour) {
		d.links(slices.Collect(d.holding(plain + marked)))
	}
	d.WriteString(`<g class="` + colour + `">`)
	d.useAll("piece", plain)
	d.useAll("marked-piece", marked)
	d.WriteString(`</g>`)
}

// links joins each piece of a group to its neighbours.
func (d *diagram) links(group []spot) {
	d.WriteString(`<path class="group" d="`)
	for i, from := range group {
		x1, y1 := d.centre(from)
		for _, to := range group[i+1:] {
			if x2, y2 := d.centre(to); max(x1-x2, x2-x1, y1-y2, y2-y1) <= squareSize {
				fmt.Fprintf(d, "M%d,%dL%d,%d", x1, y1, x2, y2)
			}
		}
	}
	d.WriteString(`"/>`)
}
