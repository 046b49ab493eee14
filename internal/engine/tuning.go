package engine

// The numbers that shape the search, set by matches. Margins are in the units of [Score]. A gap is
// how far a move's promise falls short of the best one's, where 256 is a factor of e in likelihood.
const (
	aspirationWindow = 40

	// A node is given up if its estimate is this far above what the enemy can already get.
	standMargin  = 40
	standPerPly  = 60
	nullMargin   = 30
	nullPerScore = 200

	// A move is skipped if its gap is wider than this.
	skipGap       = 350
	skipGapPerPly = 200
	// The same, as the estimate falls short of what is needed, per 128 of the shortfall.
	skipPerShortfall = 60

	// A later move is searched less deeply, by these parts of a ply in 1024.
	reduceBase     = 500
	reducePerGap   = 400 // per 256
	reducePerOrder = 60  // per product of the logarithms of depth and order
	reduceOnLine   = 1000
	reduceRefuting = 500

	killerBonus   = 200
	historyWeight = 300
	historyBonus  = 150
	historyMalus  = 100
)
