package tournament

import (
	"time"

	"github.com/loatour/loatour/referee"
)

// Game is one game between two players.
type Game struct {
	ID           int    // unique in a club's history
	Round, Board int    // from 1; both 0 in an imported event
	Black, White string // handles
	Start        string // FEN; empty for the start of the tournament's variant
	Moves        []referee.Move
	Outcome      Outcome   // the one in force
	Rulings      []Ruling  // oldest first, withdrawn ones too
	Paired       time.Time // when the game was made
	Updated      time.Time // when its moves or outcome last changed
}

// Player returns the handle of the player on a side.
func (g *Game) Player(side referee.Side) string {
	if side == referee.Black {
		return g.Black
	}
	return g.White
}

// Side returns the side that a player has, if the game is theirs.
func (g *Game) Side(handle string) (side referee.Side, ok bool) {
	if handle == g.White {
		return referee.White, true
	}
	return referee.Black, handle == g.Black
}
