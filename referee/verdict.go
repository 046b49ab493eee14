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
)

// OnBoard reports whether the moves alone end a game for this reason.
func (r Reason) OnBoard() bool {
	return r == ByConnection || r == ByLastPiece || r == BySimultaneous || r == ByBlocked
}
