package intake

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/loatour/loatour/internal/base/text"
)

// layout says which column of a table holds what.
type layout struct {
	columns      map[role]int
	affiliations map[role][]int
	width        int
}

// column is a column of a table, with a count of what its cells look like.
type column struct {
	index   int
	heading string
	meaning
	filled, addresses, ratings, words, spaced, handles, codes int
}

func (c *column) String() string {
	if c.heading == "" {
		return fmt.Sprintf("column %d", c.index+1)
	}
	return quote(c.heading)
}

func (c *column) mostly(count int) bool { return 2*count > c.filled }

func survey(headings record, body []record) []*column {
	const surveyed = 1000
	columns := make([]*column, tableWidth(headings, body))
	for i := range columns {
		c := &column{index: i, heading: headings.cell(i), meaning: meaningOf(headings.cell(i))}
		for _, r := range body {
			if cell := r.cell(i); cell != "" && c.filled < surveyed {
				c.count(cell)
			}
		}
		columns[i] = c
	}
	return columns
}

func (c *column) count(cell string) {
	switch n, err := Rating(cell); {
	case err == nil && n == 0:
		return
	case anyAddress().MatchString(cell) && !namedAddress().MatchString(cell):
		c.addresses++
	case isRating(cell):
		c.ratings++
	case strings.ContainsFunc(cell, unicode.IsLetter):
		c.words++
	}
	if c.filled++; strings.Contains(cell, " ") {
		c.spaced++
	}
	if lowerCaseHandle().MatchString(cell) {
		c.handles++
	} else if shortCode().MatchString(cell) {
		c.codes++
	}
}

// tableWidth is the width of the headings or, where they are lacking, that of most rows.
func tableWidth(headings record, body []record) int {
	if len(headings.filled()) > 1 {
		return len(headings.cells)
	}
	width := len(headings.cells)
	for _, r := range body {
		width = max(width, len(r.cells))
	}
	return width
}

// findLayout goes by the headings, and by the cells where the headings do not tell.
func (l *listReader) findLayout(headings record, body []record) (layout, bool) {
	columns := survey(headings, body)
	for _, c := range columns {
		c.weighCells()
	}
	found := layout{columns: map[role]int{}, affiliations: map[role][]int{}, width: len(columns)}
	faults := len(l.faults)
	for r := fullName; r < club; r++ {
		if c := l.choose(r, columns, headings.line, body); c != nil {
			found.columns[r] = c.index
		}
	}
	if !found.has(fullName, firstName, lastName) {
		l.findNames(found, columns, max(headings.line, 1), body)
	}
	found.findAffiliations(columns)
	l.describe(found, columns, headings.line)
	return found, len(l.faults) == faults
}

// weighCells corrects a heading's meaning by what stands under it.
func (c *column) weighCells() {
	switch {
	case c.mostly(c.addresses) && c.role != email:
		// Google Forms heads the address "Username". Any other heading may mean somebody else's.
		if c.heading == "" || c.role == handle || c.role == ignored && !hasDistraction(text.Words(c.heading)) {
			c.meaning = meaning{email, guessed}
		}
	case c.heading == "" && c.mostly(c.ratings):
		c.meaning = meaning{rating, guessed}
	case c.fit == exact || c.filled == 0:
	case c.role == handle && c.spaced > 0: // a nickname such as "Big Oak"
		c.meaning = meaning{}
	case c.role == email && c.addresses == 0, c.role == rating && c.ratings == 0, c.role == fullName && c.words == 0:
		c.meaning = meaning{}
	}
}

// choose returns the surest column for a role, if there is one.
func (l *listReader) choose(r role, columns []*column, line int, body []record) *column {
	rank := func(c *column) int { return min(c.filled, 1)*int(exact) + int(c.fit) }
	var best, rival *column
	for _, c := range columns {
		switch {
		case c.role != r:
		case best == nil || rank(c) > rank(best):
			best, rival = c, nil
		case rank(c) == rank(best) && c.filled > 0 && !sameCells(body, best.index, c.index):
			rival = c
		}
	}
	if rival != nil {
		l.fail(line, "both %s and %s could be the %s", best, rival, r).
			hint("head the right column %q, and the other something else", r)
	}
	return best
}

func sameCells(body []record, a, b int) bool {
	return !slices.ContainsFunc(body, func(r record) bool { return !strings.EqualFold(r.cell(a), r.cell(b)) })
}

func (l *listReader) describe(found layout, columns []*column, line int) {
	roles := make([]role, len(columns))
	for r, i := range found.columns {
		roles[i] = r
	}
	for r, indices := range found.affiliations {
		for _, i := range indices {
			roles[i] = r
		}
	}
	for i, c := range columns {
		if c.heading != "" || c.filled > 0 {
			l.columns = append(l.columns, c.String()+": "+roles[i].String())
		}
		if roles[i] == ignored && !found.has(rating) && c.filled > 0 && c.ratings == c.filled {
			l.note(line, "%s is ignored; head it \"rating\" if it holds the ratings", c)
		}
	}
}

func (t layout) has(anyOf ...role) bool {
	return slices.ContainsFunc(anyOf, func(r role) bool { _, ok := t.columns[r]; return ok })
}

// entry returns what a row says of who its entrant is.
func (t layout) entry(r record) (e entry) {
	for role, column := range t.columns {
		e[role] = r.cell(column)
	}
	return e
}

var splitRatingCells = text.Pattern(`^([1-9],\d{3}|\d{3,4},0+)$`)

// rejoinRating mends a rating such as 1,850 that stood unquoted among commas.
func (t layout) rejoinRating(r record) record {
	i, ok := t.columns[rating]
	joined := r.cell(i) + "," + r.cell(i+1)
	if ok && (len(r.cells) > t.width || len(r.cell(i)) == 1) && splitRatingCells().MatchString(joined) {
		r.cells = slices.Replace(slices.Clone(r.cells), i, i+2, joined)
	}
	return r
}
