package record_test

import (
	"fmt"
	"log"
	"os"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func Example() {
	const mail = `Hello, here are our two games.

Black: alder
White: birch
1. D1B3 H5G4 2. B1B4 White resigns

Black: birch
White: alder
1. d1-b3 h4-e4`
	for _, r := range record.Read("mail.txt", []byte(mail)) {
		if j, err := r.Judge(referee.DefaultRules()); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(r.Black, "v", r.White, j.Moves, j.Verdict.Summary())
		}
	}
	// Output:
	// alder v birch [d1-b3 h5-g4 b1-b4] Black won by resignation
	// mail.txt:9: move 1 (White, h4-e4) is illegal: rank 4 holds 2 pieces, so h4 moves 2 squares, not 3
	// hint: from h4 White can play h4-f2, h4-f4 or h4-f6
}

func ExampleWritePGN() {
	j, err := record.Read("game.sgf", []byte("(;GM[9];B[D1-B3];W[H5-G4];W[Resign])"))[0].Judge(referee.DefaultRules())
	if err != nil {
		log.Fatal(err)
	}
	sheet := record.Sheet{Game: 17, Black: "alder", White: "birch", Moves: j.Moves, Verdict: j.Verdict}
	if err := record.WritePGN(os.Stdout, sheet); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Game "17"]
	// [Black "alder"]
	// [White "birch"]
	// [Result "1-0"]
	// [Termination "White resigns"]
	// [Variant "standard"]
	//
	// 1. d1-b3 h5-g4 1-0
}
