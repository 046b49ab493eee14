// Package referee knows the rules of Lines of Action.
package referee

import (
	"cmp"
	"fmt"
	"strings"
)

// Rules are the points on which events differ. Start from [DefaultRules].
type Rules struct {
	Variant      Variant      `json:"variant"`
	Simultaneous Simultaneous `json:"simultaneous"`
	Blocked      Blocked      `json:"blocked"`
	// Repetition is how often a position must occur before a draw can be claimed; 0 is never.
	Repetition int `json:"repetition"`
	// Size is the number of files and of ranks; 0 is the variant's usual board.
	Size int `json:"size,omitempty"`
}

// DefaultRules follow Dave Dyer's Lines of Action home page, with a draw by threefold repetition.
func DefaultRules() Rules {
	return Rules{Variant: Standard, Simultaneous: SimultaneousMoverWins, Blocked: BlockedPass, Repetition: 3}
}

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
	if err := r.validateBoard(); err != nil {
		return err
	}
	switch {
	case r.Simultaneous != SimultaneousMoverWins && r.Simultaneous != SimultaneousDraw:
		return fmt.Errorf("simultaneous must be %s or %s, not %q", SimultaneousMoverWins, SimultaneousDraw, r.Simultaneous)
	case r.Blocked != BlockedPass && r.Blocked != BlockedLoss && r.Blocked != BlockedDraw:
		return fmt.Errorf("blocked must be %s, %s or %s, not %q", BlockedPass, BlockedLoss, BlockedDraw, r.Blocked)
	case r.Repetition < 0 || r.Repetition == 1:
		return fmt.Errorf("repetition must be 2 or more, or 0 for never, not %d", r.Repetition)
	}
	return nil
}

func (r Rules) validateBoard() error {
	switch v := r.Variant.row(); {
	case v.name == "":
		err := fmt.Errorf("variant must be %s, not %q", listOf(Variants(), "or"), r.Variant)
		if why, known := unplayedVariants[Variant(strings.ToLower(string(r.Variant)))]; known {
			return fmt.Errorf("%w: %s", err, why)
		}
		return err
	case v.hasSize(r.size()):
		return nil
	case v.anySize:
		return fmt.Errorf("size must be from %d to %d, not %d", MinSize, MaxSize, r.Size)
	default:
		return fmt.Errorf("size must be %d in %s, not %d: only the standard game has other sizes", v.usualSize(), v.name, r.Size)
	}
}

func (r Rules) size() int { return cmp.Or(r.Size, r.Variant.row().usualSize()) }

// Normalized returns the rules with Size 0 if that means the same, so that they compare with ==.
func (r Rules) Normalized() Rules {
	if r.Size == r.Variant.row().usualSize() {
		r.Size = 0
	}
	return r
}

// Title names the variation, as in "Gemma" or "Standard 10×10". Rules have the same title if they
// have the same variant and board.
func (r Rules) Title() string {
	if r.Normalized().Size == 0 {
		return r.Variant.Title()
	}
	return fmt.Sprintf("%s %d×%[2]d", r.Variant.Title(), r.Size)
}

// Start returns the first position. If [Rules.Validate] would refuse the variant or the size, the
// board is empty.
func (r Rules) Start() Position { return starts()[startKey{r.Variant, r.size()}] }

// IsStart reports whether a game of this variation can begin at p: at [Rules.Start] or, in
// [ScrambledEggs], at its mirror image.
func (r Rules) IsStart(p Position) bool {
	return p == r.Start() || r.Variant.row().mirrored && p == r.Start().withColoursExchanged()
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

// Verdict returns what a position alone shows, as if the game had started there.
func (r Rules) Verdict(p Position) Verdict { return r.verdict(&p, 0) }

// verdict reads the board that so many plies have led to.
func (r Rules) verdict(p *Position, plies int) Verdict {
	mover := p.turn.Opponent()
	moverWon, otherWon := p.hasWon(mover), p.hasWon(p.turn)
	switch {
	case moverWon && otherWon && r.Simultaneous == SimultaneousDraw:
		return Verdict{Draw, BySimultaneous, plies}
	case moverWon && otherWon:
		return Verdict{WinFor(mover), BySimultaneous, plies}
	case moverWon:
		return Verdict{WinFor(mover), reasonToWinWith(p.enemy.Count()), plies}
	case otherWon:
		return Verdict{WinFor(p.turn), reasonToWinWith(p.own.Count()), plies}
	case !p.sideBlocked():
	case r.Blocked == BlockedLoss:
		return Verdict{WinFor(mover), ByBlocked, plies}
	case r.Blocked == BlockedDraw || p.deadlocked():
		return Verdict{Draw, ByBlocked, plies}
	}
	return Verdict{Result: Unfinished, Plies: plies}
}

func reasonToWinWith(pieces int) Reason {
	if pieces == 1 {
		return ByLastPiece
	}
	return ByConnection
}
