package tournament

import (
	"slices"
	"time"
)

// Ruling decides a game by something that the board cannot show.
type Ruling struct {
	Outcome   Outcome
	Authority Authority
	Author    string // "director", "desk", or a player's handle
	Note      string // the author's reason
	At        time.Time
	Withdrawn bool
}

// Authority says on whose word a ruling rests.
type Authority string

// The authorities. The director outranks the board, which outranks the others.
const (
	ByDirector   Authority = "director"
	ByPlayers    Authority = "players" // a resignation, an agreed draw or a claim
	ByClock      Authority = "clock"
	ByWithdrawal Authority = "withdrawal"
	ByReport     Authority = "report" // a result slip or an imported result: nobody has ruled on it
)

// Decide returns the outcome in force, given the board's and the rulings in order. It also
// returns the ruling behind it, or nil if the board stands.
func Decide(board Outcome, rulings []Ruling) (Outcome, *Ruling) {
	var latest *Ruling
	for i := range slices.Backward(rulings) {
		switch r := &rulings[i]; {
		case r.Withdrawn:
		case r.Authority == ByDirector:
			return r.Outcome, r
		case latest == nil:
			latest = r
		}
	}
	if board.Decided() || latest == nil {
		return board, nil
	}
	return latest.Outcome, latest
}
