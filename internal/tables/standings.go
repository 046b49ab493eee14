package tables

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Standings writes the standings of each section, under its name if it has one.
func Standings(w io.Writer, sections []tournament.Section, format table.Format) error {
	return writeSections(w, sections, format, standingsTable)
}

// Ranking returns the table that [Standings] writes for people, from a section's ranked rows.
func Ranking(s *tournament.Section, rows []standings.Row) *table.Table {
	return rankedTable(s, rows, table.Text, addPlayerColumns)
}

// Placings is a section's standings, with the players' clubs and countries in place of their handles.
func Placings(s *tournament.Section) (*table.Table, error) {
	rows, err := standings.Rank(s)
	if err != nil {
		return nil, err
	}
	t := rankedTable(s, rows, table.Text, addAffiliatedPlayers)
	const vital = 3 // the points and two tie-breaks; the rest may go, so that text keeps to one panel
	points := slices.IndexFunc(t.Columns, func(c table.Column) bool { return c.Header == "Points" })
	for i := points + vital; i < len(t.Columns); i++ {
		t.Columns[i].Optional = true
	}
	return t, nil
}

func addAffiliatedPlayers(t *table.Table, rows []standings.Row, format table.Format) {
	addNameColumn(t, rows, format)
	if slices.ContainsFunc(rows, func(r standings.Row) bool { return r.Player.Affiliation() != "" }) {
		addColumn(t, table.Column{Header: "From", Wrap: true}, rows, func(r standings.Row) string { return r.Player.Affiliation() })
	}
}

func standingsTable(s *tournament.Section, format table.Format) (*table.Table, error) {
	rows, err := standings.Rank(s)
	if err != nil {
		return nil, err
	}
	return rankedTable(s, rows, format, addPlayerColumns), nil
}

func rankedTable(s *tournament.Section, rows []standings.Row, format table.Format, addPlayers func(*table.Table, []standings.Row, table.Format)) *table.Table {
	t := &table.Table{Title: s.Name}
	addColumn(t, table.Column{Header: "Rank", Right: true, Key: true}, rows, func(r standings.Row) string { return strconv.Itoa(r.Rank) })
	addPlayers(t, rows, format)
	addPointsColumn(t, table.Column{Header: "Points"}, rows, func(r standings.Row) tournament.Points { return r.Points })
	var legend []string
	for i, tiebreak := range s.Format.Tiebreaks {
		if tiebreak == "PTS" {
			continue
		}
		header := string(tiebreak)
		if slices.Index(s.Format.Tiebreaks, tiebreak) < i { // direct encounter may be listed again
			header = fmt.Sprintf("%s#%d", tiebreak, i+1)
		} else {
			legend = append(legend, fmt.Sprintf("%s: %s.", tiebreak, tiebreak.Name()))
		}
		addPointsColumn(t, table.Column{Header: header}, rows, func(r standings.Row) tournament.Points { return r.Tiebreaks[i] })
	}
	addRecordColumns(t, rows, format)
	if len(legend) > 0 {
		t.Notes = append(t.Notes, strings.Join(legend, " "))
	}
	t.Notes = append(t.Notes, standingsNotes(s, rows)...)
	return t
}

func addNameColumn(t *table.Table, rows []standings.Row, format table.Format) {
	addColumn(t, table.Column{Header: "Name", Wrap: true, Key: true}, rows, func(r standings.Row) string {
		name := cmp.Or(r.Player.Name, r.Player.Handle)
		if mark := statusMark(r); mark != "" && format != table.CSV {
			return name + " (" + mark + ")"
		}
		return name
	})
}

// addPlayerColumns gives a spreadsheet every fact in a column of its own, and people the
// handle only where it adds to the name.
func addPlayerColumns(t *table.Table, rows []standings.Row, format table.Format) {
	addNameColumn(t, rows, format)
	names, differs := map[string]bool{}, false
	for _, r := range rows {
		names[r.Player.Name] = true
		differs = differs || !strings.EqualFold(r.Player.Name, r.Player.Handle)
	}
	if namesakes := len(names) < len(rows); differs || format == table.CSV {
		addColumn(t, table.Column{Header: "Handle", Optional: !namesakes}, rows, func(r standings.Row) string { return r.Player.Handle })
	}
}

func statusMark(r standings.Row) string {
	switch {
	case r.Annulled:
		return "annulled"
	case r.Player.Status.Left():
		return r.Player.Status.String()
	}
	return ""
}

// addRecordColumns keeps "3-1-2" from a spreadsheet, which would take it for a date.
func addRecordColumns(t *table.Table, rows []standings.Row, format table.Format) {
	if format != table.CSV {
		addColumn(t, table.Column{Header: "W-D-L", Right: true, Optional: true}, rows, func(r standings.Row) string {
			return fmt.Sprintf("%d-%d-%d", r.Wins, r.Draws, r.Losses)
		})
		return
	}
	addColumn(t, table.Column{Header: "Wins"}, rows, func(r standings.Row) string { return strconv.Itoa(r.Wins) })
	addColumn(t, table.Column{Header: "Draws"}, rows, func(r standings.Row) string { return strconv.Itoa(r.Draws) })
	addColumn(t, table.Column{Header: "Losses"}, rows, func(r standings.Row) string { return strconv.Itoa(r.Losses) })
	addColumn(t, table.Column{Header: "Status"}, rows, statusMark)
}

func standingsNotes(s *tournament.Section, rows []standings.Row) []string {
	var notes []string
	if slices.ContainsFunc(rows, func(r standings.Row) bool { return r.Annulled }) {
		notes = append(notes, "Annulled: left having played under half their games, which count for nobody else.")
	}
	if s.Format.System == tournament.Swiss && s.Paired > 0 && s.Paired < s.Rounds() {
		notes = append(notes, fmt.Sprintf("Round %d of %d.", s.Paired, s.Rounds()))
	}
	if open := len(s.Open()); open > 0 {
		notes = append(notes, "Not counted yet: "+text.Count(open, "game")+" without a result.")
	}
	return notes
}
