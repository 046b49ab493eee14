package referee

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/phrase"
	"github.com/loatour/loatour/internal/board"
)

// Fault is the rule that a move breaks. Its values are stable.
type Fault string

// The faults.
const (
	EmptySquare   Fault = "empty-square"
	EnemyPiece    Fault = "enemy-piece"
	NotALine      Fault = "not-a-line"
	WrongDistance Fault = "wrong-distance"
	JumpsEnemy    Fault = "jumps-enemy"
	OwnTarget     Fault = "own-target"
	UnforcedPass  Fault = "unforced-pass"
	GameOver      Fault = "game-over"
	TooLong       Fault = "too-long"
)

// The faults that come with the variations.
const (
	OffBoard       Fault = "off-board"
	OntoHole       Fault = "onto-hole"
	UnforcedExit   Fault = "unforced-exit"
	WrongArmy      Fault = "wrong-army"
	MissingDrop    Fault = "missing-drop"
	UnexpectedDrop Fault = "unexpected-drop"
	DropOnPiece    Fault = "drop-on-piece"
)

// fault finds the first rule broken by a move that p does not allow.
func (p *Position) fault(m Move) Fault {
	switch _, off := m.squareOff(p.size()); {
	case off:
		return OffBoard
	case !p.allowsStep(m):
		return p.faultOfStep(m)
	case p.dropsLeft == 0:
		return UnexpectedDrop
	case !m.drops():
		return MissingDrop
	}
	return DropOnPiece
}

func (p *Position) faultOfStep(m Move) Fault {
	switch r := p.route(m); {
	case m.IsPass():
		return UnforcedPass
	case m.from.in(p.enemy):
		return EnemyPiece
	case !m.from.in(p.own):
		return EmptySquare
	case !m.from.in(p.movers()):
		return WrongArmy
	case m.IsExit():
		return UnforcedExit
	case m.to.in(p.holes.Set()):
		return OntoHole
	case r.line.IsEmpty():
		return NotALine
	case r.distance != r.pieces:
		return WrongDistance
	case !r.jumped.IsEmpty():
		return JumpsEnemy
	}
	return OwnTarget
}

// route is the way that a move takes. Its line is empty if it follows no rank, file or diagonal.
type route struct {
	line     board.Set
	pieces   int // on the line
	distance int
	jumped   board.Set // enemy pieces
}

func (p *Position) route(m Move) route {
	line, crossed := board.Route(p.size(), m.from.index, m.to.index)
	return route{line, line.Intersect(p.own.Union(p.enemy)).Count(), crossed.Count() + 1, crossed.Intersect(p.enemy)}
}

func (p *Position) explain(m Move, fault Fault) string {
	switch fault {
	case OffBoard:
		s, _ := m.squareOff(p.size())
		return fmt.Sprintf("%s is off the %d×%[2]d board, which ends at %s", s, p.size(), p.Square(p.size()-1, p.size()-1))
	case UnforcedPass:
		return fmt.Sprintf("%s has %s, and may pass only with none", p.mover(), phrase.Count(p.countSteps(), "legal move"))
	case EmptySquare:
		return p.explainEmpty(m.from)
	case EnemyPiece:
		return fmt.Sprintf("the piece on %s is %s's, and it is %s's turn", m.from, p.turn.Opponent(), p.turn)
	case WrongArmy:
		return fmt.Sprintf("the piece on %s belongs to %s, and it is the turn of %s", m.from, p.ArmyAt(m.from), p.Army())
	case UnforcedExit:
		if p.twist != vanishingSquares {
			return "a piece can exit only in the variant gemma"
		}
		return fmt.Sprintf("the piece on %s has a move, and may exit only with none", m.from)
	case OntoHole:
		return fmt.Sprintf("%s is a hole", m.to)
	case MissingDrop:
		return fmt.Sprintf("the drop is missing: %s must also drop one of %s's pieces", p.turn, p.turn.Opponent())
	case UnexpectedDrop:
		return "no piece is waiting to be dropped"
	case DropOnPiece:
		return fmt.Sprintf("after the move there is a piece on %s, and a drop needs an empty square", m.dropSquare())
	}
	return p.explainRoute(m, fault)
}

func (p *Position) explainEmpty(s Square) string {
	switch {
	case s.in(p.holes.Set()):
		return fmt.Sprintf("%s is a hole, and has no piece", s)
	case p.twist == swallowingCentre && s == p.centre():
		return fmt.Sprintf("%s is the black hole, and a piece that lands there leaves the game", s)
	}
	return fmt.Sprintf("there is no piece on %s", s)
}

func (p *Position) explainRoute(m Move, fault Fault) string {
	switch r := p.route(m); fault {
	case NotALine:
		if m.from == m.to {
			return fmt.Sprintf("the piece must leave %s", m.from)
		}
		return fmt.Sprintf("%s and %s are not on one rank, file or diagonal", m.from, m.to)
	case WrongDistance:
		return fmt.Sprintf("%s holds %s, so %s moves %s, not %d",
			lineName(m, r.line), phrase.Count(r.pieces, "piece"), m.from, phrase.Count(r.pieces, "square"), r.distance)
	case JumpsEnemy:
		pieces := "piece"
		if r.jumped.Count() > 1 {
			pieces = "pieces"
		}
		return fmt.Sprintf("it would jump %s's %s on %s", p.turn.Opponent(), pieces, listOf(squaresOf(r.jumped), "and"))
	}
	return fmt.Sprintf("%s's own piece is on %s", p.turn, m.to)
}

func lineName(m Move, line board.Set) string {
	switch {
	case m.from.Rank() == m.to.Rank():
		return "rank " + m.from.String()[1:]
	case m.from.File() == m.to.File():
		return "file " + m.from.String()[:1]
	}
	squares := squaresOf(line)
	ends := [2]string{squares[0].String(), squares[len(squares)-1].String()}
	return fmt.Sprintf("the diagonal from %s to %s", min(ends[0], ends[1]), max(ends[0], ends[1]))
}
