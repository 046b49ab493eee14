package slip

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// columns says where a sheet with headings has its tables and their results. The rest, such as the
// players' names, is not read.
type columns struct {
	separator rune
	count     int
	wanted    []int // the table's, then the results'
}

var (
	tableHeading  = text.Pattern(`(?i)^(table|board|bo\.)s?( no\.?| number)?$`)
	resultHeading = text.Pattern(`(?i)^((1st|2nd|first|second) )?(results?|winners?)( [12])?$|^(1st|2nd|first|second) game$|^game [12]$`)
)

// findColumns returns nil unless a line is a sheet's headings.
func findColumns(typed string) *columns {
	for _, separator := range ",;\t|" {
		c := &columns{separator: separator}
		headings := c.cells(typed)
		c.count, c.wanted = len(headings), []int{slices.IndexFunc(headings, tableHeading().MatchString)}
		for i, heading := range headings {
			if resultHeading().MatchString(heading) {
				c.wanted = append(c.wanted, i)
			}
		}
		if c.wanted[0] >= 0 && len(c.wanted) > 1 {
			return c
		}
	}
	return nil
}

// pick cuts a row down to its table and results. A line that does not fit the headings is left as it is.
func (c *columns) pick(typed string) string {
	cells := c.cells(typed)
	if len(cells) != c.count || strings.HasPrefix(cells[0], "#") {
		return typed
	}
	var picked []string
	for _, i := range c.wanted {
		picked = append(picked, cells[i])
	}
	return strings.Join(picked, " ; ")
}

func (c *columns) cells(typed string) []string {
	r := csv.NewReader(strings.NewReader(typed))
	r.Comma, r.LazyQuotes = c.separator, true
	cells, _ := r.Read() // an empty line has none
	for i, cell := range cells {
		cells[i] = text.Line(cell)
	}
	return cells
}
