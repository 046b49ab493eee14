package export

import (
	"io"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/tables"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Format is a way of writing a table.
type Format string

// The formats.
const (
	Text     Format = "text" // narrow enough for an email
	CSV      Format = "csv"  // one table however many sections, and safe to open in a spreadsheet
	Markdown Format = "markdown"
	HTML     Format = "html" // a fragment, to put in a page
)

// Standings writes the standings of each section, under its name if it has one.
func Standings(w io.Writer, sections []tournament.Section, format Format) error {
	return tables.Standings(w, sections, table.Format(format))
}

// Crosstable writes every result of each section: by opponent in a round robin, and by round in
// a Swiss. In text, a table too wide for an email is split into panels.
func Crosstable(w io.Writer, sections []tournament.Section, format Format) error {
	return tables.Crosstable(w, sections, table.Format(format))
}

// Ratings writes a rating list in the order given, marking provisional ratings.
func Ratings(w io.Writer, ratings []standings.Rating, format Format) error {
	return tables.Ratings(w, ratings, table.Format(format))
}
