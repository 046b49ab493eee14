package standings_test

import (
	"fmt"
	"log"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func ExampleRank() {
	settings := tournament.DefaultSettings()
	settings.Tiebreaks = []tournament.Tiebreak{"SB"}
	won := tournament.NewOutcome(referee.BlackWins, referee.ByConnection)
	section := &tournament.Section{
		Format:  settings.Format(1),
		Players: tournament.Seed([]tournament.Entrant{{Handle: "alder"}, {Handle: "birch"}, {Handle: "cedar"}}),
		Games: []tournament.Game{
			{Black: "birch", White: "alder", Outcome: won},
			{Black: "alder", White: "cedar", Outcome: won},
		},
	}
	rows, err := standings.Rank(section)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range rows {
		fmt.Println(row.Rank, row.Player.Handle, row.Points, row.Tiebreaks)
	}
	// Output:
	// 1 birch 1 [1]
	// 2 alder 1 [0]
	// 3 cedar 0 [0]
}
