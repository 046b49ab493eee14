package intake

import (
	"regexp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/text"
	"github.com/loatour/loatour/tournament"
)

const (
	maxColumns = 500
	maxRecords = 2 * tournament.MaxEntrants // with room for titles and repeats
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

func (r record) String() string { return strings.Join(r.filled(), ", ") }

// grid gathers the records of a text file or a sheet, within the limits.
type grid struct {
	*listReader
	records []record
	size    int
}

// A cell is kept from being read as a number or a formula by ="007" or by a leading apostrophe.
var guardedCell = regexp.MustCompile(`^(?:="(.*)"|'([-=+@\d].*))$`)

// add reports whether there is room for more.
func (g *grid) add(line int, cells []string) bool {
	for len(cells) > 0 && strings.Trim(cells[len(cells)-1], " \t\u00a0") == "" {
		cells = cells[:len(cells)-1]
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
			r.cells[i] = cleanCell(cell)
		}
		g.records = append(g.records, r)
		return true
	}
	return false
}

// cleanCell keeps the line breaks inside a cell, which may show that it has swallowed some rows.
func cleanCell(cell string) string {
	if cell = strings.TrimSpace(cell); cell == "" || strings.Contains(cell, "\n") {
		return cell
	}
	if cell = text.Line(cell); strings.HasPrefix(cell, "=") || strings.HasPrefix(cell, "'") {
		return guardedCell.ReplaceAllString(cell, "$1$2")
	}
	return cell
}

func (l *listReader) tooWide() { l.tooLarge("the list has more than %d columns", maxColumns) }

// findHeadings returns the index of the record that names the most roles, and how many it names.
// It is -1 if the table has no headings.
func findHeadings(records []record) (at, named int) {
	const deepestHeadings = 50
	at = -1
	for i, r := range records[:min(len(records), deepestHeadings)] {
		if slices.ContainsFunc(r.cells, isAddress) && len(r.filled()) > 2 {
			break // the entrants have begun
		}
		if n := countHeadings(r); n > named {
			at, named = i, n
		}
	}
	return at, named
}

func countHeadings(r record) int {
	roles := map[role]bool{}
	sure := false
	for _, cell := range r.cells {
		if isAddress(cell) || isRating(cell) && len(roles) < 2 {
			return 0
		}
		if m := meaningOf(cell); m.role != ignored {
			roles[m.role] = true
			sure = sure || m.fit > mentioned
		}
	}
	if !sure {
		return 0
	}
	return len(roles)
}

// tableScore says how much records look like a table: by their headings or, without any, by cells
// that hold just an address or a rating. Pasted lines score 0.
func tableScore(records []record) int {
	at, named := findHeadings(records)
	body := records[at+1:]
	typed, pasted := 0, 0
	for _, r := range body {
		switch addresses := strings.Count(r.String(), "@"); {
		case addresses > 1, addresses == 1 && !slices.ContainsFunc(r.cells, isAddress):
			pasted++
		case len(r.cells) > 1 && (addresses == 1 || slices.ContainsFunc(r.cells, isRating)):
			typed++
		}
	}
	if named > 1 || named == 1 && len(records[at].cells) > 1 {
		return named*sampleSize + typed
	}
	switch {
	case pasted > 0:
		return 0
	case 2*typed > len(body):
		return 1 + typed
	}
	return min(named, 1)
}

// readTable reads the records of a text file or a sheet.
func (l *listReader) readTable(records []record) {
	at, _ := findHeadings(records)
	var headings record
	if at >= 0 {
		headings = records[at]
		for _, r := range records[:at] {
			l.skip(r.line, r.String())
		}
	}
	body := l.withoutRemarks(records[at+1:], headings)
	if len(body) == 0 {
		return
	}
	layout, ok := l.findLayout(headings, body)
	for i := 0; ok && i < len(body) && !l.full(); i++ {
		l.addRecord(body[i], layout)
	}
}

var totalsLabel = regexp.MustCompile(`^(grand |sub ?)?(totals?|sum|count|average|avg|mean|summe|gesamt|anzahl|durchschnitt|totaal|moyenne|totale|promedio)( (\d+|of|rating|players|entrants|rows))*$`)

// withoutRemarks drops titles, totals, footnotes and repeated headings.
func (l *listReader) withoutRemarks(records []record, headings record) []record {
	var body []record
	for _, r := range records {
		filled := r.filled()
		switch hasAddress := slices.ContainsFunc(filled, isAddress); {
		case phrase(r.String()) == "": // a ruled line
		case hasAddress && !strings.HasPrefix(r.cell(0), "# "):
			body = append(body, r)
		case strings.EqualFold(r.String(), headings.String()), isTotals(filled),
			strings.HasPrefix(filled[0], "# "), len(filled) == 1 && isCaption(filled[0], len(headings.cells) != 1):
			l.skip(r.line, r.String())
		default:
			body = append(body, r)
		}
	}
	return body
}

// isTotals reports whether cells are a label such as "Total", and figures.
func isTotals(cells []string) bool {
	isWords := func(cell string) bool { return cell[0] >= 'A' && !totalsLabel.MatchString(phrase(cell)) }
	return totalsLabel.MatchString(phrase(cells[0])) && !slices.ContainsFunc(cells, isWords)
}

// isCaption reports whether a cell that is alone in its row is not a name.
func isCaption(cell string, otherColumns bool) bool {
	if strings.Contains(cell, "@") {
		return false
	}
	return meaningOf(cell).fit == exact || isTitle(cell) || otherColumns && strings.ContainsAny(cell, ":*")
}

func (l *listReader) addRecord(r record, layout layout) {
	r = layout.rejoinRating(r)
	if len(r.cells) > layout.width {
		l.fail(r.line, "the row has %d cells, but the list has %d columns", len(r.cells), layout.width).
			hint("put a value that holds a comma in quotes, or give the last column a heading")
		return
	}
	var e entry
	for role, column := range layout.columns {
		e[role] = r.cell(column)
	}
	if slices.ContainsFunc(e[:], func(s string) bool { return strings.Contains(s, "\n") && strings.ContainsAny(s, ",;\t") }) {
		l.fail(r.line, "a cell runs on over several lines").hint("look for a stray quotation mark")
		return
	}
	if e == (entry{}) {
		l.skip(r.line, r.String())
		return
	}
	l.add(r.line, e)
}

func isAddress(cell string) bool {
	if !strings.Contains(cell, "@") || strings.Contains(cell, " ") {
		return false
	}
	_, err := Email(cell)
	return err == nil
}

// isRating leaves out the small numbers that count rows.
func isRating(cell string) bool {
	const lowest, longest = 100, 20
	if cell == "" || !isDigit(cell[0]) || cell[0] == '0' || len(cell) > longest {
		return false
	}
	n, err := Rating(cell)
	return err == nil && n >= lowest
}
