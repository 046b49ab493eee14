package solver

import "github.com/loatour/loatour/internal/board"

// threat is what the side to move is up against: the move, if any, with which the enemy would win
// at once. Most replies can be dismissed without being played.
type threat struct {
	exists bool
	links  board.Links // the enemy's
	// Only a capture, or a move that starts or ends on line, can parry it.
	line board.Bits
}

func (b *bitboards) threatTo(p board.Position) threat {
	t := threat{links: board.LinksOf(p.Enemy), line: ^board.Bits(0)}
	m, exists := p.Passed().WinningMove(t.links, b.bothIsDraw)
	t.exists = exists
	// Any move might turn a winning capture into one that connects both sides.
	if !exists || b.bothIsDraw && p.Own.Has(m.To) {
		return t
	}
	for _, line := range board.Lines(m.From) {
		if line.Has(m.To) {
			t.line = line
		}
	}
	return t
}

// answers returns the squares on which a piece might parry the threat.
func (t *threat) answers(p board.Position, from board.Square) board.Bits {
	if t.line.Has(from) {
		return ^board.Bits(0)
	}
	return t.line | p.Enemy
}

// defences counts the moves that may parry a threat, for a side that cannot win at once.
func (b *bitboards) defences(p board.Position, t *threat) (count int) {
	for own := p.Own; own != 0; own = own.WithoutFirst() {
		from := own.First()
		for to := board.Targets(from, p.Own, p.Enemy) & t.answers(p, from); to != 0; to = to.WithoutFirst() {
			next, links := p.After(board.Move{From: from, To: to.First()}), t.links
			if next.Own != p.Enemy {
				links = board.LinksOf(next.Own)
			}
			if _, wins := next.WinningMove(links, b.bothIsDraw); !wins || b.bothIsDraw && connected(next.Enemy) {
				count++
			}
		}
	}
	return count
}

func (b *bitboards) connectsNow(p board.Position) bool {
	_, wins := p.WinningMove(board.LinksOf(p.Own), b.bothIsDraw)
	return wins
}

// connected is quick to say no, since a side usually has a lone piece.
func connected(pieces board.Bits) bool {
	lone := pieces.Lone()
	return (lone == 0 || lone == pieces) && pieces.Connected()
}
