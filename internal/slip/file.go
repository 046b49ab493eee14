package slip

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
)

// The limits of a file of results.
const (
	MaxFileSize = 1 << 20
	maxFaults   = 100
)

const codeNoTable = "no-table"

// File is the lines of a file of results, not yet matched with a round's tables.
type File struct {
	Round int // as a line such as "Round 3" states it, or 0

	name  string
	lines []line
}

type line struct {
	number, table int
	words         []string
}

var (
	roundLine   = text.Pattern(`(?i)^(?:results? (?:of |for )?)?round (\d{1,3})\b\D*$`)
	headingLine = text.Pattern(`(?i)^(sep=.?|[ ,;|]*(table|board)s?[ ,;|]+(results?|games?|winners?)\b.*|results?:?|[-=_ ,;:|]*|` + "```.*" + `)$`)
	tableLine   = text.Pattern(`(?i)^[ ,;|]*(?:(?:table|board) ?)?(\d{1,6})(?:,0[; ]|\.0[ ,;]|[.:)] |[ ,;:|]|[.):]?$)(.*)`)
	// A score may have spaces round its dash, and a comma in its halves.
	resultWord = text.Pattern(`(?:1/2|0[.,]5|[01½]) ?[-–—−:] ?(?:1/2|0[.,]5|[01½])(?:$|[ ,;|])|[^ ,;|]+`)
	// Spreadsheets take 1-0 and 0-1 for dates, unless their cells are marked as text.
	spreadsheetDate = text.Pattern(`(?i)^(jan-0[01]|0?1-jan|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4})$`)
	// So a careful one writes ="1-0" or '1-0.
	quotes = text.Pattern(`="+\b|["'“”]`)
	// A spreadsheet's errors begin like a remark.
	spreadsheetError = text.Pattern(`#(N/A|(DIV/0|REF|VALUE|NUM|NULL)!|NAME\?)`)
)

// Read takes down the lines of a file, each a table's number and its results.
func Read(name string, data []byte) (*File, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, problem.New("%v", err).At(name, 0).WithHint("save it as plain text or CSV, in UTF-8")
	}
	f := &File{name: name}
	var faults []error
	var sheet *columns
	for i, typed := range strings.Split(source, "\n") {
		if sheet != nil {
			typed = sheet.pick(typed)
		} else if len(f.lines) == 0 {
			if sheet = findColumns(typed); sheet != nil {
				faults = slices.DeleteFunc(faults, func(err error) bool { return problem.CodeOf(err) == codeNoTable }) // the sheet's title
				continue
			}
		}
		if fault := f.readLine(i+1, typed); fault != nil && len(faults) < maxFaults {
			faults = append(faults, fault.At(name, i+1))
		}
	}
	if len(faults) == 0 && len(f.lines) == 0 {
		return nil, problem.New("the file has no results").At(name, 0).WithHint(`write a line for each table, as in "3 1-0"`)
	}
	return f, errors.Join(faults...)
}

func (f *File) readLine(number int, typed string) *problem.Error {
	if cell := spreadsheetError().FindString(typed); cell != "" {
		return problem.New("a cell holds the spreadsheet's error %s", cell).WithHint("write a table's number or a result there")
	}
	typed, _, _ = strings.Cut(typed, "#")
	typed = text.Line(quotes().ReplaceAllString(typed, ""))
	if m := roundLine().FindStringSubmatch(typed); m != nil {
		round, _ := strconv.Atoi(m[1])
		if f.Round != 0 && f.Round != round {
			return problem.New("round %d begins here, but a file holds one round", round).WithHint("give each round a file of its own")
		}
		f.Round = round
		return nil
	}
	if headingLine().MatchString(typed) {
		return nil
	}
	m := tableLine().FindStringSubmatch(typed)
	if m == nil {
		return problem.New("%.40q does not begin with a table's number", typed).WithCode(codeNoTable).
			WithHint(`write it as in "3 1-0", or put # before a remark`)
	}
	l := line{number: number}
	l.table, _ = strconv.Atoi(m[1])
	for _, word := range resultWord().FindAllString(m[2], -1) {
		l.words = append(l.words, strings.ReplaceAll(strings.TrimRight(word, ",;|"), " ", ""))
	}
	f.lines = append(f.lines, l)
	return nil
}

// Reports matches the lines with the tables of a round. check judges each report, and the error
// lists every line at fault.
func (f *File) Reports(tables []Table, check func(Report) error) ([]Report, error) {
	var reports []Report
	var faults []error
	byNumber, lineOf := map[int][]Table{}, map[int]int{}
	for _, t := range tables {
		byNumber[t.Number] = append(byNumber[t.Number], t)
	}
	for _, l := range f.lines {
		found, err := l.reports(byNumber[l.table], check)
		if first, twice := lineOf[l.table]; twice {
			err = problem.New("table %d is on line %d too", l.table, first).WithHint("give each table one line, with all its results")
		} else {
			lineOf[l.table] = l.number
		}
		if fault, ok := errors.AsType[*problem.Error](err); ok {
			err = fault.At(f.name, l.number)
		}
		if reports = append(reports, found...); err != nil && len(faults) < maxFaults {
			faults = append(faults, err)
		}
	}
	return reports, errors.Join(faults...)
}

// reports reads a line against the tables that have its number, of which there must be one.
func (l line) reports(tables []Table, check func(Report) error) ([]Report, error) {
	if err := l.fits(tables); err != nil {
		return nil, err
	}
	var reports []Report
	for i, g := range tables[0].Games {
		if l.words[i] == "?" || l.words[i] == "*" {
			continue
		}
		o, err := Outcome(l.words[i], g)
		if err != nil {
			return nil, err
		}
		reports = append(reports, Report{tables[0], g, o})
		if err := check(reports[len(reports)-1]); err != nil {
			return nil, err
		}
	}
	return reports, nil
}

func (l line) fits(tables []Table) error {
	switch {
	case len(tables) == 0:
		return problem.New("the round has no table %d", l.table).WithHint("check the number on the slip, and the round")
	case len(tables) > 1:
		return problem.New("several sections have a table %d", l.table).WithHint("name the section")
	case slices.ContainsFunc(l.words, spreadsheetDate().MatchString):
		return problem.New("a spreadsheet has turned a result into a date").WithHint("format the column as text, or write black, white and draw")
	case len(l.words) != len(tables[0].Games):
		return problem.New("table %d has %s, but this line has %s", l.table, text.Count(len(tables[0].Games), "game"), text.Count(len(l.words), "result")).
			WithHint("write one for each game in the order of play, and ? for a game that is still open")
	}
	return nil
}
