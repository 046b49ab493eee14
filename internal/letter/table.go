package letter

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
)

// Table is rows under headers, such as standings. In HTML it loses the optional columns that a
// phone has no room for, and any column that is not of numbers wraps.
type Table struct {
	table.Table
	Own int // the reader's row, counted from 1; 0 for none
}

func (t Table) text() string {
	var out strings.Builder
	_ = t.Write(&out, table.Text) // a Builder never fails
	lines := strings.Split(strings.TrimRight(out.String(), "\n"), "\n")
	return joinEach(lines, "\n", func(line string) string { return strings.TrimRight(" "+line, " ") })
}

func (t Table) html() string {
	var b strings.Builder
	b.WriteString(Heading(text.Line(t.Title)).html())
	// A table with more tie-breaks than fit scrolls by itself, and leaves the letter as wide as it was.
	b.WriteString(`<div style="overflow-x:auto;` + spaced + `"><table width="100%" cellpadding="4" cellspacing="0" ` +
		`style="border-collapse:collapse;font-size:14px;line-height:1.3;word-break:normal;overflow-wrap:normal">` + "\n<tr>")
	columns := t.shownColumns()
	for _, i := range columns {
		b.WriteString(`<th align="` + alignment(t.Columns[i]) + `" style="font-size:12px;white-space:nowrap;border-bottom:` + rule + `">` +
			escape(t.Columns[i].Header) + "</th> ")
	}
	b.WriteString("</tr>\n")
	for n, row := range t.Rows {
		b.WriteString(t.rowStart(n))
		for _, i := range columns {
			b.WriteString(cellStart(t.Columns[i], row[i]) + escape(text.Line(row[i])) + "</td> ")
		}
		b.WriteString("</tr>\n")
	}
	b.WriteString("</table></div>\n" + element("p", spaced+";"+smallPrint, escape(strings.Join(t.Notes, "\n"))))
	return b.String()
}

func alignment(c table.Column) string {
	if c.Right {
		return "right"
	}
	return "left"
}

// rowStart aligns a whole row to the right, so that a long table's many numbers need no markup.
func (t Table) rowStart(n int) string {
	switch {
	case n+1 == t.Own:
		return `<tr align="right" style="font-weight:bold;` + tinted + `">`
	case n%2 == 1:
		return `<tr align="right" style="` + shaded + `">`
	}
	return `<tr align="right">`
}

// longWord is how many letters a cell keeps in one piece.
const longWord = 12

func cellStart(c table.Column, cell string) string {
	switch {
	case c.Right && strings.ContainsAny(cell, "- "):
		return "<td nowrap>"
	case c.Right:
		return "<td>"
	case longestWord(cell) > longWord:
		return `<td align="left" style="` + breakAnywhere + `">`
	}
	return `<td align="left">`
}

func longestWord(s string) (letters int) {
	for word := range strings.FieldsSeq(s) {
		letters = max(letters, utf8.RuneCountInString(word))
	}
	return letters
}

// shownColumns drops optional columns, from the right, until the rest fit a phone.
func (t Table) shownColumns() (shown []int) {
	const phoneWidth, roomForWords = 42, 16 // in letters
	widths, total := make([]int, len(t.Columns)), 0
	for i, c := range t.Columns {
		widths[i] = len(c.Header)
		for _, row := range t.Rows {
			widths[i] = max(widths[i], min(utf8.RuneCountInString(row[i]), roomForWords))
		}
		total += widths[i] + 1
	}
	for i, c := range slices.Backward(t.Columns) {
		if c.Optional && total > phoneWidth {
			total -= widths[i] + 1
		} else {
			shown = append(shown, i)
		}
	}
	slices.Reverse(shown)
	return shown
}
