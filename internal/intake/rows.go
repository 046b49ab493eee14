package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// entry is what a list says of one entrant, as typed.
type entry [roleCount]string

// full reports whether the list has passed its limit, so that reading can stop.
func (l *listReader) full() bool { return l.offered > tournament.MaxEntrants }

func (l *listReader) tooMany() {
	l.tooLarge("the list has more than the limit of 9,999 entrants")
}

// add checks an entry and, if it is sound and new, makes it a row.
func (l *listReader) add(line int, e entry) {
	row, faults := e.row()
	row.Line = line
	l.affiliate(&row, e)
	l.readPartner(&row, e)
	for _, err := range faults {
		l.fail(line, "%v", err)
	}
	if len(faults) == 0 && row.Nameless {
		l.note(line, "no name is given, so a new player is called %s", quote(row.Name))
	}
	if len(faults) == 0 && l.absorb(row) {
		return
	}
	if l.offered++; l.full() {
		l.tooMany()
	}
	if len(faults) == 0 {
		l.rows = append(l.rows, row)
		l.remember(len(l.rows) - 1)
	}
}

func (e entry) row() (row Row, faults []error) {
	for r, s := range e {
		e[r] = text.Line(s)
	}
	if m := namedAddress().FindStringSubmatch(e[fullName]); m != nil && e[email] == "" {
		e[fullName], e[email] = unquote(m[1]), m[2]
	}
	var errs [5]error
	row.Handle = strings.TrimPrefix(e[handle], "@")
	if phrase(row.Handle) == "" || strings.EqualFold(row.Handle, "n/a") {
		row.Handle = ""
	} else if errs[0] = tournament.CheckHandle(row.Handle); len(row.Handle) > maxNameLength {
		errs[0] = fmt.Errorf("%s is too long for a handle", quote(row.Handle))
	}
	if !saysNothing(e[email]) {
		row.Email, errs[2] = Email(e[email])
	}
	name := e.name()
	if row.Nameless = name == "" || strings.EqualFold(name, row.Email); row.Nameless {
		mailbox, _, _ := strings.Cut(name, "@")
		name = cmp.Or(row.Handle, mailbox)
	}
	row.Name, errs[1] = listedName(name)
	if phrase(e[alias]) != "" {
		row.Alias, errs[3] = Name(e[alias])
	}
	row.Rating, errs[4] = Rating(e[rating])
	row.RatingStated = e[rating] != ""
	return row, slices.DeleteFunc(errs[:], func(err error) bool { return err == nil })
}

// name joins the parts of a name. Beside one part, a column headed "Name" holds the other part,
// or else the whole.
func (e entry) name() string {
	whole, first, last := e[fullName], e[firstName], e[lastName]
	includes := func(part string) bool { return strings.Contains(" "+phrase(whole)+" ", " "+phrase(part)+" ") }
	switch {
	case whole == "":
		return strings.Join(strings.Fields(first+" "+e[middleName]+" "+last), " ")
	case first != "" && last == "" && !includes(first):
		return first + " " + whole
	case last != "" && first == "" && !includes(last):
		return whole + " " + last
	}
	return whole
}

// Person reads a name as it is typed by itself, which may be "Alder <alder@example.org>".
func Person(s string) (tournament.Entrant, error) {
	row, faults := entry{fullName: s}.row()
	return row.Entrant, errors.Join(faults...)
}

var runOnRating = text.Pattern(`[;,] ?\d{3,4}$`)

// listedName also refuses what shows that a list's columns or lines have run together.
func listedName(s string) (string, error) {
	name, err := Name(s)
	if err == nil && anyAddress().MatchString(name) {
		return "", fmt.Errorf("the name %s holds an email address, which would be published: give the name alone", quote(name))
	}
	if err == nil && runOnRating().MatchString(name) {
		return "", fmt.Errorf("the name %s runs on into a rating: part the two as the other rows do", quote(name))
	}
	if err == nil && slices.Contains([]string{"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!"}, name) {
		return "", fmt.Errorf("the name is %s, a spreadsheet's error: mend its formula", name)
	}
	return name, err
}

// absorb reports whether a row repeats an earlier one, which it then updates, or clashes with it.
func (l *listReader) absorb(row Row) bool {
	for _, key := range identifiers(row) {
		if earlier := l.index[key]; len(earlier) > 0 {
			l.repeat(earlier[0], row, key)
			return true
		}
	}
	namesakes := l.index["name "+text.NameKey(row.Name)]
	if len(namesakes) == 0 {
		return false
	}
	switch first := l.rows[namesakes[0]]; {
	case differ(first.Email, row.Email) || differ(first.Handle, row.Handle):
		l.note(row.Line, "%s is also on line %d, with another address or handle; they are taken for two players", quote(row.Name), first.Line)
		return false
	case len(namesakes) == 1 && first.Entrant == row.Entrant:
		l.update(namesakes[0], row)
	default:
		l.fail(row.Line, "%s is also on line %d, and nothing shows whether they are one player or two", quote(row.Name), first.Line).
			hint("remove one line, or give each a handle or an address")
	}
	return true
}

// repeat handles a row that shares an address or handle with an earlier one: a form sent twice,
// if the rest agrees.
func (l *listReader) repeat(i int, row Row, shared string) {
	first := l.rows[i]
	takenByAnother := func(key string) bool { return len(l.index[key]) > 0 && l.index[key][0] != i }
	otherName := !first.Nameless && !row.Nameless && text.NameKey(first.Name) != text.NameKey(row.Name)
	if otherName || differ(first.Email, row.Email) || differ(first.Handle, row.Handle) ||
		slices.ContainsFunc(identifiers(row), takenByAnother) {
		l.fail(row.Line, "%s has the %s, but so has %s on line %d, whose details differ", quote(row.Name), shared, quote(first.Name), first.Line).
			hint("each entrant needs their own; if the two are one player, remove one line")
		return
	}
	l.update(i, row)
}

func (l *listReader) update(i int, later Row) {
	row := &l.rows[i]
	l.note(later.Line, "%s is also on line %d, and is entered once, with the later details", quote(later.Name), row.Line)
	if !later.Nameless {
		row.Name, row.Nameless = later.Name, false
	}
	row.Handle = cmp.Or(later.Handle, row.Handle)
	row.Email = cmp.Or(later.Email, row.Email)
	row.Alias = cmp.Or(later.Alias, row.Alias)
	row.Club = cmp.Or(later.Club, row.Club)
	row.Country = cmp.Or(later.Country, row.Country)
	row.Categories = cmp.Or(later.Categories, row.Categories)
	row.Partner = cmp.Or(later.Partner, row.Partner)
	if later.RatingStated {
		row.Rating, row.RatingStated = later.Rating, true
	}
	for _, key := range identifiers(*row) {
		l.index[key] = []int{i}
	}
}

func (l *listReader) remember(i int) {
	if l.index == nil {
		l.index = map[string][]int{}
	}
	for _, key := range append(identifiers(l.rows[i]), "name "+text.NameKey(l.rows[i].Name)) {
		l.index[key] = append(l.index[key], i)
	}
}

// identifiers returns what no two entrants can share.
func identifiers(row Row) []string {
	var keys []string
	if row.Email != "" {
		keys = append(keys, "address "+strings.ToLower(row.Email))
	}
	if row.Handle != "" {
		keys = append(keys, "handle "+strings.ToLower(row.Handle))
	}
	return keys
}

func differ(a, b string) bool { return a != "" && b != "" && !strings.EqualFold(a, b) }
