package letter

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// Board is a game's position. In text it is the PBeM server's picture, with rank 1 at the top. In
// HTML it is a table with rank 1 at the bottom, as on the site, and the last move is marked.
type Board struct {
	Game         *referee.Game
	Black, White string // the players' names
}

func (b Board) text() string { return b.Game.Position().Picture(b.Black, b.White) }

// A program that forces a dark page swaps light and dark in text and in plain backgrounds, which
// would swap the sides. It leaves emoji and pictures alone, so each piece is an emoji. Behind it is
// a gradient in the same shape, which fills it out where emoji have no colour. The squares are of
// middling lightness, so that both sides show on them either way.
const (
	lightSquare = "#d2b183"
	darkSquare  = "#a97f4f"

	movedSquare    = "#b4bf3a"
	capturedSquare = "#d9603f"
	droppedSquare  = "#5b9bdc"
	joinedSquare   = "#eab31c"

	boardWidth = 288 // in pixels; with its labels, it fits inside any program's margins on a phone
	labelWidth = 18
)

// figure is how a square's content is drawn.
type figure struct {
	glyph, colour string
	backdrop      string // a CSS image
	square        string // a colour in place of the square's own
}

func disc(fill, edge string) string {
	return "radial-gradient(circle closest-side," + fill + " 74%," + edge + " 77%," + edge + " 80%,transparent 84%)"
}

func tile(fill string) string {
	return "linear-gradient(" + fill + "," + fill + ") center/70% 70% no-repeat"
}

var figures = map[byte]figure{
	'b':             {glyph: "⚫\ufe0f", colour: "#000", backdrop: disc("#222", "#000")},
	'w':             {glyph: "⚪\ufe0f", colour: "#555", backdrop: disc("#fff", "#555")},
	'B':             {glyph: "◼\ufe0f", colour: "#000", backdrop: tile("#222")},
	'W':             {glyph: "◻\ufe0f", colour: "#555", backdrop: tile("#fff")},
	scene.Hole:      {glyph: "×", colour: "#fff", square: "#4d7691"},
	scene.BlackHole: {glyph: "◎", colour: "#fff", square: "#6a48b8"},
}

// cell draws a figure on a square of a colour and a width.
func (f figure) cell(square string, width int) string {
	square = cmp.Or(f.square, square)
	start := fmt.Sprintf(`<td width="%d" bgcolor="%s"`, width, square)
	switch {
	case f.glyph == "":
		return start + "></td>"
	case f.backdrop == "":
		return fmt.Sprintf(`%s style="color:%s">%s</td>`, start, f.colour, f.glyph)
	}
	return fmt.Sprintf(`%s style="color:%s;background:%s %s">%s</td>`, start, f.colour, square, f.backdrop, f.glyph)
}

// grid opens a table whose cells are drawn squares of a width.
func grid(width int, margin string) string {
	return fmt.Sprintf(`<table role="presentation" cellpadding="0" cellspacing="0" style="border-collapse:collapse;%s;font-size:%dpx;line-height:1">`+"\n",
		margin, width*3/5)
}

func (b Board) html() string {
	const label = "font-size:12px;opacity:.8"
	s := scene.Of(b.Game)
	width, marks := boardWidth/s.Size, markedSquares(b.Game)
	var out strings.Builder
	out.WriteString(grid(width, "margin:0 0 6px"))
	for rank := s.Size - 1; rank >= 0; rank-- {
		fmt.Fprintf(&out, `<tr align="center"><td width="%d" height="%d" align="left" nowrap style="%s">%d</td>`, labelWidth, width, label, rank+1)
		for file := range s.Size {
			plain := [...]string{darkSquare, lightSquare}[(file+rank)%2]
			f, mark := figures[s.Squares[rank*s.Size+file]], marks[b.Game.Position().Square(file, rank)]
			if mark != "" {
				f.square = mark
			}
			out.WriteString(f.cell(plain, width))
		}
		out.WriteString("</tr>\n")
	}
	out.WriteString(`<tr align="center" style="` + label + `"><td height="20"></td>`)
	for file := range s.Size {
		fmt.Fprintf(&out, "<td>%c</td>", 'a'+file)
	}
	return out.String() + "</tr></table>\n" + b.key()
}

// markedSquares colours the last move that was no mere pass, and any winning group.
func markedSquares(g *referee.Game) map[referee.Square]string {
	marks, p := map[referee.Square]string{}, g.Position()
	for _, side := range []referee.Side{referee.Black, referee.White} {
		if g.Verdict().Result != referee.Unfinished && p.HasWon(side) {
			for _, s := range p.Pieces(side) {
				marks[s] = joinedSquare
			}
		}
	}
	last := referee.Pass()
	for _, m := range g.Moves() {
		if m != referee.Pass() {
			last = m
		}
	}
	if !last.IsPass() {
		marks[last.From()], marks[last.To()] = movedSquare, movedSquare
	}
	if last.IsCapture() {
		marks[last.To()] = capturedSquare
	}
	if s, drops := last.Drop(); drops {
		marks[s] = droppedSquare
	}
	return marks
}

// key says whose the pieces are, and explains what the standard game does not have. It draws each
// figure as the board does, so that it stays true whatever a program does to the colours.
func (b Board) key() string {
	const width = 24
	s, p := scene.Of(b.Game), b.Game.Position()
	var out strings.Builder
	out.WriteString(grid(width, fmt.Sprintf("margin:0 0 14px %dpx", labelWidth)))
	for _, entry := range []struct {
		letter byte
		words  string
	}{
		{'b', describeSide(p, referee.Black, b.Black)},
		{'w', describeSide(p, referee.White, b.White)},
		{'B', "Black's second army, from rank 8"},
		{'W', "White's second army, from file h"},
		{scene.Hole, "A hole. A move may cross it, but not end on it."},
		{scene.BlackHole, "The black hole. A piece that lands there leaves the game."},
	} {
		if strings.IndexByte("bw"+s.Squares, entry.letter) >= 0 {
			fmt.Fprintf(&out, `<tr><td valign="top">%s<tr align="center" height="%d">%s</tr></table></td> %s</tr>`+"\n",
				strings.TrimSpace(grid(width, fmt.Sprintf("margin:0 0 2px;width:%dpx", width))), width, figures[entry.letter].cell(lightSquare, width),
				element("td", "padding:0 0 2px 8px;font-size:14px;line-height:1.3;"+breakAnywhere, escape(entry.words)))
		}
	}
	return out.String() + "</table>\n" + Paragraph(describeArmy(p.Army(), s.Result)).html()
}

func describeArmy(army referee.Army, result referee.Result) string {
	if army == referee.NoArmy || result != "" {
		return ""
	}
	return fmt.Sprintf("Next in turn is %s: %s.", army, piecesOf(army))
}

func piecesOf(army referee.Army) string {
	if army.IsSecond() {
		return "the square pieces"
	}
	return "the round pieces"
}

func describeSide(p referee.Position, side referee.Side, name string) string {
	if name != "" { // a puzzle has no players
		name += ", "
	}
	words := fmt.Sprintf("%s: %s%s", side, name, text.Count(p.Count(side), "piece"))
	if waiting := p.Waiting(side); waiting > 0 {
		return fmt.Sprintf("%s, and %d still to be dropped", words, waiting)
	}
	return words
}
