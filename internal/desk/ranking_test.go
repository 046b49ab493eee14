package desk

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/tournament"
)

func TestLongStandingsAreCutToWhatHTMLHolds(t *testing.T) {
	for _, size := range []struct{ sections, players, shown int }{{1, 300, 300}, {1, 1000, 300}, {100, 4, 88}} {
		sections := make([]tournament.Section, size.sections)
		for i := range sections {
			sections[i].Format = tournament.Format{System: tournament.Swiss, Tiebreaks: []tournament.Tiebreak{"BH", "SB", "WIN"}}
			for j := range size.players {
				entrant := tournament.Entrant{Handle: fmt.Sprint("p", j), Name: fmt.Sprint("Example Player ", j)}
				sections[i].Players = append(sections[i].Players, tournament.Player{Entrant: entrant, Start: j + 1})
			}
		}
		rankings, err := rank(sections)
		if err != nil {
			t.Fatal(err)
		}
		var blocks []letter.Block
		for _, r := range rankings {
			blocks = append(blocks, r.table(""))
		}
		page, missing := letter.Letter(shortened(blocks)).HTML(), size.sections*size.players-size.shown
		if got := strings.Count(page, "Example Player"); got != size.shown || strings.Contains(page, fmt.Sprintf("(%d more lines)", missing)) != (missing > 0) {
			t.Errorf("%+v: %d rows are shown, and the page ends %s", size, got, page[max(len(page)-200, 0):])
		}
	}
}
