package intake

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

type testSheet struct {
	name string
	rows [][]any
}

var (
	entrantRows = [][]any{{"Oak Cup"}, {}, {"Name", "E-mail", "Rating"}, {"Red Oak", "oak@example.org", 1849.7}, {"Érable Elm", "elm@example.org"}}
	noteRows    = [][]any{{"Name"}, {"Fees are due in May"}}
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// workbook saves the sheets, once edit has had its way with them.
func workbook(tb testing.TB, edit func(*excelize.File) error, sheets ...testSheet) string {
	tb.Helper()
	book := excelize.NewFile()
	for _, s := range sheets {
		_, err := book.NewSheet(s.name)
		must(tb, err)
		for i, row := range s.rows {
			must(tb, book.SetSheetRow(s.name, fmt.Sprint("B", i+1), &row))
		}
	}
	if edit != nil {
		must(tb, edit(book))
	}
	saved, err := book.WriteToBuffer()
	must(tb, err)
	return saved.String()
}

func archive(t *testing.T, member string, content []byte) string {
	t.Helper()
	var saved bytes.Buffer
	w := zip.NewWriter(&saved)
	f, err := w.Create(member)
	must(t, err)
	_, err = f.Write(content)
	must(t, err)
	must(t, w.Close())
	return saved.String()
}

func TestWorkbooks(t *testing.T) {
	list, old := testSheet{"List", entrantRows}, testSheet{"Old", entrantRows[:4]}
	checkForms(t, twoEntrants, map[string]string{
		"one sheet":    workbook(t, nil, list),
		"notes first":  workbook(t, nil, testSheet{"Notes", noteRows}, list),
		"named sheet":  workbook(t, nil, old, testSheet{"Entrants", entrantRows}),
		"hidden sheet": workbook(t, func(f *excelize.File) error { return f.SetSheetVisible("Old", false) }, old, list),
		"pasted lines": workbook(t, nil, testSheet{"List", [][]any{{"Red Oak <oak@example.org> 1850"}, {"Érable Elm <elm@example.org>"}}}),
		"unsplit rows": workbook(t, nil, testSheet{"List", [][]any{{"name;email;elo"}, {"Red Oak;oak@example.org;1850"}, {"Érable Elm;elm@example.org"}}}),
		"formatted": workbook(t, func(f *excelize.File) error {
			style, _ := f.NewStyle(&excelize.Style{CustomNumFmt: new(`#,##0.00 "Elo"`)})
			return f.SetCellStyle("List", "D4", "D1000", style)
		}, list),
	})
	hiddenRow := workbook(t, func(f *excelize.File) error { return f.SetRowVisible("List", 5, false) }, list)
	wantNote(t, mustEntrants(t, hiddenRow).Notes, "list:5: this row is hidden")
	formula := workbook(t, func(f *excelize.File) error { return f.SetCellFormula("List", "D5", "D4-100") }, list)
	wantNote(t, mustEntrants(t, formula).Notes, "formulas have no stored value")
}

func TestWorkbookFaults(t *testing.T) {
	whole := workbook(t, nil, testSheet{"List", entrantRows})
	for want, source := range map[string]string{
		`"2025" and "2026" could each`: workbook(t, nil, testSheet{"2025", entrantRows}, testSheet{"2026", entrantRows}),
		`list:2: "1.85" is not`:        workbook(t, nil, testSheet{"List", [][]any{{"name", "rating"}, {"Oak", 1.850}}}),
		"no entrants":                  workbook(t, nil),
		"damaged":                      whole[:len(whole)/2],
		".ods":                         archive(t, "content.xml", nil),
		".numbers":                     archive(t, "Index/Document.iwa", nil),
		"ZIP archive":                  archive(t, "list.csv", nil),
		"unpacks to more":              archive(t, "xl/worksheets/sheet1.xml", make([]byte, maxUnpackedSize+1)),
		"cells and styles":             archive(t, "xl/sharedStrings.xml", bytes.Repeat([]byte("<si/>"), 2e6)),
		"cells hold more": workbook(t, func(f *excelize.File) error {
			long := strings.Repeat("x\n", 16_000)
			for row := range 2200 {
				must(t, f.SetCellStr("Sheet1", fmt.Sprint("A", row+1), long))
			}
			return nil
		}),
	} {
		_, err := Entrants("list", []byte(source))
		wantFaults(t, err, want)
	}
}
