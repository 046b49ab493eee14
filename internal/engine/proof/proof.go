// Package proof saves and checks the solver's proofs. It knows nothing of the solver, so trusting a
// result takes only the referee and [Proof.Check].
package proof

import "github.com/loatour/loatour/referee"

// Proof is a way to force a result from the last position of a game.
type Proof struct {
	Rules  referee.Rules
	Start  referee.Position
	Played []referee.Move // the game so far, whose positions count towards a repetition
	Result referee.Result // a win, or a draw: that neither side can force a win
	// Moves holds the winner's move in each position that the loser can bring about, or in a draw
	// each side's. A move that wins at once may be left out.
	Moves map[referee.Position]referee.Move
}

// Claimable returns the positions that a game has been through so often that a draw could be
// claimed if they came once more.
func Claimable(g *referee.Game) map[referee.Position]bool {
	times, claimable := map[referee.Position]int{}, map[referee.Position]bool{}
	for ply := range g.Verdict().Plies + 1 {
		p := g.PositionAt(ply)
		if times[p]++; times[p] == g.Rules().Repetition-1 {
			claimable[p] = true
		}
	}
	return claimable
}

// WinningMove returns a move that wins at once, if the game goes on and the side to move has one.
func WinningMove(p referee.Position, rules referee.Rules) (referee.Move, bool) {
	if rules.Verdict(p).Result != referee.Unfinished {
		return referee.Move{}, false
	}
	for _, m := range p.LegalMoves() {
		if next, _ := p.After(m); rules.Verdict(next).Result == referee.WinFor(p.Turn()) {
			return m, true
		}
	}
	return referee.Move{}, false
}
