package referee

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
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

// IllegalMoveError explains a refused move in the game's own terms.
type IllegalMoveError struct {
	Move     Move
	Ply      int      // from 1, counting passes
	Position Position // in which the move was tried
	Fault    Fault
	Legal    []Move // the moves of the piece, if it is the mover's and the game goes on

	message string
}

func (e *IllegalMoveError) Error() string { return e.message }

// Hint says what could be played instead, as in "from h4 White can play h4-f4 or h4-f2".
func (e *IllegalMoveError) Hint() string {
	p, from := e.Position, e.Move.from
	switch {
	case e.Fault == GameOver:
		return "no move can follow the end of the game"
	case e.Fault == TooLong:
		return "the players can agree a result, or the director can rule on one"
	case len(e.Legal) > 0:
		return fmt.Sprintf("from %s %s can play %s", from, p.turn, listOf(e.Legal, "or"))
	}
	var movable []Square
	for own := p.own; own != 0; own = own.withoutFirst() {
		if targets(own.first(), p.own, p.enemy) != 0 {
			movable = append(movable, own.first())
		}
	}
	return fmt.Sprintf("%s can move from %s", p.turn, listOf(movable, "or"))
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
		why = p.explain(m, fault)
		if !m.IsPass() && p.own.has(m.from) {
			e.Legal = p.appendMovesFrom(nil, m.from)
		}
		if ply > len(g.moves)+1 {
			why += fmt.Sprintf(" (%s had no move, and so passed)", p.turn.Opponent())
		}
	}
	e.message = fmt.Sprintf("%s is illegal: %s", g.nameMove(ply, m), why)
	return e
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

// fault finds the first rule broken by a move that p does not allow.
func (p Position) fault(m Move) Fault {
	l, h, distance := route(m)
	switch {
	case m.IsPass():
		return UnforcedPass
	case p.enemy.has(m.from):
		return EnemyPiece
	case !p.own.has(m.from):
		return EmptySquare
	case distance == 0:
		return NotALine
	case distance != (l & (p.own | p.enemy)).count():
		return WrongDistance
	case h.between&p.enemy != 0:
		return JumpsEnemy
	}
	return OwnTarget
}

func (p Position) explain(m Move, fault Fault) string {
	l, h, distance := route(m)
	switch fault {
	case UnforcedPass:
		return fmt.Sprintf("%s has %s, and may pass only with none", p.turn, text.Count(p.countMoves(), "legal move"))
	case EmptySquare:
		return fmt.Sprintf("there is no piece on %s", m.from)
	case EnemyPiece:
		return fmt.Sprintf("the piece on %s is %s's, and it is %s's turn", m.from, p.turn.Opponent(), p.turn)
	case NotALine:
		if m.from == m.to {
			return fmt.Sprintf("the piece must leave %s", m.from)
		}
		return fmt.Sprintf("%s and %s are not on one rank, file or diagonal", m.from, m.to)
	case WrongDistance:
		n := (l & (p.own | p.enemy)).count()
		return fmt.Sprintf("%s holds %s, so %s moves %s, not %d",
			lineName(m, l), text.Count(n, "piece"), m.from, text.Count(n, "square"), distance)
	case JumpsEnemy:
		blockers, pieces := (h.between & p.enemy).squares(), "piece"
		if len(blockers) > 1 {
			pieces = "pieces"
		}
		return fmt.Sprintf("it would jump %s's %s on %s", p.turn.Opponent(), pieces, listOf(blockers, "and"))
	}
	return fmt.Sprintf("%s's own piece is on %s", p.turn, m.to)
}

// route returns the line that a move follows, its hop and its length, which is 0 if it follows none.
func route(m Move) (squares bitboard, h hop, distance int) {
	for i := range linesThrough[m.from.index] {
		l := &linesThrough[m.from.index][i]
		for n, hops := range l.hops {
			for _, h := range hops {
				if h.target.has(m.to) {
					return l.squares, h, n
				}
			}
		}
	}
	return 0, hop{}, 0
}

func lineName(m Move, l bitboard) string {
	switch {
	case m.from.Rank() == m.to.Rank():
		return "rank " + m.from.String()[1:]
	case m.from.File() == m.to.File():
		return "file " + m.from.String()[:1]
	}
	squares := l.squares()
	ends := [2]string{squares[0].String(), squares[len(squares)-1].String()}
	return fmt.Sprintf("the diagonal from %s to %s", min(ends[0], ends[1]), max(ends[0], ends[1]))
}

func listOf[T fmt.Stringer](items []T, conjunction string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return text.List(names, conjunction)
}
