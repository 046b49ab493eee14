package main

import (
	"encoding/json"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/engine/proof"
	"github.com/loatour/loatour/referee"
)

// maxProofSize is room for about four million positions.
const maxProofSize = 256 << 20

func (a *app) checkProof(name string) error {
	data, err := a.readFile(name, maxProofSize)
	if err != nil {
		return err
	}
	var saved proof.Proof
	decoded, err := text.Decode(data)
	if err == nil {
		err = json.Unmarshal([]byte(decoded), &saved)
	}
	if err != nil {
		return problem.New("this is not a proof: %v", err).At(name, 0).WithHint("give a file that 'loatour solve --proof' wrote")
	}
	if err := saved.Check(); err != nil {
		return problem.New("%v", err).At(name, 0).WithHint("make it again with 'loatour solve --proof'")
	}
	game, _ := referee.Replay(saved.Start, saved.Played, saved.Rules) // Check has replayed it
	fen := game.Position().FEN()
	if a.json {
		type row struct {
			FEN    string         `json:"fen"`
			Result referee.Result `json:"result"`
			Rules  referee.Rules  `json:"rules"`
		}
		return printJSON(a, []row{{fen, saved.Result, saved.Rules}})
	}
	claim := "neither side can force a win"
	if saved.Result != referee.Draw {
		claim = winnerOf(saved.Result).String() + " wins"
	}
	a.printf("The proof holds: %s from %s.", claim, fen)
	return nil
}
