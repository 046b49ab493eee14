package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

type sumJSON struct {
	Section  *string             `json:"section"`
	Handle   string              `json:"handle"`
	Tiebreak tournament.Tiebreak `json:"tiebreak"`
	Value    tournament.Points   `json:"value"`
	Terms    []termJSON          `json:"terms"`
	Note     *string             `json:"note"`
}

type termJSON struct {
	Round    *int              `json:"round"`
	Opponent *string           `json:"opponent"`
	Value    tournament.Points `json:"value"`
	Cut      bool              `json:"cut"`
	Reason   string            `json:"reason"`
}

// explainStandings shows a player's sums in every section that they play in.
func (a *app) explainStandings(sections []tournament.Section, handle string, format table.Format) error {
	if format == table.CSV {
		return usagef("--explain has several tables, which CSV cannot hold; use --json")
	}
	var rows []sumJSON
	var tables []*table.Table
	for i := range sections {
		s := &sections[i]
		j := slices.IndexFunc(s.Players, func(p tournament.Player) bool { return strings.EqualFold(p.Handle, handle) })
		if j < 0 {
			continue
		}
		sums, err := standings.Explain(s, s.Players[j].Handle)
		if err != nil {
			return err
		}
		for _, sum := range sums {
			rows = append(rows, newSumJSON(s.Name, s.Players[j].Handle, sum))
			tables = append(tables, sumTable(s.Name, s.Players[j].Handle, sum))
		}
	}
	if len(rows) == 0 {
		return notRanked(sections, handle)
	}
	if a.json {
		return printJSON(a, rows)
	}
	for i, t := range tables {
		if i > 0 {
			a.printf("")
		}
		if err := t.Write(a.stdout, format); err != nil {
			return err
		}
	}
	return nil
}

func notRanked(sections []tournament.Section, handle string) error {
	var handles []string
	for _, s := range sections {
		for _, p := range s.Players {
			handles = append(handles, p.Handle)
		}
	}
	err := problem.New("nobody in these standings has the handle %q", handle)
	if nearest, ok := text.Nearest(handle, handles); ok {
		return err.WithHint("did you mean %s?", nearest)
	}
	return err.WithHint("--format csv, without --explain, lists the handles")
}

func newSumJSON(section, handle string, sum standings.Sum) sumJSON {
	terms := make([]termJSON, len(sum.Terms))
	for i, t := range sum.Terms {
		terms[i] = termJSON{Round: orNull(t.Round), Opponent: orNull(t.Opponent), Value: t.Value, Cut: t.Cut, Reason: t.Reason}
	}
	return sumJSON{
		Section:  orNull(section),
		Handle:   handle,
		Tiebreak: sum.Tiebreak,
		Value:    sum.Value,
		Terms:    terms,
		Note:     orNull(sum.Note),
	}
}

func sumTable(section, handle string, sum standings.Sum) *table.Table {
	if section != "" {
		handle += " in " + section
	}
	t := &table.Table{Title: fmt.Sprintf("%s (%s) of %s: %s", sum.Tiebreak.Name(), sum.Tiebreak, handle, sum.Value)}
	if sum.Tiebreak != "PTS" {
		t.Notes = append(t.Notes, sum.Tiebreak.Description())
	}
	if sum.Note != "" {
		t.Notes = append(t.Notes, sum.Note)
	}
	if len(sum.Terms) > 0 {
		t.Columns = []table.Column{{Header: "Round", Right: true}, {Header: "Opponent"}, {Header: "Value", Right: true}, {Header: "Why", Wrap: true}}
	}
	for _, term := range sum.Terms {
		round, value, reason := "", term.Value.String(), term.Reason
		if term.Round > 0 {
			round = strconv.Itoa(term.Round)
		}
		if term.Cut {
			value, reason = "("+value+")", "left out: "+reason
		}
		t.Add(round, term.Opponent, value, reason)
	}
	return t
}
