package record

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

// picture is a board drawn in a record.
type picture struct {
	line  int
	after int // the number of entries above it
	rows  []boardRow
}

type boardRow struct {
	rank  int // from 1; 0 if it has no label
	cells []cell
}

// cell is what a square holds, in the words of a message.
type cell string

const (
	emptyCell cell = "nothing"
	blackCell cell = "Black"
	whiteCell cell = "White"
)

var pictureLegend = text.Pattern(`(?i)\b(ohs|eks) +(\S+) +\d+$`)

// readBoardRow reads a row such as "3  x . . . . . . x  3   Ohs alder  12".
func (t *textReader) readBoardRow(line string) bool {
	row, ok := parseBoardRow(line)
	if !ok {
		return false
	}
	const mostKept = referee.MaxPlies + 1
	g := t.game
	if n := len(g.pictures); n == 0 || t.previous != boardRowsLine || !g.pictures[n-1].hasRoomFor(row) {
		if n == mostKept {
			return true
		}
		g.pictures = append(g.pictures, picture{line: t.lineAt(t.pos), after: len(g.entries)})
	}
	p := &g.pictures[len(g.pictures)-1]
	p.rows = append(p.rows, row)
	if m := pictureLegend().FindStringSubmatch(line); m != nil {
		_, isColour := sideNamed(m[2])
		if key := headerNames[strings.ToLower(m[1])]; !isColour && !g.has(key) {
			g.headers = append(g.headers, header{key: key, value: m[2]})
		}
	}
	return true
}

func (p picture) size() int { return len(p.rows[0].cells) }

func (p picture) hasRoomFor(row boardRow) bool {
	return len(p.rows) < p.size() && len(row.cells) == p.size()
}

// boardRowShape is a rank's number, its squares, then the number again or a space before a legend.
// The squares stop short of a legend that begins like one, as "Ohs" does.
var boardRowShape = text.Pattern(`^(1[0-2]|[1-9])?[ |]*((?:[.·*oObBL●xXwWl○][ |]*){6,12})(?:$|(1[0-2]|[1-9])|[ |](.))`)

func parseBoardRow(line string) (row boardRow, ok bool) {
	if !startsWithCells(line) {
		return row, false
	}
	m := boardRowShape().FindStringSubmatch(line)
	if m == nil {
		return row, false
	}
	row.rank, _ = strconv.Atoi(cmp.Or(m[1], m[3])) // 0 without a label
	for _, r := range m[2] {
		if c := cellOf(r); c != "" {
			row.cells = append(row.cells, c)
		}
	}
	return row, row.rank > 0 || m[4] == "" && strings.Trim(m[2], "* ") != ""
}

// startsWithCells spares the pattern most lines, even "1. b1-b3".
func startsWithCells(line string) bool {
	cells := 0
	for _, r := range strings.TrimLeft(line, digits) {
		if cellOf(r) != "" {
			cells++
		} else if r != ' ' && r != '|' {
			break
		}
	}
	return cells >= referee.MinSize
}

// cellOf reads a square of a picture. A hole counts as empty, as not every picture marks it.
func cellOf(r rune) cell {
	switch r {
	case '.', '·', '*':
		return emptyCell
	case 'o', 'O', 'b', 'B', 'L', '●':
		return blackCell
	case 'x', 'X', 'w', 'W', 'l', '○':
		return whiteCell
	}
	return ""
}

// differences names the squares on which the picture and a position disagree. Rows without
// labels may run either way. They, and rows of another width, count only if all are there.
func (p picture) differences(position referee.Position) []string {
	switch whole, size := len(p.rows) == p.size(), position.Size(); {
	case !whole && (p.rows[0].rank == 0 || p.size() != size):
		return nil
	case p.size() != size:
		return []string{fmt.Sprintf("its size (%d×%[1]d in the picture, %d×%[2]d in the game)", p.size(), size)}
	}
	down := p.compare(position, func(i int) int { return i })
	if up := p.compare(position, func(i int) int { return p.size() - 1 - i }); len(up) < len(down) {
		return up
	}
	return down
}

func (p picture) compare(position referee.Position, rankOf func(row int) int) []string {
	var found []string
	for i, row := range p.rows {
		rank := row.rank - 1
		if rank < 0 {
			rank = rankOf(i)
		}
		for file, drawn := range row.cells {
			square, played := notation.Square(file, rank), emptyCell
			if side, ok := position.At(square); ok {
				played = cell(side.String())
			}
			if drawn != played {
				found = append(found, fmt.Sprintf("%s (%s in the picture, %s by the moves)", square, drawn, played))
			}
		}
	}
	return found
}

// checkPictures compares each picture with the position where it stands. One that heads the
// moves may show their outcome instead.
func (p *replay) checkPictures() *Error {
	for _, pic := range p.pictures {
		ply := p.pliesAfter(pic.after)
		found := pic.differences(p.game.PositionAt(ply))
		if pic.after == 0 && len(found) > 0 {
			if atEnd := pic.differences(p.game.Position()); len(atEnd) < len(found) {
				found, ply = atEnd, p.game.Verdict().Plies
			}
		}
		if len(found) == 0 {
			continue
		}
		const mostShown = 8
		if more := len(found) - mostShown; more > 0 {
			found = append(found[:mostShown], text.Count(more, "more square"))
		}
		err := refusal(codePicture, pic.line, "the board picture differs from the position after %s on %s",
			text.Count(ply, "ply"), text.List(found, "and")).
			withHint("a move may be missing or mistyped; if the picture is wrong (o is Black, x is White), remove it")
		err.Board = p.draw(p.game.PositionAt(ply))
		return err
	}
	return nil
}
