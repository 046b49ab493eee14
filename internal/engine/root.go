package engine

import (
	"slices"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/engine/network"
	"github.com/loatour/loatour/referee"
)

// root is a game as the search on bitboards sees it.
type root struct {
	board.Position
	rules   referee.Rules
	turn    referee.Side
	past    []board.Position
	choices []board.Move
}

// rootOf reports false if bitboards cannot describe the game as it stands. They can describe
// Parachute once its last piece has been dropped.
func rootOf(g *referee.Game, choices []referee.Move) (root, bool) {
	r, moves := root{rules: g.Rules(), turn: g.Position().Turn()}, g.Moves()
	first := len(moves)
	for first > 0 && r.rules.Repetition > 0 && isReversible(moves[first-1]) {
		first--
	}
	p, ok := bridge.Board(g.PositionAt(first))
	if !ok {
		return root{}, false
	}
	for _, m := range moves[first:] {
		r.past = append(r.past, p)
		p = p.After(bridge.Move(m))
	}
	r.Position = p
	for _, m := range choices {
		r.choices = append(r.choices, bridge.Move(m))
	}
	return r, true
}

func isReversible(m referee.Move) bool {
	_, drops := m.Drop()
	return !drops && !m.IsCapture()
}

// rootSearch deepens the search of one root, ply by ply.
type rootSearch struct {
	*searcher
	choices []rankedMove // the best so far is first
	score   int
	line    []board.Move
}

func (s *searcher) begin(r root) *rootSearch {
	s.rules, s.turn, s.past = r.rules, int(r.turn), r.past
	s.bothConnectedDraws = r.rules.Simultaneous == referee.SimultaneousDraw
	n := &s.nodes[0]
	n.Position, n.reversible, n.child.killer = r.Position, len(r.past), board.Move{}
	n.own, n.enemy = outlineOf(n.Own), outlineOf(n.Enemy)
	s.network.Refresh(&n.sums, n.Position)
	s.appraise(n)

	var policy network.Policy
	s.network.Survey(&policy, &n.sums, n.Position, ^n.Own)
	known := s.table.find(hashOf(n.Position)).move()
	search := &rootSearch{searcher: s, choices: make([]rankedMove, len(r.choices)), score: max(n.estimate, -mostEstimate)}
	for i, m := range r.choices {
		search.choices[i] = ranked(m, s.network.Promise(&policy, n.Own, m))
	}
	slices.Sort(search.choices)
	slices.Reverse(search.choices)
	search.promote(max(slices.IndexFunc(search.choices, func(r rankedMove) bool { return r.move() == known }), 0))
	search.line = append(make([]board.Move, 0, maxPly), search.choices[0].move())
	return search
}

func (r *rootSearch) promote(i int) {
	best := r.choices[i]
	copy(r.choices[1:], r.choices[:i])
	r.choices[0] = best
}

// deepen searches to a depth, first in a narrow window round the last score.
func (r *rootSearch) deepen(depth int) {
	w := window{alpha: -infinite, beta: infinite}
	margin := aspirationWindow + abs(r.score)/8
	if depth >= 4 && !isDecided(r.score) {
		w = window{alpha: r.score - margin, beta: r.score + margin}
	}
	for ; !r.stopped; margin *= 2 {
		switch score := r.tryChoices(depth, w); {
		case score <= w.alpha:
			w.alpha = max(score-margin, -infinite)
		case score >= w.beta:
			w.beta = min(score+margin, infinite)
		default:
			return
		}
	}
}

// tryChoices keeps each move that proves better, so that an interrupted depth is not wasted.
func (r *rootSearch) tryChoices(depth int, w window) int {
	n, t := &r.nodes[0], trial{window: w, best: -infinite}
	top, before := slices.Max(r.choices).promise(), r.score
	for i, choice := range r.choices {
		m, score := choice.move(), won-1
		if n.child.lineLength = 0; !r.winsAtOnce(m) {
			score = r.try(n, m, depth, top-choice.promise(), &t)
		}
		if r.stopped {
			if i > 0 && t.best <= min(-decided, before-1) { // an untried move is better than a lost one
				r.score, r.line = before, append(r.line[:0], m)
			}
			break
		}
		if score > t.alpha {
			n.adopt(m)
			r.score, r.line = score, append(r.line[:0], n.line[:n.lineLength]...)
			r.promote(i)
		}
		if t.note(n, m, score); score >= t.beta {
			break
		}
	}
	return t.best
}

func (r *rootSearch) winsAtOnce(m board.Move) bool {
	next := r.nodes[0].After(m)
	return next.Enemy.Connected() && (!r.bothConnectedDraws || !next.Own.Connected())
}

func (r *rootSearch) bestScore() Score { return Score(r.score) }

func (r *rootSearch) bestLine() []referee.Move {
	line := make([]referee.Move, len(r.line))
	for i, m := range r.line {
		line[i] = bridge.RefereeMove(m)
	}
	return line
}
