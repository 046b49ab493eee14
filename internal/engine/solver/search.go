package solver

import (
	"context"
	"math"
	"time"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/referee"
)

// variation is the game as the searches see it, with positions of type P.
type variation[P comparable] interface {
	// convert returns the referee's position as a P.
	convert(p referee.Position) P
	// restore is the reverse of convert.
	restore(p P, turn referee.Side) referee.Position
	hash(p P) uint64
	// appendChildren appends the position after each legal move of a game that is not over. Each
	// has its result, if that is plain, and else a guess at its proof numbers.
	appendChildren(dst []node[P], p P) []node[P]
	// mayWin is false only if the side to move certainly cannot win within so many plies.
	mayWin(p P, plies int) bool
	// mayLose is false only if the side to move can certainly last so many plies.
	mayLose(p P, plies int) bool
}

var (
	_ variation[board.Position]   = (*bitboards)(nil)
	_ variation[referee.Position] = (*refereed)(nil)
)

// search is the state that proof-number search and exhaustive search share.
type search[P comparable] struct {
	variation[P]
	rules referee.Rules
	table table[P]

	// claimable holds the positions that the game has seen so often that one more visit is a draw.
	claimable map[placed[P]]bool
	// attacker is the side for which a draw is as bad as a loss.
	attacker referee.Side
	path     []P
	children [][]node[P] // room for each ply of the path

	budget
}

// placed is a position with its side to move, which P need not hold.
type placed[P comparable] struct {
	position P
	turn     referee.Side
}

func (n *node[P]) placed() placed[P] { return placed[P]{n.position, n.turn} }

func newSearch[P comparable](v variation[P], rules referee.Rules, bytes int) *search[P] {
	return &search[P]{variation: v, rules: rules, table: newTable(bytes, v.hash), children: make([][]node[P], 2*deepest)}
}

// enter puts n on the path, and returns its children with all that is known of them. They are
// valid until leave.
func (s *search[P]) enter(n *node[P]) []node[P] {
	room := &s.children[len(s.path)]
	*room = s.appendChildren((*room)[:0], n.position)
	s.path = append(s.path, n.position)
	s.spend(len(*room))
	children := *room
	for i := range children {
		c := &children[i]
		if len(s.claimable) > 0 {
			c.value = s.allowingForClaims(placed[P]{c.position, n.turn.Opponent()}, c.value)
		}
		c.turn = n.turn.Opponent()
		if !c.settled() && !c.isDrawn() {
			s.table.recall(c)
		}
	}
	return children
}

// allowingForClaims corrects a value that was worked out with no thought of the game's history.
func (s *search[P]) allowingForClaims(p placed[P], v value) value {
	switch {
	case s.claimable[p]:
		return drawn
	case v.plies > 1: // a reply may repeat a position
		return value{win: greatestGuess, loss: 1}
	}
	return v
}

func (s *search[P]) leave() { s.path = s.path[:len(s.path)-1] }

// remember stores n, and credits it with the nodes counted since it was entered.
func (s *search[P]) remember(n *node[P], nodesBefore int64) {
	n.work = uint32(min(int64(n.work)+s.nodes-nodesBefore, math.MaxUint32))
	s.table.store(n)
}

// budget counts nodes, and says when to stop.
type budget struct {
	ctx      context.Context
	deadline time.Time // zero for none
	nodes    int64
	limit    int64
	nextLook int64 // the count at which to look at the clock again
	progress func(nodes int64)
	stopped  bool
}

func (b *budget) spend(nodes int) {
	const betweenLooks = 1 << 14
	b.nodes += int64(nodes)
	if b.nodes >= b.limit {
		b.stopped = true
	}
	if b.nodes >= b.nextLook {
		b.nextLook = b.nodes + betweenLooks
		if b.ctx.Err() != nil || !b.deadline.IsZero() && time.Now().After(b.deadline) {
			b.stopped = true
		}
		if b.progress != nil {
			b.progress(b.nodes)
		}
	}
}

// allow lets the search go on until the count reaches a limit.
func (b *budget) allow(limit int64) {
	b.limit, b.nextLook, b.stopped = limit, 0, false
	b.spend(0)
}
