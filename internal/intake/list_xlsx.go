package intake

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/loatour/loatour/internal/base/text"
)

// Other formats are ZIP files too. Each is known by one of its members.
var foreignArchives = []struct{ member, name string }{
	{"content.xml", "an OpenDocument file (.ods)"},
	{"Index/", "a Numbers file (.numbers)"},
	{"word/", "a Word document (.docx)"},
	{"xl/workbook.bin", "a binary Excel workbook (.xlsb)"},
}

// sheet is a sheet of a workbook that is visible and not empty.
type sheet struct {
	name    string
	records []record
}

func (l *listReader) readWorkbook(data []byte) {
	if !l.fits(data) || !l.isWorkbook(data) {
		return
	}
	sheets, ok := l.readSheets(data)
	if !ok || len(sheets) == 0 {
		return
	}
	if len(sheets) > 1 {
		if sheets = likeliestSheets(sheets); len(sheets) > 1 {
			names := make([]string, len(sheets))
			for i, s := range sheets {
				names[i] = quote(s.name)
			}
			l.fail(0, "the sheets %s could each be the list", text.List(names, "and")).
				hint("name the right one \"Entrants\", or save it alone as CSV")
			return
		}
		l.note(0, "only the sheet %s is read", quote(sheets[0].name))
	}
	l.readSheet(sheets[0].records)
}

func (l *listReader) readSheet(records []record) {
	var lines strings.Builder
	line, oneColumn := 1, true
	for _, r := range records {
		if r.hidden {
			l.note(r.line, "this row is hidden or filtered out, but is read like the others")
		}
		if oneColumn = oneColumn && len(r.filled()) == 1; oneColumn {
			lines.WriteString(strings.Repeat("\n", r.line-line) + text.Line(r.String()))
			line = r.line
		}
	}
	// A single column may hold lines of text that were pasted into it.
	if !oneColumn {
		l.readTable(records)
	} else if !l.readSeparated(lines.String()) {
		l.readPasted(lines.String())
	}
}

// isWorkbook checks the archive's directory before anything is unpacked. A member that is larger
// than it declares fails when it is read.
func (l *listReader) isWorkbook(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		l.damaged()
		return false
	}
	has := func(prefix string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasPrefix(f.Name, prefix) })
	}
	for _, f := range foreignArchives {
		if has(f.member) {
			l.foreign(f.name)
			return false
		}
	}
	var size uint64
	for _, f := range archive.File {
		if size += min(f.UncompressedSize64, maxUnpackedSize+1); size > maxUnpackedSize {
			l.tooLarge("the workbook unpacks to more than the limit of %d MiB", maxUnpackedSize>>20)
			return false
		}
	}
	if !has("xl") {
		l.foreign("a ZIP archive")
		return false
	}
	return l.inspect(archive)
}

// inspect counts the elements of a workbook, each of which takes far more memory than bytes, and
// looks for formulas that would be misread.
func (l *listReader) inspect(archive *zip.Reader) bool {
	const maxElements = 1_500_000 // 9,999 rows of 50 cells
	elements := 0
	for _, f := range archive.File {
		member, err := unpack(f)
		if err != nil {
			l.damaged()
			return false
		}
		if elements += bytes.Count(member, []byte("<")) - bytes.Count(member, []byte("</")); elements > maxElements {
			l.tooLarge("the workbook holds more than the limit of %d cells and styles", maxElements)
			return false
		}
		if bytes.Contains(member, []byte("</f>")) && uncalculated().Match(member) {
			l.note(0, "some formulas have no stored value, and are read as empty; open the workbook and save it again")
		}
	}
	return true
}

// Programs that write workbooks leave the calculating to the spreadsheet.
var uncalculated = text.Pattern(`<c( [rs]="\w*")*><f>[^<]*</f>(<v ?/>|<v></v>)?</c>|</f></c>`)

func unpack(f *zip.File) ([]byte, error) {
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

func (l *listReader) damaged() {
	l.fail(0, "the workbook is damaged or incomplete").hint("download or save it again, or save the list as CSV")
}

func (l *listReader) readSheets(data []byte) (sheets []sheet, ok bool) {
	defer func() {
		if recover() != nil { // excelize indexes by numbers that it takes from the file
			l.damaged()
			ok = false
		}
	}()
	// With both limits alike, excelize writes no temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnpackedSize, UnzipXMLSizeLimit: maxUnpackedSize})
	if err != nil {
		l.damaged()
		return nil, false
	}
	defer book.Close()
	cells := grid{listReader: l} // one for all sheets, so that they share the limit on size
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		cells.records = nil
		if err := cells.addSheet(book, name); err != nil {
			l.damaged()
		}
		if len(cells.records) > 0 {
			sheets = append(sheets, sheet{name, cells.records})
		}
		if l.failed() {
			return nil, false
		}
	}
	return sheets, true
}

func (g *grid) addSheet(book *excelize.File, name string) error {
	rows, err := book.Rows(name)
	if err != nil {
		return err
	}
	defer rows.Close()
	for line := 1; line <= excelize.TotalRows && rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		const emptyCellSize = 4 // a lone cell far to the right brings thousands with it
		g.size += emptyCellSize * len(cells)
		if err != nil || !g.add(line, cells) {
			return err
		}
		if last := len(g.records) - 1; last >= 0 && g.records[last].line == line {
			g.records[last].hidden = rows.GetRowOpts().Hidden
		}
	}
	return rows.Error()
}

// likeliestSheets keeps the sheets that look most like a list, by their name and their headings.
func likeliestSheets(sheets []sheet) []sheet {
	rank := func(s sheet) int {
		_, named := findHeadings(s.records)
		if tableScore(s.records) == 0 {
			return 0
		}
		if sameWord("entrants", s.name) {
			return 3
		}
		return min(max(named, 1), 2)
	}
	best := rank(slices.MaxFunc(sheets, func(a, b sheet) int { return rank(a) - rank(b) }))
	return slices.DeleteFunc(sheets, func(s sheet) bool { return rank(s) < best })
}
