package table

import (
	"slices"
	"strings"

	pretty "github.com/jedib0t/go-pretty/v6/table"
	prettytext "github.com/jedib0t/go-pretty/v6/text"

	"github.com/loatour/loatour/internal/base/text"
)

const (
	pageWidth = 76 // leaves room for an email's "> "
	gap       = "  "
	narrowest = 20 // to which a column is wrapped
)

// The library would otherwise take the width of some letters from the locale, and the same table
// must be the same bytes everywhere.
func init() { prettytext.OverrideRuneWidthEastAsianWidth(false) }

func (t *Table) text() string {
	var blocks []string
	if t.Title != "" {
		blocks = append(blocks, Wrap(t.Title))
	}
	for _, panel := range panels(fit(t.fields(text.Line))) {
		w := t.writer(panel)
		w.Style().Box = pretty.BoxStyle{MiddleHorizontal: "-", MiddleSeparator: gap, MiddleVertical: gap}
		w.Style().Options = pretty.Options{SeparateColumns: true, SeparateHeader: true}
		w.SuppressTrailingSpaces()
		blocks = append(blocks, w.Render())
	}
	if len(t.Notes) > 0 {
		notes := make([]string, len(t.Notes))
		for i, note := range t.Notes {
			notes[i] = Wrap(note)
		}
		blocks = append(blocks, strings.Join(notes, "\n"))
	}
	return join(blocks, "\n\n")
}

// fit drops and wraps columns until they fit the page, as far as they allow.
func fit(fields []field) []field {
	for i := range fields {
		fields[i].width = widthOf(fields[i].Header)
		for _, cell := range fields[i].cells {
			fields[i].width = max(fields[i].width, widthOf(cell))
		}
	}
	for i := len(fields) - 1; i >= 0 && span(fields) > pageWidth; i-- {
		if fields[i].Optional {
			fields = slices.Delete(fields, i, i+1)
		}
	}
	for span(fields) > pageWidth {
		var widest *field
		for i := range fields {
			if f := &fields[i]; f.Wrap && f.width > narrowest && (widest == nil || f.width > widest.width) {
				widest = f
			}
		}
		if widest == nil {
			break
		}
		widest.width--
	}
	for _, f := range fields {
		for j, cell := range f.cells {
			f.cells[j] = wrap(cell, f.width)
		}
	}
	return fields
}

// panels deals the columns out to as many pages as they need, with the keys on each.
func panels(fields []field) [][]field {
	keys := slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return !f.Key })
	if len(keys) == 0 || span(fields) <= pageWidth {
		return [][]field{fields}
	}
	var all [][]field
	panel := slices.Clone(keys)
	for _, f := range fields {
		if f.Key {
			continue
		}
		if len(panel) > len(keys) && span(panel)+len(gap)+f.width > pageWidth {
			all, panel = append(all, panel), slices.Clone(keys)
		}
		panel = append(panel, f)
	}
	return append(all, panel)
}

func span(fields []field) int {
	width := -len(gap)
	for _, f := range fields {
		width += len(gap) + f.width
	}
	return width
}

func widthOf(s string) int { return prettytext.StringWidthWithoutEscSequences(s) }

// Wrap breaks a paragraph into lines that fit an email.
func Wrap(paragraph string) string { return wrap(text.Line(paragraph), pageWidth) }

func wrap(s string, width int) string {
	if widthOf(s) <= width {
		return s
	}
	lines := strings.Split(prettytext.WrapSoft(s, width), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}
