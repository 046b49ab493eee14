package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/loatour/loatour/internal/board"
)

// variation is a row of the table in variants.go. Its zero fields mean "as in the standard game".
type variation struct {
	name        Variant
	title       string
	description string
	choices     []string // the rules that we chose, where the sources are silent

	size     int    // of the board
	anySize  bool   // the rules may choose another
	layout   string // of the pieces at the start, as the first field of a FEN
	mirrored bool   // the game is also played with the colours of that layout exchanged
	drops    int8   // the number of opening turns that drop one of the opponent's pieces
	twist    twist
	goal     goal
	partners bool // each army has its own player
}

// twist is a change to how pieces move. All but swallowingCentre need a board of at most 8×8.
type twist uint8

const (
	swallowingCentre twist = iota + 1 // a piece that lands on the centre leaves the game
	vanishingSquares                  // a piece leaves a hole behind, and may exit if it cannot move
	twoArmies                         // the halves of a side take its turns alternately
)

// goal is the test for a win. All but oneGroup need a board of at most 8×8.
type goal uint8

const (
	oneGroup goal = iota
	oneWalk
	eulerNumber
)

func (g goal) reachedBy(pieces board.Set) bool {
	switch g {
	case oneWalk:
		return pieces.Bits().Walkable()
	case eulerNumber:
		return pieces.Bits().EulerNumber() <= 1
	}
	return pieces.Connected()
}

// Variants lists every variant, the standard game first.
func Variants() []Variant {
	names := make([]Variant, len(variations))
	for i := range variations {
		names[i] = variations[i].name
	}
	return names
}

// Variations returns these rules with each variant, on each size of board that it has. The standard
// game on 8×8 comes first.
func (r Rules) Variations() []Rules {
	var all []Rules
	for _, v := range variations {
		r.Variant, r.Size = v.name, 0
		all = append(all, r)
		for r.Size = MinSize; r.Size <= MaxSize; r.Size++ {
			if v.hasSize(r.Size) && r.Size != v.usualSize() {
				all = append(all, r)
			}
		}
	}
	return all
}

// row returns the variant's row, or an empty one if it is unknown.
func (v Variant) row() *variation {
	for i := range variations {
		if variations[i].name == v {
			return &variations[i]
		}
	}
	return &variation{}
}

// Title returns the variant's name as it is written in a sentence, such as "Black Hole".
func (v Variant) Title() string { return cmp.Or(v.row().title, string(v)) }

// Description tells a newcomer, in a few sentences, how the variant differs from the standard game.
func (v Variant) Description() string { return v.row().description }

// Choices lists the variant's rules that are this package's choice, because its sources are silent.
func (v Variant) Choices() []string { return slices.Clone(v.row().choices) }

// HasPartners reports whether each side is played by two people, one for each [Army].
func (v Variant) HasPartners() bool { return v.row().partners }

// Start returns the variant's first position, on its usual board. A variant that [Rules.Validate]
// would refuse has an empty board.
func (v Variant) Start() Position { return Rules{Variant: v}.Start() }

func (v *variation) usualSize() int { return cmp.Or(v.size, usualSize) }

func (v *variation) hasSize(size int) bool {
	return size == v.usualSize() || v.anySize && MinSize <= size && size <= MaxSize
}

// emptyBoard returns a position of this variation without its pieces.
func (v *variation) emptyBoard(size int) Position {
	return Position{state: state{beyondUsual: int8(size - usualSize), twist: v.twist, goal: v.goal}}
}

// standardLayout fills two opposite edges for each side, without the corners.
func standardLayout(size int) string {
	blackRank := "1" + strings.Repeat("L", size-2) + "1"
	return blackRank + strings.Repeat(fmt.Sprintf("/l%dl", size-2), size-2) + "/" + blackRank
}

type startKey struct {
	variant Variant
	size    int
}

var starts = sync.OnceValue(func() map[startKey]Position {
	starts := map[startKey]Position{}
	for _, r := range (Rules{}).Variations() {
		v := r.Variant.row()
		p := v.emptyBoard(r.size())
		p.dropsLeft = v.drops
		if err := p.readLayout(cmp.Or(v.layout, standardLayout(r.size()))); err != nil {
			panic(fmt.Sprintf("referee: the start of %s: %v", v.name, err))
		}
		starts[startKey{v.name, r.size()}] = p
	}
	return starts
})
