package puzzle

import (
	"slices"
	"testing"

	"github.com/loatour/loatour/internal/board"
	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// auditor confirms puzzles by trying every line. It shares only the board's moves with the solver.
type auditor struct {
	*testing.T
	rules referee.Rules
	known map[question]bool
	// successes counts how often each move has settled a question. The likeliest are tried first.
	successes [LongestWin + 2][64][64]int
}

// question asks whether the attacker can force a win within so many plies.
type question struct {
	board.Position
	attackerMoves bool
	plies         int
}

func (a *auditor) wins(p referee.Position, side referee.Side, plies int) bool {
	b, _ := bridge.Board(p)
	return a.answer(question{b, p.Turn() == side, plies})
}

func (a *auditor) answer(q question) bool {
	switch own, enemy := q.Own.Connected(), q.Enemy.Connected(); {
	case own && enemy && a.rules.Simultaneous == referee.SimultaneousDraw:
		return false
	case enemy:
		return !q.attackerMoves
	case own:
		return q.attackerMoves
	case a.rules.Blocked != referee.BlockedPass && q.Blocked():
		return !q.attackerMoves && a.rules.Blocked == referee.BlockedLoss
	case q.plies <= 0:
		return false
	case q.plies <= 2:
		return a.tryEveryMove(q)
	}
	won, ok := a.known[q]
	if !ok {
		won = a.tryEveryMove(q)
		a.known[q] = won
	}
	return won
}

func (a *auditor) tryEveryMove(q question) bool {
	moves, successes := q.AppendMoves(make([]board.Move, 0, board.MaxMoves)), &a.successes[q.plies]
	if len(moves) == 0 {
		moves = append(moves, board.Move{})
	}
	if q.plies > 1 {
		slices.SortFunc(moves, func(m, n board.Move) int { return successes[n.From][n.To] - successes[m.From][m.To] })
	}
	for _, m := range moves {
		if a.answer(question{q.After(m), !q.attackerMoves, q.plies - 1}) == q.attackerMoves {
			successes[m.From][m.To]++
			return q.attackerMoves
		}
	}
	return !q.attackerMoves
}

func confirm(t *testing.T, p study.Puzzle) {
	t.Helper()
	start, err := p.Rules.ParseFEN(p.FEN)
	if err != nil || len(p.Turn.Right) != 1 || start.Turn() != p.Side || p.ID != identify(start, p.Rules) {
		t.Fatalf("%+v: %v", p, err)
	}
	a := &auditor{T: t, rules: p.Rules, known: map[question]bool{}}
	if p.Kind == study.Defence {
		a.confirmDefence(start, p)
		return
	}
	if a.wins(start, p.Side, p.Plies-1) || len(p.Solution()) != p.Plies {
		t.Errorf("%s: the win does not take %d plies", p.FEN, p.Plies)
	}
	a.confirmTurn(start, &p.Turn, p.Plies)
}

// confirmTurn checks that the right moves are all those that win in time, that each reply holds out
// longest, and, near the end, that no win in one move more goes unmentioned.
func (a *auditor) confirmTurn(p referee.Position, turn *study.Turn, plies int) {
	side := p.Turn()
	for _, m := range p.LegalMoves() {
		next := after(p, m)
		i := slices.IndexFunc(turn.Right, func(answer study.Answer) bool { return answer.Move == m.String() })
		switch {
		case a.wins(next, side, plies-1) != (i >= 0):
			a.Errorf("%s: %s is judged wrongly, with %d plies left", p.FEN(), m, plies)
		case i < 0:
			if plies <= 3 && a.wins(next, side, plies+1) && !slices.Contains(turn.Slower, m.String()) {
				a.Errorf("%s: %s is not called a slower win", p.FEN(), m)
			}
		case plies > 1:
			next = a.play(next, turn.Right[i].Reply)
			if a.wins(next, side, plies-3) {
				a.Errorf("%s: %s is not the longest defence to %s", p.FEN(), turn.Right[i].Reply, m)
			}
			a.confirmTurn(next, turn.Right[i].Next, plies-2)
		}
	}
}

func (a *auditor) confirmDefence(start referee.Position, p study.Puzzle) {
	opponent := p.Side.Opponent()
	for _, m := range start.LegalMoves() {
		end := after(start, m)
		loses := a.wins(end, opponent, p.Plies-1)
		for _, word := range p.Turn.Refuted[m.String()] {
			end = a.play(end, word)
		}
		refuted := a.rules.Verdict(end).Result == referee.WinFor(opponent)
		if wrong := m.String() != p.Turn.Right[0].Move; loses != wrong || refuted != wrong {
			a.Errorf("%s: %s loses: %t, and is refuted: %t", p.FEN, m, loses, refuted)
		}
	}
}

func (a *auditor) play(p referee.Position, word string) referee.Position {
	m, err := referee.ParseMove(word)
	next, legal := p.After(m)
	if err != nil || !legal {
		a.Fatalf("%s: %q cannot be played", p.FEN(), word)
	}
	return next
}
