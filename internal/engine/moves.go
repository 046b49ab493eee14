package engine

import (
	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/engine/network"
)

// mostMoves is enough for any set-up: a piece has eight moves, and a square eight ways in.
const mostMoves = 32 * 8

// moveList hands out a node's moves, the most promising first.
type moveList struct {
	moves     [mostMoves]rankedMove
	next, all int
	likely    int // how many come before any that were deferred
	top       int // the greatest promise
	targets   [64]board.Bits
	policy    network.Policy
}

// rankedMove packs a move below its promise, so that moves compare as numbers.
type rankedMove int32

func ranked(m board.Move, promise int) rankedMove {
	return rankedMove(promise<<12 | int(m.From)<<6 | int(m.To))
}

func (r rankedMove) promise() int { return int(r >> 12) }

func (r rankedMove) move() board.Move {
	return board.Move{From: board.Square(r >> 6 & 63), To: board.Square(r & 63)}
}

// take removes the most promising move. Most nodes want only a few, so the list is never sorted.
func (l *moveList) take() rankedMove {
	rest := l.moves[l.next:l.all]
	if l.next < l.likely {
		rest = l.moves[l.next:l.likely]
	}
	best := rest[0]
	for i := 1; i < len(rest); i++ {
		rest[i], best = min(rest[i], best), max(rest[i], best)
	}
	rest[0] = best
	l.next++
	return best
}

// deferBelow moves the moves of less than a promise to the end.
func (l *moveList) deferBelow(promise int) {
	moves, least, kept := l.moves[:l.all], ranked(board.Move{}, promise), 0
	for i, r := range moves {
		moves[i], moves[kept] = moves[kept], r
		kept += int(uint32(least-1-r) >> 31) // 1 if r is kept: a branch here would be mispredicted
	}
	l.likely = kept
}

// generate lists a node's moves. Under a threat it leaves out those that cannot parry it.
func (s *searcher) generate(n *node) {
	l := &n.moves
	var reached board.Bits
	for own := n.Own; own != 0; own = own.WithoutFirst() {
		from := own.First()
		targets := board.Targets(from, n.Own, n.Enemy)
		if n.isThreatened() {
			targets = s.parries(n, from, targets)
		}
		l.targets[from&63], reached = targets, reached|targets
	}
	if l.next, l.likely, l.all = 0, 0, 0; reached != 0 {
		s.network.Survey(&l.policy, &n.sums, n.Position, reached)
		s.rank(n)
	}
}

func (s *searcher) rank(n *node) {
	l, history := &n.moves, s.historyAt(n)
	size, top := 0, -infinite
	for own := n.Own; own != 0; own = own.WithoutFirst() {
		from := own.First() & 63
		piece, past := s.network.Departure(&l.policy, n.Own, from), &history[from]
		for targets := l.targets[from]; targets != 0; targets = targets.WithoutFirst() {
			m := board.Move{From: from, To: targets.First() & 63}
			promise := piece.Promise(m.To) + int(past[m.To])*historyWeight>>12
			if m == n.killer {
				promise += killerBonus
			}
			l.moves[uint8(size)], top = ranked(m, promise), max(top, promise)
			size++
		}
	}
	l.likely, l.all, l.top = size, size, top
}

// parries keeps those of a piece's targets that may stop the enemy from winning at once: captures,
// and the moves that change the line along which the enemy would move.
func (s *searcher) parries(n *node, from board.Square, targets board.Bits) board.Bits {
	var line board.Bits
	for _, l := range board.Lines(n.threat.From) {
		if l.Has(n.threat.To) {
			line = l
		}
	}
	// If the threat captures, any move might turn it into one that connects both sides.
	mayDraw := s.bothConnectedDraws && n.Own.Has(n.threat.To)
	if !line.Has(from) && !mayDraw {
		targets &= line | n.Enemy
	}
	for quiet := targets &^ n.Enemy; quiet != 0; quiet = quiet.WithoutFirst() {
		next := n.After(board.Move{From: from, To: quiet.First()})
		if _, wins := next.WinningMove(n.enemy.links, s.bothConnectedDraws); wins {
			targets &^= quiet.First().Bit()
		}
	}
	return targets
}

// history scores one side's moves by how often they have lately been best.
type history [64][64]int16

const mostHistory = 1 << 12

// historyAt returns the history of the side to move.
func (s *searcher) historyAt(n *node) *history { return &s.history[(s.turn+n.ply)&1] }

func (h *history) of(m board.Move) int { return int(h[m.From&63][m.To&63]) }

// reward moves a score towards its limit, so that old news fades.
func (h *history) reward(m board.Move, bonus int) {
	h[m.From&63][m.To&63] += int16(bonus - h.of(m)*abs(bonus)/mostHistory)
}

// learn credits the move that refuted a node, and debits those that were tried before it.
func (s *searcher) learn(n *node, best board.Move, depth int) {
	history, bonus := s.historyAt(n), min(historyBonus*depth, mostHistory/2)
	n.killer = best
	history.reward(best, bonus)
	for _, r := range n.moves.moves[:n.moves.next] {
		if r.move() != best {
			history.reward(r.move(), -bonus*historyMalus>>7)
		}
	}
}
