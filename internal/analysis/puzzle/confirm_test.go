package puzzle

import (
	"slices"
	"testing"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// auditor confirms puzzles by trying every line with the referee. It shares nothing with the solver.
type auditor struct {
	*testing.T
	rules referee.Rules
	known map[question]bool
	// lastGood holds, for each number of plies left, the move that last succeeded. It is tried first.
	lastGood [LongestWin + 2]referee.Move
}

type question struct {
	position referee.Position
	side     referee.Side
	plies    int
}

func (a *auditor) wins(p referee.Position, side referee.Side, plies int) bool {
	if result := a.rules.Verdict(p).Result; result != referee.Unfinished || plies <= 0 {
		return result == referee.WinFor(side)
	}
	q := question{p, side, plies}
	if won, ok := a.known[q]; ok {
		return won
	}
	attacks, moves := p.Turn() == side, p.LegalMoves()
	if i := slices.Index(moves, a.lastGood[plies]); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
	i := slices.IndexFunc(moves, func(m referee.Move) bool { return a.wins(after(p, m), side, plies-1) == attacks })
	if i >= 0 {
		a.lastGood[plies] = moves[i]
	}
	won := i >= 0 == attacks
	if plies > 2 {
		a.known[q] = won
	}
	return won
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
