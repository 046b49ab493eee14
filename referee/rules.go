// Package referee knows the rules of Lines of Action.
package referee

import "fmt"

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

// Validate reports the first rule that has a value we do not know.
func (r Rules) Validate() error {
	switch {
	case r.Variant != Standard && r.Variant != ScrambledEggs:
		return fmt.Errorf("variant must be %s or %s, not %q", Standard, ScrambledEggs, r.Variant)
	case r.Simultaneous != SimultaneousMoverWins && r.Simultaneous != SimultaneousDraw:
		return fmt.Errorf("simultaneous must be %s or %s, not %q", SimultaneousMoverWins, SimultaneousDraw, r.Simultaneous)
	case r.Blocked != BlockedPass && r.Blocked != BlockedLoss && r.Blocked != BlockedDraw:
		return fmt.Errorf("blocked must be %s, %s or %s, not %q", BlockedPass, BlockedLoss, BlockedDraw, r.Blocked)
	case r.Repetition < 0 || r.Repetition == 1:
		return fmt.Errorf("repetition must be 2 or more, or 0 for never, not %d", r.Repetition)
	}
	return nil
}

// Setting names the rule that a verdict depends on, as in "simultaneous: draw". It is empty if
// the verdict is the same under all rules.
func (r Rules) Setting(v Verdict) string {
	switch v.Reason {
	case BySimultaneous:
		return "simultaneous: " + string(r.Simultaneous)
	case ByBlocked:
		return "blocked: " + string(r.Blocked)
	case ByRepetition:
		return fmt.Sprint("repetition: ", r.Repetition)
	}
	return ""
}

// verdict reads the board that so many plies have led to.
func (r Rules) verdict(p Position, plies int) Verdict {
	mover := p.turn.Opponent()
	moverJoined, otherJoined := p.enemy.connected(), p.own.connected()
	switch {
	case moverJoined && otherJoined && r.Simultaneous == SimultaneousDraw:
		return Verdict{Draw, BySimultaneous, plies}
	case moverJoined && otherJoined:
		return Verdict{WinFor(mover), BySimultaneous, plies}
	case moverJoined:
		return Verdict{WinFor(mover), joinedBy(p.enemy), plies}
	case otherJoined:
		return Verdict{WinFor(p.turn), joinedBy(p.own), plies}
	case !p.blocked():
	case r.Blocked == BlockedLoss:
		return Verdict{WinFor(mover), ByBlocked, plies}
	case r.Blocked == BlockedDraw || p.after(Pass()).blocked():
		return Verdict{Draw, ByBlocked, plies}
	}
	return Verdict{Result: Unfinished, Plies: plies}
}

func joinedBy(pieces bitboard) Reason {
	if pieces.count() == 1 {
		return ByLastPiece
	}
	return ByConnection
}
