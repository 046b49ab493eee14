package tournament

import "github.com/loatour/loatour/referee"

// Outcome says what each side scored and why. The zero value is an unfinished game.
type Outcome struct {
	Black, White Score // they need not mirror each other: a penalty may be a draw against a loss
	Reason       referee.Reason
	Played       bool // false for a forfeit, which pairing and tie-breaks treat differently
}

// Score is one side's share of a game. [Scoring] turns it into points.
type Score uint8

// The scores, from least to most.
const (
	Undecided Score = iota
	Loss
	Draw
	Win
)

// NewOutcome returns the ordinary outcome for a result. All but a forfeit count as played.
func NewOutcome(result referee.Result, reason referee.Reason) Outcome {
	o := Outcome{Reason: reason, Played: reason != referee.ByForfeit}
	switch result {
	case referee.BlackWins:
		o.Black, o.White = Win, Loss
	case referee.WhiteWins:
		o.Black, o.White = Loss, Win
	case referee.Draw:
		o.Black, o.White = Draw, Draw
	case referee.BothLose:
		o.Black, o.White = Loss, Loss
	default:
		return Outcome{}
	}
	return o
}

// Decided reports whether the game has a result.
func (o Outcome) Decided() bool { return o.Black != Undecided }

// Score returns one side's share.
func (o Outcome) Score(side referee.Side) Score {
	if side == referee.Black {
		return o.Black
	}
	return o.White
}

// Result names the side that got more.
func (o Outcome) Result() referee.Result {
	switch {
	case !o.Decided():
		return referee.Unfinished
	case o.Black > o.White:
		return referee.BlackWins
	case o.White > o.Black:
		return referee.WhiteWins
	case o.Black == Loss:
		return referee.BothLose
	}
	return referee.Draw
}

func (s Score) String() string {
	return [...]string{Undecided: "undecided", Loss: "loss", Draw: "draw", Win: "win"}[s]
}
