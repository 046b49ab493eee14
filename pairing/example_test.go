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

func ExampleExplain() {
	s := exampleSection(tournament.Swiss)
	s.Paired = 1
	s.Games = []tournament.Game{{Round: 1, Black: "alder", White: "cedar"}, {Round: 1, Black: "elm", White: "birch"}}
	s.Byes = []tournament.Bye{{Round: 1, Player: "fir", Kind: tournament.PairingBye}}
	notes, err := pairing.Explain(context.Background(), s, 1)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(notes[4].Text)
	// Output: fir was one of 5 players on 0 points. fir had the bye, which goes to the lowest score that can take it. Nobody was ranked lower.
}
