package play

import (
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
)

// Turn is one player's time on move.
type Turn struct {
	Number  int // grows with each turn of the game
	Player  string
	Version int
	Began   time.Time
	Ended   time.Time // zero while it lasts
	Moved   bool      // or else a result or a correction ended it
	// Restarts says that it is neither the game's first turn nor follows from a move.
	Restarts bool
}

// Restart is the last time that a correction set the game going afresh.
type Restart struct {
	Turn int       // 0 if none has
	Told time.Time // when a player could first have known
}

// Started reports whether a player has ever been put on move.
func (g *Game) Started() bool { return g.LastTurn > 0 }

// Turn returns the turn in progress, or nil.
func (g *Game) Turn() *Turn {
	if len(g.Turns) == 0 || !g.Open() {
		return nil
	}
	turn := &g.Turns[len(g.Turns)-1]
	if !turn.Ended.IsZero() || turn.Version != g.Version || turn.Player != g.ToMove() {
		return nil
	}
	return turn
}

// Begin starts an open game in which nobody is on move, unless its end date has passed. It leaves
// any other game alone.
func (g *Game) Begin(at time.Time) {
	if !g.Open() || g.Turn() != nil || g.Damage != nil || g.PastEnd(at) {
		return
	}
	a := Act{By: journal.Desk, At: at}
	g.log(a, journal.Event{Kind: journal.Start})
	g.restartTurn(a)
}

// Suspend takes the player off move until the next Begin, as when their opponent is replaced.
func (g *Game) Suspend(at time.Time) {
	g.endTurn(at, false)
	g.setPlans(nil)
}

// afterCorrection brings the turn of a started game into line with its moves and its result.
func (g *Game) afterCorrection(a Act) {
	if g.Started() && g.Turn() == nil {
		g.restartTurn(a)
	}
}

func (g *Game) restartTurn(a Act) {
	g.Suspend(a.At)
	if !g.Open() || g.Damage != nil {
		return
	}
	if blocked := g.ToMove(); g.Board.MustPass() {
		passes := g.playForcedPasses()
		g.recordMoves(Act{By: journal.Desk, At: a.At}, blocked, passes)
	}
	if g.Open() {
		g.beginTurn(a.At, g.Started())
	}
}

func (g *Game) beginTurn(at time.Time, restarts bool) {
	g.LastTurn++
	turn := Turn{Number: g.LastTurn, Player: g.ToMove(), Version: g.Version, Began: at, Restarts: restarts}
	if restarts {
		g.Restart = Restart{turn.Number, at}
	}
	g.Turns = append(g.Turns, turn)
	g.note(TurnBegan{turn})
}

// endTurn ends any turn in progress, and adds all of Turns to the accounts. From then on their time
// is fixed, and nothing about them has to be loaded again.
func (g *Game) endTurn(at time.Time, moved bool) {
	for _, turn := range g.Turns {
		if turn.Ended.IsZero() {
			turn.Ended, turn.Moved = at, moved
		}
		used := g.timerOf(turn).used(turn.Ended)
		if side, theirs := g.Side(turn.Player); theirs {
			g.Accounts[side] = g.charge(g.Accounts[side], turn)
		}
		g.note(TurnEnded{turn, used, g.Accounts})
	}
	g.Turns = nil
}

// playForcedPasses plays on the board the passes that the rules force, and returns them.
func (g *Game) playForcedPasses() (passes []referee.Move) {
	for g.Board.MustPass() && g.Board.Play(referee.Pass()) == nil {
		passes = append(passes, referee.Pass())
	}
	return passes
}
