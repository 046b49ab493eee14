package match

import (
	"fmt"
	"math"

	"github.com/loatour/loatour/referee"
)

// Tally is one player's results.
type Tally struct{ Wins, Draws, Losses int }

// Add counts a game that the player had as a side.
func (t *Tally) Add(result referee.Result, side referee.Side) {
	switch result {
	case referee.WinFor(side):
		t.Wins++
	case referee.Draw:
		t.Draws++
	default:
		t.Losses++
	}
}

// Games returns how many were played.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Points counts a draw as half a win.
func (t Tally) Points() float64 { return float64(t.Wins) + float64(t.Draws)/2 }

// Share returns the points as a part of those possible.
func (t Tally) Share() float64 { return t.Points() / float64(t.Games()) }

// Elo returns the difference in rating that the results suggest, and its 95% interval. After a clean
// sweep, the estimate and one end are infinite.
//
// The interval is Wilson's for the share of the points, which stays honest after few games or a
// sweep. It treats a draw as half a win, and so errs on the wide side.
func (t Tally) Elo() (estimate, low, high float64) {
	const z = 1.96
	n, share := float64(t.Games()), t.Share()
	lowest := func(share float64) float64 {
		return 2 * n * share * share / (2*n*share + z*z + z*math.Sqrt(z*z+4*n*share*(1-share)))
	}
	return elo(share), elo(lowest(share)), -elo(lowest(1 - share))
}

func elo(share float64) float64 { return 400 * math.Log10(share/(1-share)) }

// EloText words [Tally.Elo], as in "+191 (95%: +136 to +246)".
func (t Tally) EloText() string {
	switch estimate, low, high := t.Elo(); {
	case math.IsInf(estimate, 1):
		return fmt.Sprintf("over %+.0f (95%%)", low)
	case math.IsInf(estimate, -1):
		return fmt.Sprintf("under %+.0f (95%%)", high)
	default:
		return fmt.Sprintf("%+.0f (95%%: %+.0f to %+.0f)", estimate, low, high)
	}
}

func (t Tally) String() string {
	return fmt.Sprintf("+%d =%d -%d, %.1f%%, Elo %s", t.Wins, t.Draws, t.Losses, 100*t.Share(), t.EloText())
}
