package engine

// The numbers that shape the search, tuned together by self-play. Margins are in the units of
// [Score]. A move's gap is how far its promise falls short of the best one's, where 256 is a factor
// of e in likelihood. A node's shortfall is how far its estimate is below alpha.
const (
	aspirationWindow = 40

	// A node's moves are not tried if its estimate is this far above beta...
	standMargin   = 30
	standPerPly   = 45
	standPerScore = 16 // per 128 of beta, as lopsided positions are judged less exactly
	// ...or this far below alpha, near the leaves.
	giveUpMargin = 250
	giveUpPerPly = 200

	nullMargin   = 30
	nullPerScore = 150

	// A move is skipped if its gap is wider than this.
	skipGap          = 350
	skipGapPerPly    = 150
	skipPerShortfall = 100 // less, per 128

	// A later move is searched less deeply, by these parts of a ply in 1024.
	reduceBase         = 500
	reducePerGap       = 500 // per 256
	reducePerOrder     = 60  // per product of the logarithms of depth and order
	reducePerShortfall = 200 // per 128
	reduceRefuting     = 500
	sparePrincipal     = 1000
	spareCapture       = 200
	spareParry         = 500

	killerBonus   = 150
	historyWeight = 300
	historyBonus  = 150
	historyMalus  = 100 // per 128 of the bonus
)
