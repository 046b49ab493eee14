package referee

// Verdict says who won a game, why, and after how many plies.
type Verdict struct {
	Result Result
	Reason Reason // empty while unfinished
	Plies  int
}

// Result says who won.
type Result string

// The results.
const (
	Unfinished Result = "unfinished"
	BlackWins  Result = "black"
	WhiteWins  Result = "white"
	Draw       Result = "draw"
	BothLose   Result = "none" // only by a ruling
)

// Reason says why a game ended.
type Reason string

// The reasons that the board shows by itself.
const (
	ByConnection   Reason = "connection"
	ByLastPiece    Reason = "last-piece"
	BySimultaneous Reason = "simultaneous"
	ByBlocked      Reason = "blocked"
)

// The reasons that take somebody's word.
const (
	ByRepetition  Reason = "repetition"
	ByResignation Reason = "resignation"
	ByAgreement   Reason = "agreement"
	ByTime        Reason = "time"
	ByForfeit     Reason = "forfeit"
	ByRuling      Reason = "ruling"
	// ByReport is a result that was handed in without the way in which the game ended.
	ByReport Reason = "reported"
	// ByAdjudication is the result that a search proved for an unfinished game.
	ByAdjudication Reason = "adjudication"
)

// OnBoard reports whether the moves alone end a game for this reason.
func (r Reason) OnBoard() bool {
	return r == ByConnection || r == ByLastPiece || r == BySimultaneous || r == ByBlocked
}

// WinFor returns the result in which a side wins.
func WinFor(side Side) Result {
	if side == Black {
		return BlackWins
	}
	return WhiteWins
}

var (
	resultWords = map[Result]string{
		Unfinished: "unfinished",
		BlackWins:  "Black won",
		WhiteWins:  "White won",
		Draw:       "drawn",
		BothLose:   "both sides lost",
	}
	reasonWords = map[Reason]string{
		ByConnection:   " by connection",
		ByLastPiece:    " with the last piece",
		BySimultaneous: " by simultaneous connection",
		ByBlocked:      " with the side to move blocked",
		ByRepetition:   " by repetition",
		ByResignation:  " by resignation",
		ByAgreement:    " by agreement",
		ByTime:         " on time",
		ByForfeit:      " by forfeit",
		ByRuling:       " by ruling",
		ByAdjudication: " by adjudication",
	}
)

// Describe adds the reason to the words for a result, so that "alder won" becomes "alder won on
// time". A report adds nothing.
func (r Reason) Describe(result string) string { return result + reasonWords[r] }

// Summary puts the result and its reason in words, as in "Black won by connection".
func (v Verdict) Summary() string { return v.Reason.Describe(resultWords[v.Result]) }
