package tournament

import (
	"fmt"

	"github.com/loatour/loatour/referee"
)

// Describe puts the outcome in words, as in "alder won by connection". People misread "1-0",
// since Black moves first.
func (o Outcome) Describe(black, white string) string {
	return o.Reason.Describe(o.describeScores(black, white))
}

func (o Outcome) describeScores(black, white string) string {
	result := o.Result()
	if usual := NewOutcome(result, o.Reason); usual.Black != o.Black || usual.White != o.White {
		return fmt.Sprintf("a %s for %s and a %s for %s", o.Black, black, o.White, white)
	}
	switch result {
	case referee.BlackWins:
		return black + " won"
	case referee.WhiteWins:
		return white + " won"
	case referee.Draw:
		return "drawn"
	case referee.BothLose:
		return "both lost"
	default:
		return "unfinished"
	}
}
