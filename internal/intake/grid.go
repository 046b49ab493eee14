package intake

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

const (
	maxColumns = 500
	maxRecords = 2 * tournament.MaxEntrants // with room for titles and repeats

	longestUsefulCell = 512 // bytes: more than any name or address takes
)

// record is a row of a table, without its empty cells at the end.
type record struct {
	line   int
	cells  []string
	hidden bool // in a workbook
}

func (r record) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r record) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(s string) bool { return s == "" })
}

// hasFigures reports whether the record holds an address or a rating.
func (r record) hasFigures() bool { return slices.ContainsFunc(r.cells, isFigure) }

func (r record) String() string { return strings.Join(r.filled(), ", ") }

// grid gathers the records of a text file or a sheet, within the limits.
type grid struct {
	*listReader
	records []record
	size    int
	cleaned map[string]string // long cells, which the rows of a workbook may share
	trial   bool              // only the table's shape is wanted, so columns past the limit are dropped
}

// A cell is kept from being read as a number or a formula by ="007" or by a leading apostrophe.
var guardedCell = text.Pattern(`^(?:="(.*)"|'([-=+@\d].*))$`)

// add reports whether there is room for more.
func (g *grid) add(line int, cells []string) bool {
	for len(cells) > 0 && strings.Trim(cells[len(cells)-1], " \t\u00a0") == "" {
		cells = cells[:len(cells)-1]
	}
	if g.trial {
		cells = cells[:min(len(cells), maxColumns)]
	}
	for _, cell := range cells {
		if g.size += len(cell); !g.fitsOneValue(line, cell) {
			return false
		}
	}
	switch {
	case len(cells) > maxColumns:
		g.tooWide()
	case len(g.records) > maxRecords:
		g.tooMany()
	case g.size > maxUnpackedSize:
		g.tooLarge("the cells hold more than the limit of %d MiB", maxUnpackedSize>>20)
	case len(cells) == 0:
		return true
	default:
		r := record{line: line, cells: make([]string, len(cells))}
		for i, cell := range cells {
			r.cells[i] = g.clean(cell)
		}
		g.records = append(g.records, r)
		return true
	}
	return false
}

func (g *grid) clean(cell string) string {
	if len(cell) <= longestUsefulCell {
		return cleanCell(cell)
	}
	if g.cleaned == nil {
		g.cleaned = map[string]string{}
	}
	if _, done := g.cleaned[cell]; !done {
		g.cleaned[cell] = cleanCell(cell)
	}
	return g.cleaned[cell]
}

// clipped cuts the cells that are too long to be any entrant's value. They stay too long, and cost
// little to look at.
func clipped(records []record) []record {
	records = slices.Clone(records)
	for i, r := range records {
		records[i].cells = slices.Clone(r.cells)
		for j, cell := range r.cells {
			if len(cell) > longestUsefulCell {
				records[i].cells[j] = strings.ToValidUTF8(cell[:longestUsefulCell], "")
			}
		}
	}
	return records
}

// cleanCell keeps the line breaks inside a cell, which may show that it has swallowed some rows.
func cleanCell(cell string) string {
	if cell = strings.TrimSpace(cell); cell == "" || strings.Contains(cell, "\n") {
		return cell
	}
	if cell = text.Line(cell); strings.HasPrefix(cell, "=") || strings.HasPrefix(cell, "'") {
		return guardedCell().ReplaceAllString(cell, "$1$2")
	}
	return cell
}

func (l *listReader) tooWide() {
	l.tooLarge("the list has more than %d columns, which is the limit", maxColumns)
}
