// Package study holds what the computer has found in finished games: reviews and puzzles.
//
// It is plain data, for pages and letters to show without searching. Moves are written as
// [referee.Move.String] writes them.
package study

import (
	"fmt"
	"math"

	"github.com/loatour/loatour/referee"
)

// Review judges each move of a game.
type Review struct {
	Start Estimate `json:"start"`
	Moves []Move   `json:"moves"` // one for each ply
	// TurningPoint is the ply, from 1, that gave the winner the lead for good; 0 if none did.
	TurningPoint int `json:"turning_point,omitempty"`
	// Finish is the proved win in the last position of a game that stopped early, against the
	// longest defence found. The last estimate names its winner.
	Finish []string `json:"finish,omitempty"`
}

// At returns the estimate of the position after so many plies; 0 is the start.
func (r *Review) At(ply int) Estimate {
	if ply == 0 {
		return r.Start
	}
	return r.Moves[ply-1].After
}

// Move is a move that was played, and what the computer makes of it.
type Move struct {
	Played string   `json:"played"`
	After  Estimate `json:"after"`
	Mark   Mark     `json:"mark,omitempty"`
	Better string   `json:"better,omitempty"` // set if, and only if, there is a mark
}

// Mark says what was wrong with a move. It is empty for a sound one.
type Mark string

// The marks.
const (
	Inaccuracy Mark = "inaccuracy"
	Mistake    Mark = "mistake"
	Blunder    Mark = "blunder"
	MissedWin  Mark = "missed win" // a win was proved before the move, and none after it
)

// Symbol returns the sign that follows a marked move in a record.
func (m Mark) Symbol() string {
	return map[Mark]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??", MissedWin: "??"}[m]
}

// Estimate says who stands better in a position.
type Estimate struct {
	// Score is the engine's opinion, positive if it favours Black. It means nothing beside a Result.
	Score int `json:"score,omitempty"`
	// Result is set only if it is proved, or the game is over on the board.
	Result referee.Result `json:"result,omitempty"`
	// WinIn is the most moves of its own that a proved winner needs; 0 once the game is over.
	WinIn int `json:"win_in,omitempty"`
}

// evenOdds is the score that multiplies the odds of winning by e.
const evenOdds = 200

// Chance returns the share of the point that a side can expect, from 0 to 1.
func (e Estimate) Chance(side referee.Side) float64 {
	switch e.Result {
	case referee.WinFor(side):
		return 1
	case referee.WinFor(side.Opponent()):
		return 0
	case referee.Draw:
		return 0.5
	}
	score := float64(e.Score)
	if side == referee.White {
		score = -score
	}
	return 1 / (1 + math.Exp(-score/evenOdds))
}

// String writes "Black wins in 3", "White 64%", "even", "Black won" or "drawn".
func (e Estimate) String() string {
	leader := referee.Black
	if e.Chance(referee.White) > 0.5 {
		leader = referee.White
	}
	percent := min(math.Round(100*e.Chance(leader)), 99) // certainty takes a proof
	switch {
	case e.WinIn > 0:
		return fmt.Sprintf("%s wins in %d", leader, e.WinIn)
	case e.Result != "":
		return referee.Verdict{Result: e.Result}.Summary()
	case percent == 50:
		return "even"
	}
	return fmt.Sprintf("%s %.0f%%", leader, percent)
}
