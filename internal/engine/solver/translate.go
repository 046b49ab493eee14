package solver

import (
	"github.com/loatour/loatour/internal/engine/proof"
	"github.com/loatour/loatour/referee"
)

// line follows the plan from a position for as long as it has entries.
func (plan strategy[P]) line(from placed[P]) []P {
	var line []P
	for step, ok := plan[from]; ok; step, ok = plan[from] {
		line = append(line, step.to)
		from = placed[P]{step.to, from.turn.Opponent()}
	}
	return line
}

// movesAlong returns the moves that lead through a line of positions, and the winning move if the
// line stops short of it.
func (s *search[P]) movesAlong(p referee.Position, line []P, winner referee.Side) []referee.Move {
	var moves []referee.Move
	for _, next := range line {
		m := s.moveTo(p, next)
		moves = append(moves, m)
		p, _ = p.After(m)
	}
	if m, ok := proof.WinningMove(p, s.rules); ok && p.Turn() == winner {
		moves = append(moves, m)
	}
	return moves
}

func (s *search[P]) moveTo(p referee.Position, next P) referee.Move {
	wanted := s.restore(next, p.Turn().Opponent())
	for _, m := range p.LegalMoves() {
		if after, _ := p.After(m); after == wanted {
			return m
		}
	}
	panic("solver: the referee has no move to a position that the search reached from " + p.FEN())
}

// proofOf writes a plan in the referee's terms.
func (s *search[P]) proofOf(g *referee.Game, result referee.Result, plan strategy[P]) *proof.Proof {
	written := &proof.Proof{Rules: s.rules, Start: g.PositionAt(0), Played: g.Moves(), Result: result, Moves: map[referee.Position]referee.Move{}}
	for from, step := range plan {
		if result != referee.WinFor(from.turn.Opponent()) {
			p := s.restore(from.position, from.turn)
			written.Moves[p] = s.moveTo(p, step.to)
		}
	}
	return written
}
