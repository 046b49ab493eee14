// Package scene describes a board to whatever draws it, so that no drawing needs to know the rules.
package scene

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/referee"
)

// What a square can hold, besides a piece.
const (
	Empty     = '.'
	Hole      = '*'
	BlackHole = 'o'
)

// Scene is what a board shows at one moment, in any variation.
type Scene struct {
	Size int `json:"size"`
	// Squares has a letter for each square, rank by rank from a1. A piece is b or w, and in capitals
	// if it belongs to its side's second army.
	Squares string `json:"squares"`
	Turn    string `json:"turn"`           // "black" or "white"
	Army    string `json:"army,omitempty"` // the letter of the army to move, if there are armies
	Last    string `json:"last,omitempty"` // the move that led here
	Status  string `json:"status"`         // what happens next, or how the game ended, in words

	Result referee.Result `json:"result,omitempty"` // set if the board shows the game to be over
	Joined []string       `json:"joined,omitempty"` // the sides that have reached the goal

	// These are set only by [Playable].
	Legal    []string `json:"legal,omitempty"`
	Repeated bool     `json:"repeated,omitempty"` // a draw by repetition can be claimed
}

var sides = [...]referee.Side{referee.Black, referee.White}

// Colour is a side's name in a scene.
func Colour(side referee.Side) string {
	return [...]string{referee.Black: "black", referee.White: "white"}[side]
}

// Of shows a game as it stands.
func Of(g *referee.Game) Scene {
	p, verdict := g.Position(), g.Verdict()
	s := OfPosition(p)
	if moves := g.Moves(); len(moves) > 0 {
		s.Last = moves[len(moves)-1].String()
	}
	if verdict.Result == referee.Unfinished {
		return s
	}
	s.Result, s.Status, s.Army = verdict.Result, describeEnd(verdict, g.Rules().Variant), ""
	for _, side := range sides {
		if p.HasWon(side) {
			s.Joined = append(s.Joined, Colour(side))
		}
	}
	return s
}

// Playable is like [Of], and adds what the side to move may do.
func Playable(g *referee.Game) Scene {
	s := Of(g)
	if s.Result == "" {
		s.Repeated = g.CanClaimRepetition()
		for _, m := range g.Position().LegalMoves() {
			s.Legal = append(s.Legal, m.String())
		}
	}
	return s
}

// OfPosition shows a position in which play goes on.
func OfPosition(p referee.Position) Scene {
	s := Scene{Size: p.Size(), Squares: squares(p), Turn: Colour(p.Turn()), Status: describeTurn(p)}
	if p.Army() != referee.NoArmy {
		s.Army = string(letter(p.Turn(), p.Army()))
	}
	return s
}

func squares(p referee.Position) string {
	letters := []byte(strings.Repeat(string(Empty), p.Size()*p.Size()))
	put := func(s referee.Square, letter byte) { letters[s.Rank()*p.Size()+s.File()] = letter }
	for _, side := range sides {
		for _, s := range p.Pieces(side) {
			put(s, letter(side, p.ArmyAt(s)))
		}
	}
	for _, s := range p.Holes() {
		put(s, Hole)
	}
	if s, ok := p.BlackHole(); ok {
		put(s, BlackHole)
	}
	return string(letters)
}

func letter(side referee.Side, army referee.Army) byte {
	if army.IsSecond() {
		return "BW"[side]
	}
	return "bw"[side]
}

func describeTurn(p referee.Position) string {
	words, opponent := p.Turn().String()+" to move", p.Turn().Opponent()
	switch {
	case p.Army().IsSecond():
		return words + " the army with diamonds"
	case p.Army() != referee.NoArmy:
		return words + " the plain army"
	case p.Waiting(opponent) > 0:
		return fmt.Sprintf("%s, then drop a %s piece (%d left)", words, Colour(opponent), p.Waiting(opponent))
	}
	return words
}

func describeEnd(v referee.Verdict, variant referee.Variant) string {
	outcome := map[referee.Result]string{referee.BlackWins: "Black wins", referee.WhiteWins: "White wins", referee.Draw: "Drawn"}[v.Result]
	switch {
	case v.Reason == referee.ByBlocked:
		return outcome + ": there is no move"
	case v.Reason == referee.BySimultaneous:
		return outcome + ": both sides are connected"
	case variant == referee.Hamilton:
		return outcome + ": one walk visits every piece"
	case variant == referee.Euler:
		return outcome + ": groups less gaps come to 1 or less"
	}
	return outcome + ": all in one group"
}
