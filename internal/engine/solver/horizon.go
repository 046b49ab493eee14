package solver

import "github.com/loatour/loatour/internal/board"

// horizon is how many plies mayWin looks at. So near the end, trying moves as they come is quicker
// than ordering and remembering them.
const horizon = 4

// mayWin leaves rare endings, such as a blocked side, to the full search by answering yes.
func (b *bitboards) mayWin(p board.Position, plies int) bool {
	switch {
	case plies > horizon || b.connectsNow(p):
		return true
	case plies == 1 && b.blocked != lostIn(0):
		return false
	}
	blocked := true
	for own := p.Own; own != 0; own = own.WithoutFirst() {
		for to := board.Targets(own.First(), p.Own, p.Enemy); to != 0; to = to.WithoutFirst() {
			if blocked = false; b.mayLose(p.After(board.Move{From: own.First(), To: to.First()}), plies-1) {
				return true
			}
		}
	}
	return blocked
}

func (b *bitboards) mayLose(p board.Position, plies int) bool {
	if plies > horizon {
		return true
	}
	for own := p.Own; own != 0; own = own.WithoutFirst() {
		for to := board.Targets(own.First(), p.Own, p.Enemy); to != 0; to = to.WithoutFirst() {
			next := p.After(board.Move{From: own.First(), To: to.First()})
			switch {
			case plies == 0:
				return false
			case next.Own != p.Enemy && connected(next.Own): // the capture connects the opponent
			case plies == 1 || !b.mayWin(next, plies-1) || connected(next.Enemy):
				return false
			}
		}
	}
	return !connected(p.Own)
}
