package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/tables"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

const longestTable = 300 // rows that a letter holds

// ranking is a section's standings. Like the site, it shows aliases.
type ranking struct {
	*tournament.Section
	rows []standings.Row
}

func rank(sections []tournament.Section) (rankings []ranking, err error) {
	for i := range sections {
		s := &sections[i]
		for j, p := range s.Players {
			s.Players[j].Name = cmp.Or(p.Alias, p.Name)
		}
		rows, err := standings.Rank(s)
		if err != nil {
			return nil, problem.New("the standings cannot be worked out: %v", err)
		}
		rankings = append(rankings, ranking{s, rows})
	}
	return rankings, nil
}

// rowOf returns the index of the row of a player, or of their pair, or else -1.
func (r ranking) rowOf(handle string) int {
	return slices.IndexFunc(r.rows, func(row standings.Row) bool {
		return handle != "" && (row.Player.Handle == handle || row.Player.Partner.Handle == handle)
	})
}

// table marks the reader's row.
func (r ranking) table(reader string) letter.Table {
	return letter.Table{Table: *tables.Ranking(r.Section, r.rows), Own: r.rowOf(reader) + 1}
}

// placing words the result of one of the section's players, as in "2nd of 4 in Section A, with 2 points".
func (r ranking) placing(handle string) string {
	own := r.rows[r.rowOf(handle)]
	place := fmt.Sprintf("%s of %d", text.Ordinal(own.Rank), len(r.rows))
	if slices.ContainsFunc(r.rows, func(row standings.Row) bool { return row.Rank == own.Rank && row.Player.Handle != own.Player.Handle }) {
		place = "equal " + place
	}
	points := text.Fraction(own.Points) + " points"
	if own.Points > 0 && own.Points <= tournament.Point {
		points = text.Fraction(own.Points) + " point"
	}
	return text.Join(" in ", place, r.Name) + ", with " + points
}

// shortened cuts the tables among some blocks to what one letter holds, and says how much is missing.
func shortened(blocks []letter.Block) (kept []letter.Block) {
	const frame = 10 // a table's headers and notes are as long as so many rows
	room, missing, end := longestTable+frame, 0, 0
	for _, block := range blocks {
		t, isTable := block.(letter.Table)
		if !isTable {
			kept = append(kept, block)
			continue
		}
		shown := min(len(t.Rows), max(room-frame, 0))
		missing += len(t.Rows) - shown
		if room -= frame + shown; shown > 0 {
			t.Rows = t.Rows[:shown]
			kept = append(kept, t)
			end = len(kept)
		}
	}
	if missing == 0 {
		return kept
	}
	return slices.Insert(kept, end, letter.Paragraphs("("+text.Count(missing, "more line")+")")...)
}
