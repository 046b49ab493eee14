package play

import (
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Adjudication is a search of an unfinished game, with what it takes to check a ruling made on it.
type Adjudication struct {
	Plies  int            // the length of the game that was searched
	Result referee.Result // that was proved; Unfinished if none was
	Line   []referee.Move // the win
	Proof  []byte         // empty without a result
	// Nodes is the search's budget, and Edition names the solver that can repeat it.
	Nodes   int64
	Edition int64
}

// Outcome returns the ruling that follows: a proved win wins, and any other game is drawn.
func (j Adjudication) Outcome() tournament.Outcome {
	if j.Result == referee.Unfinished {
		return tournament.NewOutcome(referee.Draw, referee.ByAdjudication)
	}
	return tournament.NewOutcome(j.Result, referee.ByAdjudication)
}

// CheckAdjudicable says why the director cannot have the game adjudicated, or returns nil.
func (g *Game) CheckAdjudicable() error {
	switch {
	case g.Outcome.Decided() || g.CalledOff:
		return problem.New("game %d is over: %s", g.ID, g.Result()).WithCode(CodeOver)
	case g.Pending() != nil || g.Disputed():
		return problem.New("a claim about game %d must be settled first, since its moves may change", g.ID).WithCode(CodeHeld)
	}
	return g.CheckWhole()
}

// AwaitsAdjudication reports whether the end date has left the game to the solver.
func (g *Game) AwaitsAdjudication(at time.Time) bool {
	if g.Terms.AtEnd != tournament.AtEndAdjudicate || !g.Open() || !g.PastEnd(at) || g.CheckAdjudicable() != nil {
		return false
	}
	t := g.MoveTimer()
	return t == nil || !t.Expired(g.EndDate()) // a loss on time came first
}

// JudgeAtEnd says who is to decide a game that is open past its end date.
func (g *Game) JudgeAtEnd(at time.Time) string {
	if g.AwaitsAdjudication(at) {
		return "the computer"
	}
	return "the director"
}

// Adjudicate rules on a search of the game as it stands. The director needs a proof. The desk
// acts only on a game that awaits it, and draws that if nothing was proved.
func (g *Game) Adjudicate(a Act, found Adjudication) error {
	authority := tournament.ByClock
	if a.By != journal.Desk {
		authority = tournament.ByDirector
		if err := g.checkDirector(a); err != nil {
			return err
		}
	}
	switch err := g.CheckAdjudicable(); {
	case err != nil:
		return err
	case a.By == journal.Desk && !g.AwaitsAdjudication(a.At):
		return problem.New("game %d is not left to the solver", g.ID).WithCode(CodeNotAllowed)
	case a.By != journal.Desk && found.Result == referee.Unfinished:
		return problem.New("nothing is proved in game %d", g.ID).WithCode(CodeNotAllowed)
	}
	g.rule(a, found.Outcome(), authority, a.Reason)
	g.note(Adjudicated{found})
	return nil
}
