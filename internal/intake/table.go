package intake

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// findHeadings returns the index of the record that names the most roles, and how many it names.
// It is -1 if the table has no headings.
func findHeadings(records []record) (at, named int) {
	const deepestHeadings = 50
	at = -1
	for i, r := range clipped(records[:min(len(records), deepestHeadings)]) {
		if r.hasFigures() && named > 1 || slices.ContainsFunc(r.cells, isAddress) && len(r.filled()) > 2 {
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
	body := clipped(records[at+1:])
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
	records = clipped(records)
	at, _ := findHeadings(records)
	if at < 0 && len(records) > 1 && standsOver(records[0], records[1]) {
		at = 0
		l.note(records[0].line, "%s is taken for the headings", quote(records[0].String()))
	}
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
	foot := footOf(body, layout)
	for i := 0; ok && i < len(body) && !l.full(); i++ {
		before := len(l.rows)
		l.addRecord(body[i], layout)
		if i > 0 && len(l.rows) > before && standsApart(body[i], body[i-1], i >= foot) {
			l.note(body[i].line, "%s is alone in its row, and is taken for an entrant", quote(body[i].String()))
		}
	}
}

// standsOver reports whether a row is headings that we do not know: words, where the next has figures.
func standsOver(top, next record) bool {
	isWord := func(cell string) bool {
		_, err := Rating(cell)
		return err != nil && !strings.ContainsAny(cell, "@0123456789")
	}
	return next.hasFigures() && len(top.cells) >= len(next.cells) &&
		!slices.ContainsFunc(top.cells, func(cell string) bool { return !isWord(cell) })
}

// footOf returns where the rows begin that follow the last full one: that with a name or the like,
// and something beside it.
func footOf(body []record, t layout) int {
	for i, r := range slices.Backward(body) {
		if len(r.filled()) > 1 && t.entry(r) != (entry{}) {
			return i + 1
		}
	}
	return len(body)
}

// standsApart reports whether a row is placed as a subtitle or a footnote would be.
func standsApart(r, before record, atFoot bool) bool {
	return len(r.filled()) == 1 && (atFoot || len(before.filled()) > 1 && r.line > before.line+1)
}

var totalsLabel = text.Pattern(`^(grand |sub ?)?(totals?|sum|count|average|avg|mean|summe|gesamt|anzahl|durchschnitt|totaal|moyenne|totale|promedio)( (\d+|of|rating|players|entrants|rows))*$`)

// withoutRemarks drops titles, totals, footnotes and repeated headings.
func (l *listReader) withoutRemarks(records []record, headings record) []record {
	var body []record
	for _, r := range records {
		filled := r.filled()
		switch hasAddress := slices.ContainsFunc(filled, isAddress); {
		case len(filled) == 0, isRuledLine(filled):
		case phrase(r.String()) == "":
			l.skip(r.line, r.String())
		case hasAddress && !strings.HasPrefix(r.cell(0), "# "):
			body = append(body, r)
		case strings.EqualFold(r.String(), headings.String()), isTotals(filled), isFootnote(r),
			strings.HasPrefix(filled[0], "# "), len(filled) == 1 && isCaption(filled[0], len(headings.cells) != 1):
			l.skip(r.line, r.String())
		default:
			body = append(body, r)
		}
	}
	return body
}

// isRuledLine reports whether cells are dashes under several columns, as in Markdown. One such
// cell could stand for a name.
func isRuledLine(cells []string) bool {
	return len(cells) > 1 && strings.Trim(strings.Join(cells, ""), "-=:") == ""
}

// isTotals reports whether cells are a label such as "Total", and figures.
func isTotals(cells []string) bool {
	isWords := func(cell string) bool { return cell[0] >= 'A' && !totalsLabel().MatchString(phrase(cell)) }
	return totalsLabel().MatchString(phrase(cells[0])) && !slices.ContainsFunc(cells, isWords)
}

var footnoteLabel = text.Pattern(`^(remarks?|notes?|footnotes?|comments?|nb|n b|ps|p s|legend|bemerkung(en)?|anmerkung(en)?|hinweise?|opmerking(en)?|remarques?|observaciones|notas?)$`)

// isFootnote reports whether a row begins with a label such as "Remarks", and has no entrant's figures.
func isFootnote(r record) bool {
	return footnoteLabel().MatchString(phrase(r.filled()[0])) && !r.hasFigures()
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
		if l.commas && !isFigure(r.cell(layout.width-1)) {
			l.fail(r.line, "the row has %d cells, but the list has %d columns", len(r.cells), layout.width).
				hint("put a value that holds a comma in quotes, or give the last column a heading")
			return
		}
		l.note(r.line, "%s has no heading, and is ignored", quote(record{cells: r.cells[layout.width:]}.String()))
	}
	e := layout.entry(r)
	if slices.ContainsFunc(e[:], func(s string) bool { return strings.Contains(s, "\n") && strings.ContainsAny(s, ",;\t") }) {
		l.fail(r.line, "a cell runs on over several lines").hint("look for a stray quotation mark")
		return
	}
	if e == (entry{}) {
		l.skip(r.line, r.String())
		return
	}
	layout.addAffiliations(&e, r)
	l.add(r.line, e)
}

func isFigure(cell string) bool { return isAddress(cell) || isRating(cell) }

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
