// Package tables lays out standings, crosstables and ratings. Package export is its public face.
package tables

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/tournament"
)

// writeSections writes a table for each section, or nothing if any cannot be made.
func writeSections(w io.Writer, sections []tournament.Section, format table.Format,
	build func(*tournament.Section, table.Format) (*table.Table, error),
) error {
	tables := make([]*table.Table, len(sections))
	for i := range sections {
		t, err := build(&sections[i], format)
		if err != nil {
			return err
		}
		t.Title, tables[i] = sections[i].Name, t
	}
	if format == table.CSV && slices.ContainsFunc(tables, func(t *table.Table) bool { return t.Title != "" || len(tables) > 1 }) {
		tables = []*table.Table{mergeTables(tables)}
	}
	for i, t := range tables {
		if i > 0 {
			if _, err := io.WriteString(w, "\n"); err != nil {
				return err
			}
		}
		if err := t.Write(w, format); err != nil {
			return err
		}
	}
	return nil
}

// mergeTables stacks the sections' tables under every header that any of them has.
func mergeTables(tables []*table.Table) *table.Table {
	merged := &table.Table{Columns: []table.Column{{Header: "Section"}}}
	find := func(c table.Column) int {
		return slices.IndexFunc(merged.Columns, func(d table.Column) bool { return d.Header == c.Header })
	}
	for _, t := range tables {
		previous := 0
		for _, c := range t.Columns {
			if find(c) < 0 {
				merged.Columns = slices.Insert(merged.Columns, previous+1, c)
			}
			previous = find(c)
		}
	}
	for _, t := range tables {
		places := make([]int, len(t.Columns))
		for i, c := range t.Columns {
			places[i] = find(c)
		}
		for _, row := range t.Rows {
			cells := make([]string, len(merged.Columns))
			cells[0] = t.Title
			for i, cell := range row {
				cells[places[i]] = cell
			}
			merged.Add(cells...)
		}
	}
	return merged
}

// alignedPoints writes a column of amounts with the same number of decimals.
func alignedPoints(amounts []tournament.Points) []string {
	cells, decimals := make([]string, len(amounts)), 0
	for i, p := range amounts {
		cells[i] = p.String()
		_, fraction, _ := strings.Cut(cells[i], ".")
		decimals = max(decimals, len(fraction))
	}
	for i, cell := range cells {
		if whole, fraction, _ := strings.Cut(cell, "."); decimals > 0 {
			cells[i] = fmt.Sprintf("%s.%s%s", whole, fraction, strings.Repeat("0", decimals-len(fraction)))
		}
	}
	return cells
}

// addColumn puts a column on the right of a table, with a cell for each row.
func addColumn[Row any](t *table.Table, c table.Column, rows []Row, cell func(Row) string) {
	t.Columns = append(t.Columns, c)
	if t.Rows == nil {
		t.Rows = make([][]string, len(rows))
	}
	for i, row := range rows {
		t.Rows[i] = append(t.Rows[i], cell(row))
	}
}

func addPointsColumn[Row any](t *table.Table, c table.Column, rows []Row, amount func(Row) tournament.Points) {
	amounts := make([]tournament.Points, len(rows))
	for i, row := range rows {
		amounts[i] = amount(row)
	}
	c.Right = true
	addColumn(t, c, alignedPoints(amounts), func(cell string) string { return cell })
}
