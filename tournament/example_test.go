package tournament_test

import (
	"fmt"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Start numbers go by rating, and a director's ruling outranks the board.
func Example() {
	players := tournament.Seed([]tournament.Entrant{{Handle: "birch"}, {Handle: "alder", Rating: 1850}})
	black, white := players[0].Handle, players[1].Handle

	board := tournament.NewOutcome(referee.BlackWins, referee.ByConnection)
	fmt.Println(board.Describe(black, white))

	outcome, _ := tournament.Decide(board, []tournament.Ruling{{
		Authority: tournament.ByDirector,
		Outcome:   tournament.NewOutcome(referee.Draw, referee.ByRuling),
	}})
	fmt.Println(outcome.Describe(black, white))
	fmt.Println(black, "scores", tournament.DefaultScoring().ForGame(outcome, referee.Black))
	// Output:
	// alder won by connection
	// drawn by ruling
	// alder scores 0.5
}

func ExampleSettings_Validate() {
	settings := tournament.DefaultSettings()
	settings.Name = "Club Championship"
	settings.ID = tournament.MakeID(settings.Name)
	settings.System, settings.Games = tournament.Swiss, 3
	fmt.Println(settings.Validate())
	// Output: games: a Swiss has 1 or 2 games for each pairing, not 3
}
