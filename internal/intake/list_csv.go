package intake

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// sampleSize is how much of a file is looked at to tell its format.
const sampleSize = 64 << 10

// Excel obeys a first line such as "sep=;".
var separatorLine = text.Pattern(`(?i)^\s*"?sep=([,;\t|: ])"?[,;\t ]*\n`)

// readSeparated reads the text if it is a table, and reports whether it is.
func (l *listReader) readSeparated(source string) bool {
	separator, ok := findSeparator(source)
	if !ok {
		return false
	}
	l.commas = separator == ','
	if records, whole := (&grid{listReader: l}).splitRecords(source, separator); whole {
		l.readTable(records)
	}
	return true
}

var wrappedRow = text.Pattern(`(?m)^"((?:[^"\n]|"")*)"[,;]*$`)

// unwrapRows undoes what Excel does to a file whose separator it did not expect: it takes each
// row for one cell, and saves that in quotes.
func unwrapRows(source string) string {
	return wrappedRow().ReplaceAllStringFunc(source, func(row string) string {
		return strings.ReplaceAll(row[1:strings.LastIndexByte(row, '"')], `""`, `"`)
	})
}

func findSeparator(source string) (separator rune, ok bool) {
	sample := source[:min(len(source), sampleSize)]
	if m := separatorLine().FindStringSubmatch(sample); m != nil {
		return rune(m[1][0]), true
	}
	best := 0
	for _, candidate := range "\t;,|" {
		trial := grid{listReader: &listReader{report: &report{}}, trial: true}
		records, _ := trial.splitRecords(sample, candidate)
		if score := tableScore(records); score > best {
			best, separator = score, candidate
		}
	}
	return separator, best > 0
}

// splitRecords returns the rows that have something in them, up to any limit that is passed.
func (g *grid) splitRecords(source string, separator rune) (records []record, whole bool) {
	declaration := separatorLine().FindString(source)
	source = strings.Repeat("\n", strings.Count(declaration, "\n")) + source[len(declaration):]
	const widestSheet = 16_384 // Excel pads rows with separators, but no further than this
	for line := range strings.Lines(source) {
		if strings.Count(line, string(separator)) > widestSheet && !g.trial {
			g.tooWide()
			return nil, false
		}
	}
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return g.records, true
		}
		var line int
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			line, cells = fault.StartLine, g.splitLoosely(source[start:reader.InputOffset()], separator, fault)
		} else {
			line, _ = reader.FieldPos(0)
		}
		if !g.add(line, cells) {
			return g.records, false
		}
	}
}

// splitLoosely splits a line whose quotes break the rules, as in `Alder "Red" Oak` or `"Alder" ,1850`.
// The library's lenient mode would swallow the following lines after an unclosed quote.
func (l *listReader) splitLoosely(line string, separator rune, fault *csv.ParseError) []string {
	var cells []string
	for piece := range strings.SplitSeq(strings.Trim(line, "\n"), string(separator)) {
		if last := len(cells) - 1; last >= 0 && last < maxColumns && isUnclosed(cells[last]) && len(cells[last]) < sampleSize {
			cells[last] += string(separator) + piece
		} else {
			cells = append(cells, piece)
		}
	}
	if fault.Line != fault.StartLine || slices.ContainsFunc(cells, isUnclosed) {
		l.fail(fault.StartLine, "a quotation mark is not closed").hint("close it, or remove it")
		return nil
	}
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cells[i] = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
		}
	}
	return cells
}

func isUnclosed(cell string) bool {
	return strings.HasPrefix(strings.TrimSpace(cell), `"`) && strings.Count(cell, `"`)%2 == 1
}
