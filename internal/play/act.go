package play

import (
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
)

// Act says who does something to a game, and when.
type Act struct {
	By journal.Actor
	At time.Time
	// Player is whose action it is. The director may act for a player, as from a postcard.
	Player string
	// Saw is the game as the player had it before them, if their door knows.
	Saw *View

	Reason  string        // the director's
	Message string        // the player's words for their opponent, or in a dispute for the director
	Lag     time.Duration // how long the network held up a live move
}

// View names a state of a game that a door showed to a player.
type View struct {
	Version int
	Turn    int // the number of the latest
}

// View returns the present state's name.
func (g *Game) View() View { return View{g.Version, g.LastTurn} }

// The codes of the refusals that a door may want to tell apart.
const (
	CodeNotYours    = "not-your-game"
	CodeNotAllowed  = "not-allowed" // to this kind of actor
	CodeNotYourTurn = "not-your-turn"
	CodeNotStarted  = "not-started"
	CodeOver        = "game-over"
	CodeHeld        = "held"     // by a claim, or for the director
	CodeOutdated    = "outdated" // it answers an earlier state of the game
	CodeNothingNew  = "nothing-new"
	CodeConflict    = "conflict"
	CodeWrongStart  = "wrong-start"
)

// CheckPlayer requires the act to be a player's own, or the director's on their behalf.
func (g *Game) CheckPlayer(a Act) error {
	switch {
	case a.By == journal.Director && !g.Has(a.Player):
		return problem.New("%s does not play in game %d", a.Player, g.ID).WithCode(CodeNotYours).WithHint("name %s or %s", g.Black, g.White)
	case a.By != journal.Director && (a.By != journal.Player(a.Player) || !g.Has(a.Player)):
		return problem.New("you do not play in game %d", g.ID).WithCode(CodeNotYours)
	}
	return g.CheckWhole()
}

func (g *Game) checkDirector(a Act) error {
	if a.By != journal.Director {
		return problem.New("only the director can do that to game %d", g.ID).WithCode(CodeNotAllowed)
	}
	return nil
}

// CheckWhole refuses a game whose stored moves do not replay.
func (g *Game) CheckWhole() error {
	if g.Damage != nil {
		return problem.New("game %d is damaged: %v", g.ID, g.Damage).WithRemedy(remedy.Remedy{Do: remedy.Verify})
	}
	return nil
}

// checkOpen says why the players can no longer decide the game, or returns nil.
func (g *Game) checkOpen(at time.Time) error {
	switch {
	case g.Outcome.Decided() || g.CalledOff:
		return problem.New("game %d is over", g.ID).WithCode(CodeOver)
	case g.Place.Finished:
		return problem.New("%s is finished", g.Place.Name).WithCode(CodeOver)
	case g.PastEnd(at) && g.Pending() == nil:
		return problem.New("the end date has passed, so game %d is for %s to decide", g.ID, g.JudgeAtEnd(at)).WithCode(CodeHeld)
	}
	return nil
}

// checkInPlay requires a player of the game, at a time when moves can be made.
func (g *Game) checkInPlay(a Act) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	switch err := g.checkOpen(a.At); {
	case err != nil:
		return err
	case g.Pending() != nil:
		return problem.New("a result has been reported for game %d, and play stops until that is settled", g.ID).WithCode(CodeHeld)
	case g.Turn() == nil:
		return problem.New("game %d has not started yet", g.ID).WithCode(CodeNotStarted)
	}
	return nil
}

// sawOlderPosition reports whether the player acts on a position that is no longer the game's.
func (g *Game) sawOlderPosition(a Act) bool {
	if a.Saw != nil {
		return a.Saw.Version != g.Version
	}
	return g.Version > 0 && a.At.Before(g.Updated)
}

// checkKnowsOfRestart refuses what a player did before they could know of the director's last
// correction. A resignation may cross with a move, but not with a takeback or a reopening.
func (g *Game) checkKnowsOfRestart(a Act) error {
	if a.At.Before(g.Restart.Told) || a.Saw != nil && a.Saw.Turn < g.Restart.Turn {
		return problem.New("your message answers game %d as it was before the director's correction", g.ID).WithCode(CodeOutdated)
	}
	return nil
}
