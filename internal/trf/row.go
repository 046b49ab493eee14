package trf

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// row is a player's line.
type row struct {
	tournament.Player
	line     int
	total    tournament.Points
	hasTotal bool
	rank     int    // written, never read
	cells    []cell // by round
}

// The layout of a player's line, in characters from 0.
const (
	nameColumn  = 14
	nameWidth   = 33
	cellsColumn = 42 // after the name
	cellWidth   = 10
)

var (
	federationCode = text.Pattern(`^[A-Z]{3}$`)

	rowHead = text.Pattern(`^001 ([ \d]{4})( |$)`)
	// After the name come the rating, federation, FIDE number, birth date, points and rank.
	usualFields = text.Pattern(`^ ([ \d]{3}\d| {4}) (.{3}).{24}([ \d]\d[.,]\d) [ \d]{4}$`)
	looseFields = text.Pattern(`^ ([ \d]{4}) (.{3}).{23} ([ \d.,½]{4}) [ \d.]{4}$`)
)

func (r *reader) readRow(line string) error {
	line = expandTabs(line)
	head := rowHead().FindStringSubmatch(line)
	name, fields, cells := splitRow(line)
	if head == nil || fields == nil {
		return problem.New("this player's columns are out of line").
			WithHint("TRF has the start number in columns 5-8, the name in 15-47, the rating in 49-52 and the points in 81-84")
	}
	p := &row{line: r.line}
	var ok bool
	if p.Start, ok = number(strings.TrimSpace(head[1])); !ok || p.Start == 0 {
		return problem.New("%s is not a start number from 1 to %d", quote(head[1]), tournament.MaxEntrants)
	}
	if other := r.byStart[p.Start]; other != nil {
		return problem.New("start number %d is on line %d too", p.Start, other.line).
			WithHint("give each player their own number, and each event its own file")
	}
	if p.Name = text.Line(name); p.Name == "" {
		p.Name = fmt.Sprint("Player ", p.Start)
	}
	if err := p.readNumbers(strings.TrimSpace(fields[1]), strings.TrimSpace(fields[3])); err != nil {
		return err
	}
	p.Country = federation(fields[2])
	r.rows, r.byStart[p.Start] = append(r.rows, p), p
	return p.readCells(cells)
}

// federation returns a country if it is a code of three letters, which is all that TRF has room for.
func federation(country string) string {
	if !federationCode().MatchString(country) {
		return ""
	}
	return country
}

func (p *row) readNumbers(rating, total string) (err error) {
	var ok bool
	if p.Rating, ok = number(rating); !ok && rating != "" {
		return problem.New("%s has %s as a rating", p, quote(rating))
	}
	if p.hasTotal = total != ""; p.hasTotal {
		p.total, err = tournament.ParsePoints(total)
	}
	return err
}

func (p *row) readCells(columns []rune) error {
	if len(columns) > maxRounds*cellWidth {
		return problem.New("%s has more than %d rounds", p, maxRounds)
	}
	for round := 1; len(columns) > 0; round++ {
		written := string(columns[:min(cellWidth, len(columns))])
		c, ok := parseCell(written)
		if !ok {
			return problem.New("cannot read round %d of %s: %s", round, p, quote(written)).
				WithHint(`a round takes 10 columns, as in "    12 w 1" or "  0000 - H"`)
		}
		p.cells, columns = append(p.cells, c), columns[min(cellWidth, len(columns)):]
	}
	return nil
}

// splitRow finds where the name ends. Programs pad it to 33 characters or to 33 bytes, and a
// later save may have composed or decomposed its accents.
func splitRow(line string) (name string, fields []string, cells []rune) {
	for _, pattern := range []*regexp.Regexp{usualFields(), looseFields()} {
		for _, form := range []string{line, norm.NFC.String(line), norm.NFD.String(line)} {
			columns := []rune(form)
			for len(columns) < nameColumn+nameWidth+cellsColumn {
				columns = append(columns, ' ')
			}
			for _, width := range []int{nameWidth, charactersIn(columns[nameColumn:], nameWidth)} {
				rest := columns[nameColumn+width:]
				if m := pattern.FindStringSubmatch(string(rest[:cellsColumn])); m != nil {
					return string(columns[nameColumn : nameColumn+width]), m, rest[cellsColumn:]
				}
			}
		}
	}
	return "", nil, nil
}

// charactersIn counts the characters that fill so many bytes of UTF-8.
func charactersIn(columns []rune, bytes int) int {
	n := 0
	for ; bytes > 0; n++ {
		bytes -= utf8.RuneLen(columns[n])
	}
	return n
}

// expandTabs undoes an editor's habit of saving runs of spaces as tabs.
func expandTabs(line string) string {
	const tabStop = 8
	var b strings.Builder
	column := 0
	for _, c := range line {
		width := 1
		if c == '\t' {
			c, width = ' ', tabStop-column%tabStop
		}
		for range width {
			b.WriteRune(c)
		}
		column += width
	}
	return b.String()
}

func (p *row) String() string { return fmt.Sprintf("player %d (%s)", p.Start, p.Name) }

func (p *row) cell(round int) cell {
	if round > len(p.cells) {
		return blank
	}
	return p.cells[round-1]
}

// fill puts what another line says about a round into the row, unless the row says otherwise.
func (p *row) fill(round int, c cell) error {
	if had := p.cell(round); had != blank && had != c {
		return problem.New("%s already has %q for round %d, on line %d", p, strings.TrimSpace(had.String()), round, p.line).
			WithHint("correct one of the two lines")
	}
	p.set(round, c)
	return nil
}

func (p *row) set(round int, c cell) {
	for len(p.cells) < round {
		p.cells = append(p.cells, blank)
	}
	p.cells[round-1] = c
}
