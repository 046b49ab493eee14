package tournament

import (
	"fmt"

	"github.com/loatour/loatour/referee"
)

// Describe puts the outcome in words, as in "alder won by connection". People misread "1-0",
// since Black moves first.
func (o Outcome) Describe(black, white string) string {
	result := o.Result()
	if usual := NewOutcome(result, o.Reason); usual.Black != o.Black || usual.White != o.White {
		return fmt.Sprintf("a %s for %s and a %s for %s %s", o.Black, black, o.White, white, o.because())
	}
	switch result {
	case referee.BlackWins:
		return black + " won " + o.because()
	case referee.WhiteWins:
		return white + " won " + o.because()
	case referee.Draw:
		return "drawn " + o.because()
	case referee.BothLose:
		return "both lost " + o.because()
	default:
		return "unfinished"
	}
}

func (o Outcome) because() string {
	switch o.Reason {
	case referee.ByLastPiece:
		return "by having one piece left"
	case referee.BySimultaneous:
		return "by simultaneous connection"
	case referee.ByBlocked:
		return "by a block"
	case referee.ByTime:
		return "on time"
	default:
		return "by " + string(o.Reason)
	}
}
