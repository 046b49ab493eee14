// Package puzzle finds puzzles in games. All that a puzzle says is proved by exhaustive search.
package puzzle

import (
	"context"

	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/engine/solver"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// LongestWin is the length in plies of the longest puzzle: a win in five moves.
const LongestWin = 9

// Effort bounds the miner's work.
type Effort struct {
	Plies int   // of the longest puzzle
	Nodes int64 // for each look at whether a wrong move wins later, or a defence loses later
}

// Full is the effort that a club's games get.
var Full = Effort{Plies: LongestWin, Nodes: 30_000}

// Mine returns the puzzles of a game. The game's review says where to
// look. Variations with other boards, moves or goals have none.
func Mine(ctx context.Context, g *referee.Game, review *study.Review, effort Effort) ([]study.Puzzle, error) {
	if _, ok := bridge.Board(g.PositionAt(0)); !ok {
		return nil, nil
	}
	const memoryMiB = 32
	m := miner{ctx, g.Rules(), solver.New(g.Rules(), memoryMiB), effort}
	moves := g.Moves()
	var kept []study.Puzzle
	var previous [2]*study.Puzzle // at each side's last turn
	for ply := 0; ply <= len(moves) && ctx.Err() == nil; ply++ {
		position := g.PositionAt(ply)
		side := position.Turn()
		p := m.find(position, review.At(ply))
		if p != nil {
			p.Ply = ply
			p.Missed = ply < len(moves) && moves[ply].String() != p.Turn.Right[0].Move
			if !continues(p, previous[side]) {
				kept = append(kept, m.complete(*p, position))
			}
		}
		previous[side] = p
	}
	return kept, ctx.Err()
}

// continues reports whether a puzzle only repeats the same side's of a move before: it has the same
// answer, or is the rest of a win that the player was carrying out.
func continues(p, previous *study.Puzzle) bool {
	if previous == nil || previous.Kind != p.Kind {
		return false
	}
	sameAnswer := previous.Turn.Right[0].Move == p.Turn.Right[0].Move
	return sameAnswer || p.Kind == study.Win && !previous.Missed && !p.Missed
}

// miner asks the solver about positions with no history. Once ctx ends, its answers mean nothing.
type miner struct {
	ctx    context.Context
	rules  referee.Rules
	solver *solver.Solver
	Effort
}

// find returns a position's puzzle with only its first move, or nil.
func (m *miner) find(p referee.Position, estimate study.Estimate) *study.Puzzle {
	const winning, playable = 0.9, 0.03
	const fewestChoices = 5
	if m.rules.Verdict(p).Result != referee.Unfinished || len(p.LegalMoves()) < fewestChoices {
		return nil
	}
	chance := estimate.Chance(p.Turn())
	switch {
	case chance >= winning:
		return m.findWin(p)
	case chance >= playable:
		return m.findDefence(p)
	}
	return nil
}

func (m *miner) findWin(p referee.Position) *study.Puzzle {
	plies := len(m.solver.BestLine(m.ctx, p, p.Turn(), m.Plies))
	if plies < 3 || plies%2 == 0 {
		return nil
	}
	right := firstTwo(p, func(next referee.Position) bool { return m.wins(next, p.Turn(), plies-1) })
	if len(right) != 1 {
		return nil
	}
	return &study.Puzzle{Kind: study.Win, Plies: plies, Turn: study.Turn{Right: []study.Answer{{Move: right[0].String()}}}}
}

// findDefence wants every move but one to lose within three moves, and that one not to lose for as
// far as we can see.
func (m *miner) findDefence(p referee.Position) *study.Puzzle {
	opponent := p.Turn().Opponent()
	for plies := 2; plies <= min(6, m.Plies); plies += 2 {
		holding := firstTwo(p, func(next referee.Position) bool { return !m.wins(next, opponent, plies-1) })
		if len(holding) > 1 {
			continue
		}
		if len(holding) == 0 || !m.holds(after(p, holding[0])) {
			return nil
		}
		return &study.Puzzle{Kind: study.Defence, Plies: plies, Turn: study.Turn{Right: []study.Answer{{Move: holding[0].String()}}}}
	}
	return nil
}

// holds reports whether the game goes on with no win in sight for either side.
func (m *miner) holds(p referee.Position) bool {
	const plies = 7
	if m.rules.Verdict(p).Result != referee.Unfinished || m.wins(p, p.Turn(), plies) {
		return false
	}
	_, decided := m.solver.Winner(m.ctx, p, m.Nodes)
	return !decided
}

// firstTwo returns the moves whose positions meet a test, and stops once there are too many.
func firstTwo(p referee.Position, test func(referee.Position) bool) []referee.Move {
	var found []referee.Move
	for _, move := range p.LegalMoves() {
		if len(found) < 2 && test(after(p, move)) {
			found = append(found, move)
		}
	}
	return found
}

func after(p referee.Position, legal referee.Move) referee.Position {
	next, _ := p.After(legal)
	return next
}

func (m *miner) wins(p referee.Position, side referee.Side, limit int) bool {
	return m.solver.WinsWithin(m.ctx, p, side, limit)
}
