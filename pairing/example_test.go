package pairing_test

import (
	"context"
	"fmt"

	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

func exampleSection(system tournament.System) *tournament.Section {
	return &tournament.Section{
		Format: tournament.Format{System: system, Games: 1, Points: tournament.DefaultScoring()},
		Players: tournament.Seed([]tournament.Entrant{
			{Handle: "alder"}, {Handle: "birch"}, {Handle: "cedar"}, {Handle: "elm"}, {Handle: "fir"},
		}),
	}
}

func ExampleRoundRobin() {
	for _, round := range pairing.RoundRobin(exampleSection(tournament.RoundRobin)) {
		fmt.Println(round.Number, round.Pairs, round.Bye, "rests")
	}
	// Output:
	// 1 [{birch fir} {cedar elm}] alder rests
	// 2 [{fir cedar} {alder birch}] elm rests
	// 3 [{cedar alder} {elm fir}] birch rests
	// 4 [{alder elm} {birch cedar}] fir rests
	// 5 [{elm birch} {fir alder}] cedar rests
}

func ExampleSwiss() {
	round, err := pairing.Swiss(context.Background(), exampleSection(tournament.Swiss), pairing.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(round.Pairs, "bye:", round.Bye)
	// Output: [{alder cedar} {elm birch}] bye: fir
}
