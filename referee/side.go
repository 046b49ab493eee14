package referee

// Side is one of the two players. Black moves first.
type Side uint8

// The sides.
const (
	Black Side = iota
	White
)

// Opponent returns the other side.
func (s Side) Opponent() Side { return s ^ 1 }

func (s Side) String() string {
	if s == Black {
		return "Black"
	}
	return "White"
}
