package engine

import (
	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/engine/network"
	"github.com/loatour/loatour/referee"
)

// searcher is one thread of the search on bitboards: principal variation search, in which the
// network's opinion of a move decides how deeply it is looked at.
type searcher struct {
	nodes   [maxPly + 1]node
	history [2]history
	network *network.Network
	table   *table
	meter

	rules              referee.Rules
	bothConnectedDraws bool
	turn               int              // the side to move at the root
	past               []board.Position // the game's positions that could yet recur, oldest first
}

func newSearcher(net *network.Network, t *table) *searcher {
	s := &searcher{network: net, table: t}
	for ply := range maxPly {
		s.nodes[ply].child, s.nodes[ply+1].parent = &s.nodes[ply+1], &s.nodes[ply]
		s.nodes[ply+1].ply = ply + 1
	}
	return s
}

// search returns a node's score, or a bound on it if it is outside the window. Beyond its depth it
// goes on for as long as the side to move is threatened.
func (s *searcher) search(n *node, depth int, w window) int {
	if s.count() {
		return draw
	}
	hash := hashOf(n.Position)
	if depth > 0 {
		s.table.prefetch(hash)
	}
	if score, over := s.outcome(n); over {
		return score
	}
	if soonestWin := won - n.ply - 2; soonestWin <= w.alpha {
		return soonestWin
	}
	s.study(n)
	var known entry
	if depth > 0 {
		known = s.table.find(hash)
		if score := later(known.score(), n.ply); !w.isOpen() && known.depth() >= depth && known.bound().settles(score, w.beta) {
			return score
		}
	}
	switch {
	case n.child == nil:
		return draw
	case n.isThreatened():
		return s.expand(n, max(depth, 0), w, known)
	case depth <= 0:
		return n.estimate
	}
	if !w.isOpen() && !isDecided(w.beta) {
		if score, enough := s.foresee(n, depth, w.beta, known); enough {
			return score
		}
	}
	return s.expand(n, depth, w, known)
}

// foresee reports whether a node's moves need not be tried: because its estimate is far from beta,
// or because it reaches beta even by doing nothing.
func (s *searcher) foresee(n *node, depth, beta int, known entry) (score int, enough bool) {
	estimate := n.estimate
	if score := known.score(); !isDecided(score) && known.bound().settles(score, estimate) {
		estimate = score
	}
	lead := estimate - beta
	switch {
	case lead >= standMargin+standPerPly*(depth-1)+abs(beta)*standPerScore>>7:
		return beta + lead/2, true
	case depth <= 3 && -lead > giveUpMargin+giveUpPerPly*(depth-1):
		return estimate, true
	case depth < 3 || lead < nullMargin || n.arrival.IsPass():
		return 0, false
	}
	score = -s.search(n.playNull(), depth-3-depth/4-min(lead/nullPerScore, 3), window{alpha: -beta, beta: 1 - beta})
	return min(score, mostEstimate), score >= beta
}

// expand tries a node's moves, and stores what it finds.
func (s *searcher) expand(n *node, depth int, w window, known entry) int {
	t := trial{window: w, best: -infinite}
	n.child.killer, n.moves.next = board.Move{}, 0
	if n.isThreatened() {
		if s.generate(n); n.moves.all == 1 && depth > 0 {
			depth++ // an only answer costs no depth
		}
	}
	first := known.move()
	if n.Own.Has(first.From) && board.Targets(first.From, n.Own, n.Enemy).Has(first.To) {
		t.note(n, first, s.try(n, first, depth, 0, &t))
	} else {
		first = board.Move{}
		if depth >= 4 {
			depth-- // a node that no earlier search reached is less likely to matter
		}
	}
	if t.best < w.beta {
		s.tryTheRest(n, first, depth, &t)
	}
	if t.tried == 0 {
		return s.withoutMoves(n, depth, w)
	}
	if n.isThreatened() {
		t.best = max(t.best, n.ply+2-won) // as do the moves that parry nothing
	}
	if s.stopped || depth == 0 {
		return t.best
	}
	limit := exactly
	switch {
	case t.best >= w.beta:
		limit = atLeast
		s.learn(n, t.move, depth)
	case t.best <= w.alpha:
		limit, t.move = atMost, first
	}
	s.table.store(hashOf(n.Position), t.move, later(t.best, -n.ply), depth, limit)
	return t.best
}

func (s *searcher) tryTheRest(n *node, first board.Move, depth int, t *trial) {
	l := &n.moves
	if !n.isThreatened() {
		s.generate(n)
		l.deferBelow(l.top - max(skipGap+skipGapPerPly*(depth-1)-t.shortfall(n)*skipPerShortfall>>7, 0))
	}
	// The deferred moves are tried only while all others lose, so a forced loss is never a guess.
	for t.best < t.beta && !s.stopped && l.next < l.all && (l.next < l.likely || t.best <= -decided || t.needsQuickWin(n)) {
		if r := l.take(); r.move() != first {
			t.note(n, r.move(), s.try(n, r.move(), depth, l.top-r.promise(), t))
		}
	}
}

// try scores one move. Any but the first must pass a shallow test, and then a full one, before it
// is searched for an exact score.
func (s *searcher) try(n *node, m board.Move, depth, gap int, t *trial) int {
	child := n.play(m)
	depth--
	if t.tried == 0 {
		return -s.search(child, depth, t.reply())
	}
	shallow := max(depth-t.reduction(n, depth, gap), min(depth, 0))
	score := -s.search(child, shallow, t.test())
	if score > t.alpha && shallow < depth {
		score = -s.search(child, depth, window{-t.alpha - 1, -t.alpha, !t.refuting})
	}
	if score > t.alpha && score < t.beta {
		score = -s.search(child, depth, t.reply())
	}
	return score
}

// withoutMoves scores a side that is blocked, or that has no answer to a threat.
func (s *searcher) withoutMoves(n *node, depth int, w window) int {
	switch {
	case !n.Blocked():
		return n.ply + 2 - won
	case s.rules.Blocked == referee.BlockedLoss:
		return n.ply - won
	case s.rules.Blocked == referee.BlockedDraw || n.Passed().Blocked():
		return draw
	}
	score := -s.search(n.play(board.Move{}), depth-1, w.reply())
	n.adopt(board.Move{})
	return score
}
