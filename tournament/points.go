package tournament

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// Points is an exact amount. Settings have two decimals at most, so products are exact too.
type Points int64

// Point is one whole point.
const Point Points = 10_000

var (
	pointsPattern = text.Pattern(`^(\d{0,6})(?:[.,](\d{1,2})0*)?$`)
	fractions     = strings.NewReplacer(" ½", ".5", "½", ".5", "¼", ".25", "¾", ".75", " 1/2", ".5")
)

// ParsePoints reads an amount such as "1", "0.5", "0,5" or "1½".
func ParsePoints(s string) (Points, error) {
	s = strings.TrimSpace(s)
	if s == "1/2" {
		return Point / 2, nil
	}
	m := pointsPattern().FindStringSubmatch(fractions.Replace(s))
	if m == nil || s == "" {
		return 0, fmt.Errorf("%q is not an amount of points with at most two decimals, such as 1 or 0.5", s)
	}
	n, err := strconv.ParseInt(m[1]+(m[2] + "0000")[:4], 10, 64)
	return Points(n), err
}

// Times returns the product of two amounts.
func (p Points) Times(q Points) Points { return p * q / Point }

// String writes as few decimals as the amount needs.
func (p Points) String() string {
	if p < 0 {
		return "-" + (-p).String()
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%04d", p/Point, p%Point), "0"), ".")
}

// MarshalJSON writes a plain number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads what [ParsePoints] does.
func (p *Points) UnmarshalJSON(data []byte) (err error) {
	*p, err = ParsePoints(string(data))
	return err
}

// Scoring says what each way of spending a round is worth.
type Scoring struct {
	Win     Points `json:"win"`
	Draw    Points `json:"draw"`
	Loss    Points `json:"loss"`
	Bye     Points `json:"bye"`     // the Swiss pairing bye
	Forfeit Points `json:"forfeit"` // a loss without playing
	Absent  Points `json:"absent"`  // a zero-point bye, or a missed Swiss round
}

// DefaultScoring gives one point for a win or a pairing bye, and half for a draw.
func DefaultScoring() Scoring { return Scoring{Win: Point, Draw: Point / 2, Bye: Point} }

// ForGame returns what one side earns from an outcome.
func (s Scoring) ForGame(o Outcome, side referee.Side) Points {
	switch score := o.Score(side); {
	case score == Win:
		return s.Win
	case score == Draw:
		return s.Draw
	case score == Loss && o.Played:
		return s.Loss
	case score == Loss:
		return s.Forfeit
	}
	return 0
}

// ForBye returns what a bye earns in place of one game. In a round of two games it counts twice.
func (s Scoring) ForBye(kind ByeKind) Points {
	switch kind {
	case PairingBye:
		return s.Bye
	case FullBye:
		return s.Win
	case HalfBye:
		return s.Draw
	default:
		return s.Absent
	}
}
