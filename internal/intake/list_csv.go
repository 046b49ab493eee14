package intake

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// sampleSize is how much of a file is looked at to tell its format.
const sampleSize = 64 << 10

// Excel obeys a first line such as "sep=;".
var separatorLine = regexp.MustCompile(`(?i)^\s*"?sep=([,;\t|: ])"?[,;\t ]*\n`)

// findSeparator reports whether the text is a table, and what parts its cells.
func findSeparator(source string) (separator rune, ok bool) {
	if m := separatorLine.FindStringSubmatch(source); m != nil {
		return rune(m[1][0]), true
	}
	sample := source[:min(len(source), sampleSize)]
	best := 0
	for _, candidate := range "\t;,|" {
		trial := listReader{report: &report{}}
		if score := tableScore(trial.splitRecords(sample, candidate)); score > best {
			best, separator = score, candidate
		}
	}
	return separator, best > 0
}

// splitRecords returns the rows that have something in them.
func (l *listReader) splitRecords(source string, separator rune) []record {
	const widestSheet = 16_384
	declaration := separatorLine.FindString(source)
	source = strings.Repeat("\n", strings.Count(declaration, "\n")) + source[len(declaration):]
	for line := range strings.Lines(source) {
		if strings.Count(line, string(separator)) > widestSheet {
			l.tooWide()
			return nil
		}
	}
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	rows := grid{listReader: l}
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows.records
		}
		var line int
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			line, cells = fault.StartLine, l.splitLoosely(source[start:reader.InputOffset()], separator, fault)
		} else {
			line, _ = reader.FieldPos(0)
		}
		if !rows.add(line, cells) {
			return nil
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
		l.fail(fault.StartLine, "a quotation mark is not closed").WithHint("close it, or remove it")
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
