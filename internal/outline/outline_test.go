package outline_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// pair returns a tournament whose section has something in every field, and its outline.
func pair(t *testing.T) (*tournament.Tournament, *outline.Tournament) {
	t.Helper()
	whole := &tournament.Tournament{Settings: tournament.DefaultSettings()}
	whole.Entrants = []tournament.Entrant{{Handle: "alder", Name: "Alder"}, {Handle: "birch", Name: "Birch"}}
	whole.Sections = []tournament.Section{{
		Name: "A", Stage: 1, Index: 1, Format: whole.Format(1), Players: tournament.Seed(whole.Entrants), Paired: 1,
		Games:     []tournament.Game{{ID: 7, Round: 1, Board: 1, Black: "alder", White: "birch"}},
		Byes:      []tournament.Bye{{Round: 2, Player: "alder", Kind: tournament.HalfBye}},
		Forbidden: []tournament.Forbidden{{Players: [2]string{"alder", "birch"}, FirstRound: 2}},
	}}
	outlined, err := outline.NewTournament(whole, redact.New(whole.Entrants), map[int]*outline.Game{7: {Game: whole.Sections[0].Games[0]}})
	if err != nil {
		t.Fatal(err)
	}
	return whole, outlined
}

func TestASectionKeepsEveryField(t *testing.T) {
	whole, outlined := pair(t)
	for field, value := range reflect.ValueOf(whole.Sections[0]).Fields() {
		if value.IsZero() {
			t.Errorf("this test leaves %s empty", field.Name)
		}
	}
	if diff := cmp.Diff(whole, outlined.WithResults()); diff != "" {
		t.Errorf("(-given +outlined):\n%s", diff)
	}
}

func TestARevisionRanksOnlyForAResultAndLeavesTheLastOutlineAlone(t *testing.T) {
	whole, first := pair(t)
	g := whole.Sections[0].Games[0]
	revise := func() (*outline.Tournament, error) { return first.WithGames(map[int]*outline.Game{7: {Game: g}}) }

	g.Moves = []referee.Move{referee.Pass()}
	moved, err := revise()
	if err != nil || moved.Sections[0].Lines[0].Plies != 1 || &moved.Sections[0].Rows[0] != &first.Sections[0].Rows[0] {
		t.Errorf("after a move: %+v, %v", moved, err)
	}
	g.Outcome = tournament.NewOutcome(referee.WhiteWins, referee.ByResignation)
	ended, err := revise()
	if err != nil || ended.Sections[0].Rows[0].Player.Handle != "birch" || !cmp.Equal(ended.Champions, []string{"birch"}) {
		t.Errorf("after a result: %+v, %v", ended, err)
	}
	g.Black, g.White = g.White, g.Black
	if _, err := revise(); !errors.Is(err, outline.ErrRearranged) {
		t.Errorf("after a swap of colours: %v", err)
	}
	if _, fresh := pair(t); !cmp.Equal(first, fresh) {
		t.Errorf("the first outline has changed:\n%s", cmp.Diff(fresh, first))
	}
}
