package pages

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/loatour/loatour/tournament"
)

// Layout says what the crosstable's columns are: "rounds", "opponents", or, where a grid of
// opponents would be large and mostly empty, one "list" of results.
func (s *section) Layout() string {
	const smallField = 40
	switch n := len(s.Entries); {
	case s.Format.System == tournament.Swiss:
		return "rounds"
	case n <= smallField || n*n <= 4*len(s.Games):
		return "opponents"
	}
	return "list"
}

// Columns returns the headings above the results.
func (s *section) Columns() []string {
	prefix, count := "", len(s.Entries)
	switch s.Layout() {
	case "list":
		return []string{"Games"}
	case "rounds":
		prefix, count = "R", s.Paired
	}
	headings := make([]string, count)
	for i := range headings {
		headings[i] = prefix + strconv.Itoa(i+1)
	}
	return headings
}

// CrossCells returns the player's cells of the crosstable.
func (en *entry) CrossCells() template.HTML {
	const markSize = 160 // bytes, or about
	var b strings.Builder
	b.Grow(markSize * len(en.games))
	layout := en.Section.Layout()
	for i, cell := range en.cells(layout) {
		switch {
		case layout == "list":
			b.WriteString(`<td class="cell many">`)
		case layout == "opponents" && i+1 == en.Number:
			b.WriteString(`<td class="cell self">`)
		default:
			b.WriteString(`<td class="cell">`)
		}
		for _, r := range cell {
			r.writeMark(&b, layout != "opponents")
		}
		b.WriteString(`</td>`)
	}
	return template.HTML(b.String())
}

// cells deals the player's results into the columns.
func (en *entry) cells(layout string) [][]result {
	count, column := len(en.Section.Entries), func(r result) int { return r.opponent.Number }
	switch layout {
	case "list":
		return [][]result{en.results()}
	case "rounds":
		count, column = en.Section.Paired, func(r result) int { return r.round }
	}
	cells := make([][]result, count)
	for _, r := range en.results() {
		if n := column(r); n >= 1 && n <= count {
			cells[n-1] = append(cells[n-1], r)
		}
	}
	return cells
}
