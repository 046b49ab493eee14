package tables

import (
	"io"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Crosstable writes every result of each section: by opponent in a round robin, and by round in
// a Swiss. In text, a table too wide for an email is split into panels.
func Crosstable(w io.Writer, sections []tournament.Section, format table.Format) error {
	return writeSections(w, sections, format, resultsTable)
}

func resultsTable(s *tournament.Section, format table.Format) (*table.Table, error) {
	cross, err := standings.Cross(s)
	if err != nil {
		return nil, err
	}
	rows, lines := make([]standings.Row, len(cross.Lines)), make([]int, len(cross.Lines))
	for i, line := range cross.Lines {
		rows[i], lines[i] = line.Row, i+1
	}
	t := &table.Table{}
	addColumn(t, table.Column{Header: "No", Right: true, Key: true}, lines, strconv.Itoa)
	addPlayerColumns(t, rows, format)
	addColumn(t, table.Column{Header: "Rank", Right: true}, rows, func(r standings.Row) string { return strconv.Itoa(r.Rank) })
	addPointsColumn(t, table.Column{Header: "Points"}, rows, func(r standings.Row) tournament.Points { return r.Points })
	n := resultNotation{byRound: cross.ByRound, format: format}
	for column := 1; column <= cross.Columns; column++ {
		header := strconv.Itoa(column)
		if cross.ByRound {
			header = "R" + header
		}
		addColumn(t, table.Column{Header: header, Right: true}, lines, func(line int) string {
			if !cross.ByRound && line == column {
				return "x"
			}
			return n.cell(cross.Lines[line-1].Cells[column])
		})
	}
	t.Notes = append([]string{n.legend()}, standingsNotes(s, rows)...)
	return t, nil
}

// resultNotation writes a crosstable's cells, and remembers which signs need explaining.
type resultNotation struct {
	byRound                 bool
	format                  table.Format
	forfeit, open, annulled bool
}

func (n *resultNotation) cell(results []standings.Result) string {
	parts := make([]string, len(results))
	for i, r := range results {
		parts[i] = n.result(r)
	}
	return strings.Join(parts, " ")
}

func (n *resultNotation) result(r standings.Result) string {
	s := r.Points.String()
	if whole, half := strings.CutSuffix(s, ".5"); half && n.format != table.CSV {
		s = strings.TrimPrefix(whole, "0") + "½"
	}
	switch {
	case r.Bye != "":
		return "bye:" + s
	case r.Score == tournament.Undecided:
		s, n.open = "?", true
	case r.Forfeit:
		s, n.forfeit = s+"f", true
	}
	if r.Annulled { // not in round brackets, which a spreadsheet reads as a minus sign
		s, n.annulled = "["+s+"]", true
	}
	if n.byRound {
		s = strconv.Itoa(r.Opponent) + map[referee.Side]string{referee.Black: "b", referee.White: "w"}[r.Side] + s
	}
	return s
}

func (n *resultNotation) legend() string {
	legend := "A cell has the points scored against the player of that number."
	if n.byRound {
		legend = "A cell has the opponent's number, the player's colour and the points: 4b1 is 1 point as Black against number 4."
	}
	if n.forfeit {
		legend += " f: by forfeit."
	}
	if n.open {
		legend += " ?: no result yet."
	}
	if n.annulled {
		legend += " [ ]: not counted."
	}
	return legend
}
