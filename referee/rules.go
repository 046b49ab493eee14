// Package referee knows the rules of Lines of Action.
package referee

// Rules are the points on which events differ. Start from [DefaultRules].
type Rules struct {
	Variant      Variant      `json:"variant"`
	Simultaneous Simultaneous `json:"simultaneous"`
	Blocked      Blocked      `json:"blocked"`
	// Repetition is how often a position must occur before a draw can be claimed; 0 is never.
	Repetition int `json:"repetition"`
}

// DefaultRules follow Dave Dyer's Lines of Action home page, with a draw by threefold repetition.
func DefaultRules() Rules {
	return Rules{Variant: Standard, Simultaneous: SimultaneousMoverWins, Blocked: BlockedPass, Repetition: 3}
}

// Variant names a starting position.
type Variant string

// The variants.
const (
	Standard      Variant = "standard"
	ScrambledEggs Variant = "scrambled-eggs"
)

// Simultaneous says what happens when one move connects both sides.
type Simultaneous string

// The rules for a simultaneous connection.
const (
	SimultaneousMoverWins Simultaneous = "mover-wins"
	SimultaneousDraw      Simultaneous = "draw"
)

// Blocked says what happens when the side to move has no move.
type Blocked string

// The rules for a blocked side.
const (
	BlockedPass Blocked = "pass"
	BlockedLoss Blocked = "loss"
	BlockedDraw Blocked = "draw"
)
