package referee_test

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/referee"
)

func Example() {
	game := referee.NewGame(referee.Standard.Start(), referee.DefaultRules())
	for name := range strings.FieldsSeq("d1-b3 h5-g4 b1-b4 g4-g1 b4-e7 a3-c1 b3-e6 h3-f1 e1-e4 e1-e5") {
		m, err := referee.ParseMove(name)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(game.Moves())
	fmt.Println(game.Verdict().Summary())
	// Output:
	// move 5 (Black, e1-e4) is illegal: file e holds 4 pieces, so e1 moves 4 squares, not 3
	// [d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5]
	// Black won by connection
}

func ExamplePosition_Picture() {
	fmt.Println("Game 17")
	fmt.Println(referee.Standard.Start().Picture("alder", "birch"))
	// Output:
	// Game 17
	//       A B C D E F G H
	//
	//    1  . o o o o o o .  1
	//    2  x . . . . . . x  2
	//    3  x . . . . . . x  3   Ohs alder  12
	//    4  x . . . . . . x  4
	//    5  x . . . . . . x  5   Eks birch  12
	//    6  x . . . . . . x  6
	//    7  x . . . . . . x  7
	//    8  . o o o o o o .  8
	//
	//       A B C D E F G H
}
