package network

import "github.com/loatour/loatour/internal/board"

// Shape sums up how one side's pieces hang together, wherever they stand.
type Shape uint16

// Greater counts than these are not told apart.
const (
	mostPieces = 12
	mostGroups = 7
	mostLone   = 5
	mostSolid  = 3

	shapeCount = (mostPieces + 1) * (mostGroups + 1) * (mostLone + 1) * (mostSolid + 1)
)

// ShapeOf counts a side's pieces, its groups, its lone pieces, and its 2×2 blocks of three or four.
func ShapeOf(b board.Bits) Shape {
	west, east := b&^board.FileH<<1, b&^board.FileA>>1
	south, southWest, southEast := b<<8, west<<8, east<<8

	// Going up the board, a piece either starts a group, extends one, or joins two. A ring counts
	// as one group too few, which is the price of having no loop here.
	starts := b &^ (west | southWest | south | southEast)
	joins := b &^ south & southEast & (west | southWest)
	groups := starts.Count() - joins.Count()
	solid := (b&west&(south|southWest) | south&southWest&(b|west)).Count()

	shape := min(b.Count(), mostPieces)
	shape = shape*(mostGroups+1) + min(max(groups, 0), mostGroups)
	shape = shape*(mostLone+1) + min(b.Lone().Count(), mostLone)
	return Shape(shape*(mostSolid+1) + min(solid, mostSolid))
}

func shapeRows(own, enemy Shape) (ownRow, enemyRow uint16) {
	return linePatternCount + uint16(own), linePatternCount + shapeCount + uint16(enemy)
}

// Contact returns the number of friends that a piece has beside it before its move, and after.
func Contact(own board.Bits, m board.Move) (before, after int) {
	friends := own &^ m.From.Bit()
	return (friends & m.From.Neighbours()).Count(), (friends & m.To.Neighbours()).Count()
}
