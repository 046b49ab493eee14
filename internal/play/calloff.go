package play

import (
	"cmp"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
)

// CanAbort reports whether either player may still call the game off: it is a live friendly in
// which a side has yet to move.
func (g *Game) CanAbort() bool {
	return g.Open() && g.Friendly() && g.Terms.Live() && (!g.HasMoved(referee.Black) || !g.HasMoved(referee.White))
}

// Abort calls off a game that has not got going.
func (g *Game) Abort(a Act) error {
	if err := cmp.Or(g.CheckPlayer(a), g.checkOpen(a.At)); err != nil {
		return err
	}
	if !g.CanAbort() {
		return problem.New("only a live friendly can be called off, and only until both sides have moved").WithCode(CodeConflict)
	}
	g.callOff(a, a.Player)
	return nil
}

func (g *Game) callOff(a Act, player string) {
	g.CalledOff, g.Updated = true, a.At
	g.note(CalledOff{a.At})
	g.log(a, journal.Event{Kind: journal.CallOff, Player: player, Detail: journal.WithReason("called off", a.Reason)})
	g.settleClaims(a.At)
	g.Suspend(a.At)
}
