package solver

import (
	"math/bits"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/engine/network"
	"github.com/loatour/loatour/referee"
)

// bitboards plays the 8×8 game with the usual moves and goal, under any rule settings.
type bitboards struct {
	bothIsDraw bool  // a move that connects both sides draws
	blocked    value // the value of having no move; zero if one passes

	network       *network.Network
	guesses       *guesses
	parent, child network.Accumulator
	summed        board.Position // what parent holds
	moves         []board.Move
}

func newBitboards(rules referee.Rules) *bitboards {
	return &bitboards{
		bothIsDraw: rules.Simultaneous == referee.SimultaneousDraw,
		blocked:    map[referee.Blocked]value{referee.BlockedLoss: lostIn(0), referee.BlockedDraw: drawn}[rules.Blocked],
		network:    network.Default(),
		guesses:    firstGuesses(),
	}
}

func (*bitboards) convert(p referee.Position) board.Position {
	b, _ := bridge.Board(p)
	return b
}

func (*bitboards) restore(b board.Position, turn referee.Side) referee.Position {
	p, _ := bridge.RefereePosition(b, turn) // a game ends before a side has no pieces
	return p
}

func (*bitboards) hash(p board.Position) uint64 {
	high, low := bits.Mul64(uint64(p.Own)^0x9e3779b97f4a7c15, uint64(p.Enemy)^0xc2b2ae3d27d4eb4f)
	return bits.RotateLeft64((high^low)*0x9e3779b97f4a7c15, 32)
}

func (b *bitboards) appendChildren(dst []node[board.Position], p board.Position) []node[board.Position] {
	if b.moves = p.AppendMoves(b.moves[:0]); len(b.moves) == 0 {
		b.moves = append(b.moves, board.Move{})
	}
	t, canWin := b.threatTo(p), b.connectsNow(p)
	for _, m := range b.moves {
		child := node[board.Position]{position: p.After(m), value: wonIn(1)}
		if canWin || m.IsPass() || t.answers(p, m.From).Has(m.To) {
			child.value = b.judge(p, m, t.links)
		}
		dst = append(dst, child)
	}
	return dst
}

// judge returns the value of the position after a move, given the enemy's links before it.
func (b *bitboards) judge(parent board.Position, m board.Move, links board.Links) value {
	p := parent.After(m)
	captures := p.Own != parent.Enemy
	if captures {
		links = board.LinksOf(p.Own)
	}
	if v, known := b.result(p, links, captures); known {
		return v
	}
	t, defences := b.threatTo(p), 0
	if t.exists {
		if defences = b.defences(p, &t); defences == 0 {
			return lostIn(2)
		}
	}
	if b.summed != parent {
		b.summed = parent
		b.network.Refresh(&b.parent, parent)
	}
	b.network.Move(&b.child, &b.parent, m, captures)
	return b.guesses.of(b.network.Value(&b.child, network.ShapeOf(p.Own), network.ShapeOf(p.Enemy)), defences)
}

// result returns the value of a position that is over, or that the side to move wins at once.
func (b *bitboards) result(p board.Position, links board.Links, afterCapture bool) (v value, known bool) {
	lost, won := connected(p.Enemy), afterCapture && connected(p.Own)
	switch {
	case lost && won && b.bothIsDraw:
		return drawn, true
	case lost:
		return lostIn(0), true
	case won:
		return wonIn(0), true
	}
	if _, wins := p.WinningMove(links, b.bothIsDraw); wins {
		return wonIn(1), true
	}
	switch {
	case !p.Blocked():
		return value{}, false
	case b.blocked != value{}:
		return b.blocked, true
	}
	return drawn, p.Passed().Blocked()
}
