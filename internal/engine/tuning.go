package engine

// The numbers that shape the search, tuned together by self-play. Margins are in the units of
// [Score]. A move's gap is how far its promise falls short of the best one's, where 256 is a factor
// of e in likelihood. A node's shortfall is how far its estimate is below alpha.
const (
	aspirationWindow = 49

	// A node's moves are not tried if its estimate is this far above beta...
	standMargin   = 27
	standPerPly   = 43
	standPerScore = 10 // per 128 of beta, as lopsided positions are judged less exactly
	// ...or this far below alpha, near the leaves.
	giveUpMargin = 362
	giveUpPerPly = 238

	nullMargin   = 33
	nullPerScore = 163

	// A move is skipped if its gap is wider than this.
	skipGap          = 396
	skipGapPerPly    = 222
	skipPerShortfall = 102 // less, per 128

	// A later move is searched less deeply, by these parts of a ply in 1024.
	reduceBase         = 584
	reducePerGap       = 565 // per 256
	reducePerOrder     = 92  // per product of the logarithms of depth and order
	reducePerShortfall = 184 // per 128
	reduceRefuting     = 361
	sparePrincipal     = 1023
	spareCapture       = 342
	spareParry         = 247

	killerBonus   = 143
	historyWeight = 261
	historyBonus  = 199
	historyMalus  = 65 // per 128 of the bonus
)
