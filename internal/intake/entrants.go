package intake

import (
	"bytes"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// List is an entrant list, with an account of how it was read.
type List struct {
	Rows    []Row
	Columns []string // what each column was taken for, such as `"Elo": rating` or `"Paid": ignored`
	Notes   []string
}

// Row is one entrant. What the list does not say, the handle included, is left empty.
type Row struct {
	Line int
	tournament.Entrant
	Nameless     bool // the list gives no name, so Name is made from the handle or the address
	RatingStated bool // tells "unrated" from no word about the rating

	Engine *Engine // nil for a person
}

// listReader gathers the rows of a list in any format.
type listReader struct {
	*report
	strict  bool // an unknown key is a fault, not a column to ignore
	commas  bool // cells are parted by commas, so one in a value may have shifted its row
	columns []string
	rows    []Row
	offered int              // rows good and bad
	index   map[string][]int // from an address, handle or name to the rows that have it
}

// Entrants reads a CSV, TSV, XLSX or YAML file, or pasted lines, telling them by their content.
func Entrants(name string, data []byte) (List, error) {
	l := listReader{report: &report{file: name}}
	l.read(data)
	if !l.failed() && len(l.rows) == 0 {
		l.fail(0, "the list has no entrants").hint("give one to a line, under headings such as name, email and rating")
	}
	if l.failed() {
		return List{}, l.err()
	}
	return List{Rows: l.rows, Columns: l.columns, Notes: l.notes}, nil
}

const saveAsHint = "save the list as .xlsx or as CSV"

var foreignFormats = []struct{ signature, name string }{
	{"\xd0\xcf\x11\xe0", "an old Excel workbook (.xls), or one locked by a password"},
	{"%PDF-", "a PDF file"},
	{`{\rtf`, "a rich text file (.rtf)"},
	{"\x1f\x8b", "a compressed file (.gz)"},
	{"SQLite format", "a database"},
}

func (l *listReader) read(data []byte) {
	for _, f := range foreignFormats {
		if bytes.HasPrefix(data, []byte(f.signature)) {
			l.foreign(f.name)
			return
		}
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		l.readWorkbook(data)
	} else if source, ok := l.decode(data); ok {
		l.readText(source)
	}
}

func (l *listReader) foreign(format string) {
	l.fail(0, "this is %s, which loatour does not read", format).hint(saveAsHint)
}

var (
	markup = text.Pattern(`(?i)^\s*<(\?xml|!doctype|html|table|meta)[\s>]`)
	// An entrant's key after a dash or a brace, or indented below a dash.
	yamlEntrant = text.Pattern(`(?im)(^\s*[-–]\s*|\{\s*|^\s*-.*\n(.*:.*\n)*[ \t]+)["']?((first.?|full.?)?name|handle|e-?mail|rating)["']?\s*:`)
	yamlFile    = text.Pattern(`(?m)^(name|system): |^entrants: *\[`)
	yamlName    = text.Pattern(`(?i)\.(ya?ml|json)$`)
	yamlShape   = text.Pattern(`(?m)^\s*(- |\[|[\w-]+:\s)`)
)

func (l *listReader) readText(source string) {
	switch head := source[:min(len(source), sampleSize)]; {
	case markup().MatchString(head):
		l.foreign("a web page or an XML file")
	case yamlEntrant().MatchString(head), yamlFile().MatchString(head), yamlName().MatchString(l.file) && yamlShape().MatchString(head):
		l.readYAML(source)
	case !l.readSeparated(source) && !l.readSeparated(unwrapRows(source)):
		l.readPasted(source)
	}
}
