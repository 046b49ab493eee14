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
	mayMirror bool // the first move chooses between the start and its mirror image
}

// NewGame starts a game. The start alone sets up the board and says how pieces move and win:
// rules.Variant and rules.Size play no part.
func NewGame(start Position, rules Rules) *Game {
	const usualPlies = 63
	return &Game{
		rules:     rules,
		moves:     make([]Move, 0, usualPlies),
		positions: append(make([]Position, 0, usualPlies+1), start),
		verdict:   rules.verdict(&start, 0),
	}
}

// NewGame starts a game at the variation's own start. In [ScrambledEggs], a first move that is legal
// only in the mirror image of that start chooses the mirror image.
func (r Rules) NewGame() *Game {
	g := NewGame(r.Start(), r)
	g.mayMirror = r.Variant.row().mirrored
	return g
}

// Replay plays moves from the start. With an error, it returns the game as far as it was legal.
func Replay(start Position, moves []Move, rules Rules) (*Game, error) {
	return NewGame(start, rules).playAll(moves)
}

// Replay is the function [Replay] for a game that [Rules.NewGame] starts.
func (r Rules) Replay(moves []Move) (*Game, error) { return r.NewGame().playAll(moves) }

func (g *Game) playAll(moves []Move) (*Game, error) {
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
	if g.verdict.Result != Unfinished {
		return g.refuse(m, g.Position(), len(g.moves)+1, GameOver)
	}
	g.chooseLayout(m)
	p, passes := g.Position(), 0
	if !p.allows(m) {
		if !m.IsPass() {
			p, passes = g.afterForcedPasses()
		}
		if !p.allows(m) {
			return g.refuse(m, p, len(g.moves)+passes+1, p.fault(m))
		}
	}
	ply := len(g.moves) + passes + 1
	if ply > MaxPlies {
		return g.refuse(m, p, ply, TooLong)
	}
	for range passes {
		g.push(Pass())
	}
	g.push(p.marked(m))
	g.verdict = g.rules.verdict(g.current(), ply)
	return nil
}

func (g *Game) chooseLayout(first Move) {
	if !g.mayMirror || len(g.moves) > 0 {
		return
	}
	if mirror := g.positions[0].withColoursExchanged(); mirror.allows(first) {
		g.positions[0] = mirror
	}
}

// afterForcedPasses returns the position in which somebody next has a choice, and the number of
// passes that lead to it. With two armies a side, there can be three.
func (g *Game) afterForcedPasses() (p Position, passes int) {
	for p = g.Position(); p.mustPass() && g.rules.verdict(&p, 0).Result == Unfinished; passes++ {
		p = p.after(Pass())
	}
	return p, passes
}

func (g *Game) push(m Move) {
	g.positions = append(g.positions, g.current().after(m))
	g.moves = append(g.moves, m)
}

func (g *Game) current() *Position { return &g.positions[len(g.moves)] }

// Rules returns the rules that the game was started with.
func (g *Game) Rules() Rules { return g.rules }

// Moves returns a copy of the moves, with true capture marks and every pass.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Position returns the current position.
func (g *Game) Position() Position { return *g.current() }

// PositionAt returns the position after so many plies; 0 is the start. It panics if the game is
// shorter.
func (g *Game) PositionAt(ply int) Position { return g.positions[ply] }

// Verdict returns what the board alone shows. Its Plies is always the length of the game.
func (g *Game) Verdict() Verdict { return g.verdict }

// MustPass reports whether the game goes on, but the side to move can only pass. It is false if
// that side must also drop a piece, since it then has a choice to make.
func (g *Game) MustPass() bool { return g.verdict.Result == Unfinished && g.current().mustPass() }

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
