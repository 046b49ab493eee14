package engine

import "github.com/loatour/loatour/referee"

// oneSquare is the unit of distance in the rule of thumb.
const oneSquare = 64

// point is a place on the board, which need not be the middle of a square.
type point struct{ file, rank int }

func centreOf(pieces []referee.Square) (c point) {
	for _, s := range pieces {
		c.file, c.rank = c.file+s.File()*oneSquare, c.rank+s.Rank()*oneSquare
	}
	count := max(len(pieces), 1)
	return point{c.file / count, c.rank / count}
}

// distance counts a diagonal step as a little more than a straight one.
func (c point) distance(s referee.Square) int {
	files, ranks := abs(s.File()*oneSquare-c.file), abs(s.Rank()*oneSquare-c.rank)
	return max(files, ranks) + min(files, ranks)/4
}

// togetherness is what a player sees at a glance: that a side's pieces are close to each other, and
// to the middle of the board. It uses means, since a side is no worse off for having fewer pieces.
func togetherness(p *referee.Position, side referee.Side) int {
	pieces := p.Pieces(side)
	centre, half := centreOf(pieces), (p.Size()-1)*oneSquare/2
	var scatter, remoteness int
	for _, s := range pieces {
		scatter += centre.distance(s)
		remoteness += point{half, half}.distance(s)
	}
	count := max(len(pieces), 1)
	// Even a solid block is wider for having more pieces.
	unavoidable := oneSquare/2 + count*oneSquare/12
	return 6*unavoidable - (4*scatter+2*remoteness)/count
}

func abs(n int) int { return max(n, -n) }
