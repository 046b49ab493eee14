package referee

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/phrase"
)

// IllegalMoveError explains a refused move in the game's own terms.
type IllegalMoveError struct {
	Move     Move
	Ply      int      // from 1, counting passes
	Position Position // in which the move was tried
	Fault    Fault
	Legal    []Move // the moves of the piece, without any drop, if it is its turn and the game goes on

	message string
}

func (e *IllegalMoveError) Error() string { return e.message }

// Hint says what could be played instead, as in "from h4 White can play h4-f4 or h4-f2".
func (e *IllegalMoveError) Hint() string {
	p, step := &e.Position, e.Move.withoutDrop()
	switch {
	case e.Fault == GameOver:
		return "no move can follow the end of the game"
	case e.Fault == TooLong:
		return "the players can agree a result, or the director can rule on one"
	case e.Fault == UnexpectedDrop:
		return fmt.Sprintf("write the move alone: %s", step)
	case p.dropsLeft > 0 && p.allowsStep(step):
		return "add any empty square for the drop, as in " + p.exampleDrop(step).String()
	case p.dropsLeft > 0 && p.blocked():
		return fmt.Sprintf("%s has no move, and so passes and drops, as in %s", p.turn, p.exampleDrop(Pass()))
	case len(e.Legal) > 0:
		return fmt.Sprintf("from %s %s can play %s", step.from, p.turn, listOf(e.Legal, "or"))
	}
	movable := slices.DeleteFunc(squaresOf(p.movers()), func(s Square) bool { return !p.canStep(s) })
	if len(movable) == 0 {
		return p.mover() + " has no move"
	}
	return fmt.Sprintf("%s can move from %s", p.mover(), listOf(movable, "or"))
}

func (p *Position) exampleDrop(step Move) Move {
	return step.WithDrop(Square{p.emptyAfter(step).First()})
}

// mover names whoever is to move: a side, or one of its armies.
func (p *Position) mover() string {
	if army := p.Army(); army != NoArmy {
		return army.String()
	}
	return p.turn.String()
}

func (g *Game) refuse(m Move, p Position, ply int, fault Fault) error {
	e := &IllegalMoveError{Move: m, Ply: ply, Position: p, Fault: fault}
	var why string
	switch fault {
	case GameOver:
		why = g.ending()
	case TooLong:
		why = fmt.Sprintf("a game is limited to %d plies", MaxPlies)
	default:
		why = p.explain(m, fault) + g.notePasses(ply-1-len(g.moves))
		if !m.IsPass() && m.from.in(p.movers()) {
			e.Legal = p.appendSteps(nil, m.from)
		}
	}
	e.message = fmt.Sprintf("%s is illegal: %s", g.nameMove(ply, m), why)
	return e
}

// notePasses says who made the forced passes that were taken to come before a move.
func (g *Game) notePasses(passes int) string {
	if passes == 0 {
		return ""
	}
	var passers []string
	for p := g.Position(); len(passers) < passes; p = p.after(Pass()) {
		passers = append(passers, p.mover())
	}
	return fmt.Sprintf(" (%s had no move, and so passed)", phrase.List(passers, "and"))
}

func (g *Game) nameMove(ply int, m Move) string {
	number, side := g.positions[0].MoveNumber(ply)
	return fmt.Sprintf("move %d (%s, %s)", number, side, m)
}

func (g *Game) ending() string {
	n := len(g.moves)
	if n == 0 {
		return "the game is over in its starting position: " + g.verdict.Summary()
	}
	return fmt.Sprintf("the game ended with %s: %s", g.nameMove(n, g.moves[n-1]), g.verdict.Summary())
}

func listOf[T any](items []T, conjunction string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = fmt.Sprint(item)
	}
	return phrase.List(names, conjunction)
}
