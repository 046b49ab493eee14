package main

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/loatour/loatour/internal/analysis/review"
	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

type judgedMoveRow struct {
	Record *int            `json:"record"`
	Game   *int            `json:"game"`
	Ply    int             `json:"ply"`
	Side   string          `json:"side"`
	Move   string          `json:"move"`
	Score  *int            `json:"score"`
	Chance float64         `json:"chance"`
	Result *referee.Result `json:"result"`
	WinIn  *int            `json:"win_in"`
	Mark   *study.Mark     `json:"mark"`
	Better *string         `json:"better"`
}

func newJudgedMoveRow(ply int, side referee.Side, m study.Move) judgedMoveRow {
	row := judgedMoveRow{
		Ply: ply, Side: strings.ToLower(side.String()), Move: m.Played, Mark: orNull(m.Mark), Better: orNull(m.Better),
		Chance: math.Round(1000*m.After.Chance(referee.Black)) / 1000, Result: orNull(m.After.Result), WinIn: orNull(m.After.WinIn),
	}
	if row.Result == nil {
		row.Score = &m.After.Score
	}
	return row
}

func (g analysed) rows(record int) (rows []judgedMoveRow) {
	for i, m := range g.review.Moves {
		_, side := g.sheet.Start.MoveNumber(i + 1)
		row := newJudgedMoveRow(i+1, side, m)
		row.Record, row.Game = &record, orNull(g.sheet.Game)
		rows = append(rows, row)
	}
	return rows
}

func (a *app) printReviews(games []analysed, pgn bool) error {
	if a.json {
		var rows []judgedMoveRow
		for i, g := range games {
			rows = append(rows, g.rows(i+1)...)
		}
		return printJSON(a, rows)
	}
	if pgn {
		return a.writeSheets(mapped(games, func(g analysed) record.Sheet { return review.Annotate(g.sheet, g.review) }), record.WritePGN)
	}
	for i, g := range games {
		if i > 0 {
			a.printf("")
		}
		if err := g.table().Write(a.stdout, table.Text); err != nil {
			return err
		}
	}
	return nil
}

var judgedMoveColumns = []table.Column{{Header: "Move"}, {Header: "Then"}, {Header: "Verdict"}, {Header: "Better"}}

func (g analysed) table() *table.Table {
	t := &table.Table{
		Title:   fmt.Sprintf("%s (Black) v %s (White): %s", cmp.Or(g.sheet.Black, "?"), cmp.Or(g.sheet.White, "?"), g.sheet.Verdict.Summary()),
		Columns: judgedMoveColumns,
	}
	numbered := func(ply int, moves ...string) string { return study.Numbered(g.sheet.Start, ply, moves) }
	for i, m := range g.review.Moves {
		t.Add(numbered(i, m.Played+m.Mark.Symbol()), m.After.String(), string(m.Mark), m.Better)
	}
	if ply := g.review.TurningPoint; ply > 0 {
		t.Notes = append(t.Notes, "Turning point: "+numbered(ply-1, g.review.Moves[ply-1].Played))
	}
	if last := len(g.review.Moves); len(g.review.Finish) > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("At the end, %s: %s", g.review.At(last), numbered(last, g.review.Finish...)))
	}
	return t
}

func (a *app) printChoices(game *referee.Game, choices []study.Move) error {
	side := game.Position().Turn()
	switch {
	case a.json:
		return printJSON(a, mapped(choices, func(m study.Move) judgedMoveRow { return newJudgedMoveRow(1, side, m) }))
	case len(choices) == 0:
		a.printf("The game is over: %s.", game.Verdict().Summary())
		return nil
	}
	t := table.Table{
		Title:   side.String() + " to move, the best first",
		Columns: judgedMoveColumns[:3],
		Rows:    mapped(choices, func(m study.Move) []string { return []string{m.Played, m.After.String(), string(m.Mark)} }),
	}
	return t.Write(a.stdout, table.Text)
}
