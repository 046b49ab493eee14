package record

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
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
	cells [8]cell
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
	if n := len(g.pictures); n == 0 || t.previous != boardRowsLine || len(g.pictures[n-1].rows) == len(row.cells) {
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

func parseBoardRow(line string) (row boardRow, ok bool) {
	if isRank(line[0]) {
		row.rank, line = int(line[0]-'0'), line[1:]
	}
	n := 0
	for i, r := range line {
		if r == ' ' || r == '|' {
			continue
		}
		if n == len(row.cells) {
			if row.rank == 0 && isRank(line[i]) {
				row.rank = int(r - '0')
			}
			return row, row.rank > 0 && (line[i-1] == ' ' || isRank(line[i]))
		}
		switch r {
		case '.', '·':
			row.cells[n] = emptyCell
		case 'o', 'O', 'b', 'B', 'L', '●':
			row.cells[n] = blackCell
		case 'x', 'X', 'w', 'W', 'l', '○':
			row.cells[n] = whiteCell
		default:
			return row, false
		}
		n++
	}
	return row, n == len(row.cells)
}

// differences names the squares on which the picture and a position disagree. Rows without
// labels may run either way, and count only if all eight are there.
func (p picture) differences(position referee.Position) []string {
	if p.rows[0].rank == 0 && len(p.rows) < 8 {
		return nil
	}
	down := p.compare(position, func(i int) int { return i })
	if up := p.compare(position, func(i int) int { return 7 - i }); len(up) < len(down) {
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
			square, played := referee.SquareAt(file, rank), emptyCell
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
