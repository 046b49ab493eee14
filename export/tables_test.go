package export_test

import (
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// threePlayers is an invented section in its third round.
func threePlayers(name string, system tournament.System, tiebreaks ...tournament.Tiebreak) tournament.Section {
	settings := tournament.DefaultSettings()
	settings.System, settings.Tiebreaks = system, tiebreaks
	return tournament.Section{
		Name: name, Format: settings.Format(1), Paired: 3,
		Players: tournament.Seed([]tournament.Entrant{
			{Handle: "alder", Name: "Alder", Email: "alder@example.org"}, {Handle: "birch", Name: "Birch"}, {Handle: "sugi", Name: "杉"},
		}),
		Games: []tournament.Game{
			{ID: 1, Round: 1, Black: "birch", White: "sugi", Outcome: tournament.NewOutcome(referee.Draw, referee.ByAgreement)},
			{ID: 2, Round: 2, Black: "alder", White: "birch", Outcome: tournament.NewOutcome(referee.BlackWins, referee.ByForfeit)},
			{ID: 3, Round: 3, Black: "sugi", White: "alder"},
		},
		Byes: []tournament.Bye{{Round: 1, Player: "alder", Kind: tournament.PairingBye}},
	}
}

func ExampleStandings() {
	sections := []tournament.Section{threePlayers("", tournament.RoundRobin, "SB")}
	if err := export.Standings(os.Stdout, sections, export.Text); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Rank  Name   Handle  Points    SB  W-D-L
	// ----  -----  ------  ------  ----  -----
	//    1  Alder  alder      1.0  0.50  1-0-0
	//    2  Birch  birch      0.5  0.25  0-1-1
	//    2  杉     sugi       0.5  0.25  0-1-0
	//
	// SB: Sonneborn-Berger.
	// Not counted yet: 1 game without a result.
}

func TestSectionTables(t *testing.T) {
	left := threePlayers("", tournament.RoundRobin, "DE")
	left.Players[0].Status = tournament.Withdrawn
	stages := []tournament.Section{threePlayers("Open", tournament.Swiss, "BH", "DE"), threePlayers("=Final", tournament.RoundRobin, "DE", "SB", "DE")}
	for name, c := range map[string]struct {
		write    func(io.Writer, []tournament.Section, export.Format) error
		sections []tournament.Section
		format   export.Format
		want     string
	}{
		"sections share one CSV table": {export.Standings, stages, export.CSV, `
Section,Rank,Name,Handle,Points,BH,DE,SB,DE#3,Wins,Draws,Losses,Status
Open,1,Alder,alder,2.0,2.5,0.0,,,1,0,0,
Open,2,Birch,birch,0.5,1.5,0.5,,,0,1,1,
Open,2,杉,sugi,0.5,1.5,0.5,,,0,1,0,
'=Final,1,Alder,alder,1.0,,0.0,0.50,0.0,1,0,0,
'=Final,2,Birch,birch,0.5,,0.5,0.25,0.5,0,1,1,
'=Final,2,杉,sugi,0.5,,0.5,0.25,0.5,0,1,0,
`},
		"a Swiss goes by round": {export.Crosstable, stages[:1], export.Text, `
Open

No  Name   Handle  Rank  Points     R1    R2   R3
--  -----  ------  ----  ------  -----  ----  ---
 1  Alder  alder      1     2.0  bye:1  2b1f  3w?
 2  Birch  birch      2     0.5    3b½  1w0f
 3  杉     sugi       2     0.5    2w½        1b?

A cell has the opponent's number, the player's colour and the points: 4b1 is
1 point as Black against number 4. f: by forfeit. ?: no result yet.
Not counted yet: 1 game without a result.
`},
		"a round robin goes by opponent": {export.Crosstable, []tournament.Section{left}, export.Markdown, `
| No | Name | Handle | Rank | Points | 1 | 2 | 3 |
| ---:|:--- |:--- | ---:| ---:| ---:| ---:| ---:|
| 1 | Birch | birch | 1 | 0.5 | x | ½ | \[0f\] |
| 2 | 杉 | sugi | 1 | 0.5 | ½ | x | \[?\] |
| 3 | Alder (annulled) | alder | 3 | 1.0 | 1f | ? | x |

A cell has the points scored against the player of that number. f: by forfeit. ?: no result yet. \[ \]: not counted.

Annulled: left having played under half their games, which count for nobody else.

Not counted yet: 1 game without a result.
`},
	} {
		var b strings.Builder
		if err := c.write(&b, c.sections, c.format); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(c.want, "\n"+b.String()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestNoTableIsWrittenIfOneSectionFails(t *testing.T) {
	var b strings.Builder
	sections := []tournament.Section{threePlayers("A", tournament.Swiss, "BH"), threePlayers("B", tournament.Swiss, "ARO")}
	if err := export.Standings(&b, sections, export.Text); err == nil || b.Len() > 0 {
		t.Errorf("got %v after %q", err, b.String())
	}
}

func TestRatingList(t *testing.T) {
	var b strings.Builder
	err := export.Ratings(&b, []standings.Rating{
		{Player: tournament.Entrant{Handle: "alder", Name: "Alder", Email: "alder@example.org"}, Rating: 1662, Deviation: 290, Games: 1, Provisional: true},
		{Player: tournament.Entrant{Handle: "birch"}, Rating: 1500, Deviation: 80, Games: 30},
	}, export.CSV)
	const want = "No,Name,Handle,Rating,Deviation,Games,Provisional\n1,Alder,alder,1662,290,1,yes\n2,birch,birch,1500,80,30,\n"
	if err != nil || b.String() != want {
		t.Errorf("got %v and:\n%s", err, b.String())
	}
}
