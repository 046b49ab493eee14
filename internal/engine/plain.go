package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/loatour/loatour/referee"
)

// plainSearch is alpha-beta through the referee, with an estimate by rule of thumb. It knows nothing
// of any variation but what the referee tells it. The weakest levels use it too.
type plainSearch struct {
	meter
	rules   referee.Rules
	root    referee.Position
	choices []referee.Move            // the best so far is first
	past    map[referee.Position]int  // how often each position has occurred in the game
	plies   [maxPly + 1]plainWorkings // one for each ply of the line being searched
	score   int
	line    []referee.Move
}

type plainWorkings struct {
	moves  []referee.Move
	ranked []plainMove
	killer referee.Move
	line   []referee.Move
}

type plainMove struct {
	move    referee.Move
	promise int
}

func searchPlainly(ctx context.Context, d *deepening) Result {
	s := &plainSearch{meter: d.meter(ctx, 1), rules: d.game.Rules(), root: d.game.Position(), past: map[referee.Position]int{}}
	for ply := range d.game.Verdict().Plies + 1 {
		s.past[d.game.PositionAt(ply)]++
	}
	for _, m := range s.rank(&s.plies[0], &s.root, d.choices) {
		s.choices = append(s.choices, m.move)
	}
	s.line = []referee.Move{s.choices[0]}
	return d.run(s, &s.meter)
}

func (s *plainSearch) bestScore() Score         { return Score(s.score) }
func (s *plainSearch) bestLine() []referee.Move { return s.line }

func (s *plainSearch) deepen(depth int) {
	alpha, before := -infinite, s.score
	for i, m := range s.choices {
		next, _ := s.root.After(m)
		score := -s.search(&next, 1, depth-1, -infinite, -alpha)
		if s.stopped {
			if i > 0 && alpha <= min(-decided, before-1) { // an untried move is better than a lost one
				s.score, s.line = before, []referee.Move{m}
			}
			return
		}
		if score > alpha {
			alpha, s.score, s.line = score, score, append([]referee.Move{m}, s.plies[1].line...)
			copy(s.choices[1:], s.choices[:i])
			s.choices[0] = m
		}
	}
}

func (s *plainSearch) search(p *referee.Position, ply, depth, alpha, beta int) int {
	here := &s.plies[ply]
	if here.line = here.line[:0]; s.count() {
		return draw
	}
	if score, over := s.outcome(p, ply); over {
		return score
	}
	if depth <= 0 {
		return togetherness(p, p.Turn()) - togetherness(p, p.Turn().Opponent())
	}
	if here.moves = p.AppendMoves(here.moves[:0]); len(here.moves) == 0 {
		here.moves = p.LegalMoves()
	}
	best := -infinite
	for i, r := range s.rank(here, p, here.moves) {
		next, _ := p.After(r.move)
		const fullyTried = 4 // later moves must first pass a shallower test
		if i >= fullyTried && depth >= 3 && best > -decided && -s.search(&next, ply+1, depth-3, -alpha-1, -alpha) <= alpha {
			best = max(best, alpha)
			continue
		}
		score := -s.search(&next, ply+1, depth-1, -beta, -alpha)
		if best = max(best, score); score > alpha {
			alpha, here.line = score, append(append(here.line[:0], r.move), s.plies[ply+1].line...)
		}
		if alpha >= beta || s.stopped {
			here.killer = r.move
			break
		}
	}
	return best
}

func (s *plainSearch) outcome(p *referee.Position, ply int) (score int, over bool) {
	switch s.rules.Verdict(*p).Result {
	case referee.Unfinished:
		const soonEnough = 4 // looking further costs more than it finds
		return draw, ply <= soonEnough && s.rules.Repetition > 0 && s.past[*p]+1 >= s.rules.Repetition
	case referee.Draw:
		return draw, true
	case referee.WinFor(p.Turn()):
		return won - ply, true
	default:
		return ply - won, true
	}
}

// rank puts first the moves that draw a side together.
func (s *plainSearch) rank(here *plainWorkings, p *referee.Position, moves []referee.Move) []plainMove {
	own := centreOf(p.Pieces(p.Turn()))
	here.ranked = here.ranked[:0]
	for _, m := range bestDrops(p, moves) {
		promise := own.distance(m.From()) - own.distance(m.To())
		switch {
		case m == here.killer:
			promise = infinite
		case m.IsCapture():
			promise += oneSquare
		}
		here.ranked = append(here.ranked, plainMove{m, promise})
	}
	slices.SortStableFunc(here.ranked, func(a, b plainMove) int { return cmp.Compare(b.promise, a.promise) })
	return here.ranked
}

// bestDrops keeps, of each move's fifty or so drops in Parachute, the one that strands the enemy's
// piece furthest from its friends.
func bestDrops(p *referee.Position, moves []referee.Move) []referee.Move {
	if _, drops := moves[0].Drop(); !drops {
		return moves
	}
	enemy := centreOf(p.Pieces(p.Turn().Opponent()))
	remoteness := func(m referee.Move) int {
		drop, _ := m.Drop()
		return enemy.distance(drop)
	}
	var kept []referee.Move
	for _, m := range moves {
		switch last := len(kept) - 1; {
		case last < 0 || kept[last].From() != m.From() || kept[last].To() != m.To():
			kept = append(kept, m)
		case remoteness(m) > remoteness(kept[last]):
			kept[last] = m
		}
	}
	return kept
}
