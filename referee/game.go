package referee

import "slices"

// MaxPlies is the length of the longest game that can be played or read.
const MaxPlies = 2000

// Game is a sequence of legal moves under one set of rules.
type Game struct {
	rules     Rules
	moves     []Move
	positions []Position // the start, then one after each move
	verdict   Verdict
}

// NewGame starts a game. The start alone sets up the board: rules.Variant plays no part.
func NewGame(start Position, rules Rules) *Game {
	const usualPlies = 63
	return &Game{
		rules:     rules,
		moves:     make([]Move, 0, usualPlies),
		positions: append(make([]Position, 0, usualPlies+1), start),
		verdict:   rules.verdict(start, 0),
	}
}

// Replay plays moves from the start. With an error, it returns the game as far as it was legal.
func Replay(start Position, moves []Move, rules Rules) (*Game, error) {
	g := NewGame(start, rules)
	for _, m := range moves {
		if err := g.Play(m); err != nil {
			return g, err
		}
	}
	return g, nil
}

// Play makes a move, whatever its capture mark says. A forced pass may be left out: it is then
// played first. An illegal move changes nothing, and gives an [*IllegalMoveError].
func (g *Game) Play(m Move) error {
	p, ply := g.Position(), len(g.moves)+1
	if g.verdict.Result != Unfinished {
		return g.refuse(m, p, ply, GameOver)
	}
	passFirst := !m.IsPass() && !p.allows(m) && p.blocked()
	if passFirst {
		p, ply = p.after(Pass()), ply+1
	}
	if !p.allows(m) {
		return g.refuse(m, p, ply, p.fault(m))
	}
	if ply > MaxPlies {
		return g.refuse(m, p, ply, TooLong)
	}
	if passFirst {
		g.push(Pass(), p)
	}
	if !m.IsPass() {
		m = p.marked(m.from, m.to)
	}
	g.push(m, p.after(m))
	g.verdict = g.rules.verdict(g.Position(), ply)
	return nil
}

func (g *Game) push(m Move, next Position) {
	g.moves = append(g.moves, m)
	g.positions = append(g.positions, next)
}

// Moves returns a copy of the moves, with true capture marks and every pass.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Position returns the current position.
func (g *Game) Position() Position { return g.positions[len(g.moves)] }

// PositionAt returns the position after so many plies; 0 is the start. It panics if the game is
// shorter.
func (g *Game) PositionAt(ply int) Position { return g.positions[ply] }

// Verdict returns what the board alone shows. Its Plies is always the length of the game.
func (g *Game) Verdict() Verdict { return g.verdict }

// MustPass reports whether the game goes on, but the side to move can only pass.
func (g *Game) MustPass() bool { return g.verdict.Result == Unfinished && g.Position().blocked() }

// CanClaimRepetition reports whether the current position, with the same side to move, has
// occurred often enough for a draw.
func (g *Game) CanClaimRepetition() bool {
	if g.rules.Repetition == 0 || g.verdict.Result != Unfinished {
		return false
	}
	current, times := g.Position(), 0
	for _, p := range g.positions {
		if p == current {
			times++
		}
	}
	return times >= g.rules.Repetition
}
