package puzzle

import (
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// complete adds all that a board needs to judge an attempt, and the puzzle's name and grade.
func (m *miner) complete(p study.Puzzle, position referee.Position) study.Puzzle {
	p.ID, p.Rules, p.FEN, p.Side = identify(position, m.rules), m.rules, position.FEN(), position.Turn()
	key, _ := referee.ParseAnyMove(p.Turn.Right[0].Move)
	p.Grade = m.grade(&p, position, key)
	if p.Kind == study.Win {
		p.Turn = *m.winningTurn(position, p.Plies)
	} else {
		p.Turn.Refuted = m.refutations(position, key, p.Plies)
	}
	return p
}

// winningTurn sorts the moves of a side that can win in so many plies.
func (m *miner) winningTurn(p referee.Position, plies int) *study.Turn {
	var turn study.Turn
	for _, move := range p.LegalMoves() {
		switch next := after(p, move); {
		case m.wins(next, p.Turn(), plies-1):
			turn.Right = append(turn.Right, m.answer(move, next, plies-1))
		case m.winsSlowly(next, plies-1):
			turn.Slower = append(turn.Slower, move.String())
		}
	}
	return &turn
}

// answer meets a right move with the longest defence.
func (m *miner) answer(move referee.Move, p referee.Position, plies int) study.Answer {
	answer := study.Answer{Move: move.String()}
	line := m.solver.BestLine(m.ctx, p, p.Turn().Opponent(), plies)
	if len(line) > 0 {
		answer.Reply = line[0].String()
	}
	if len(line) > 1 {
		answer.Next = m.winningTurn(after(p, line[0]), plies-1)
	}
	return answer
}

// winsSlowly reports whether the side that has just moved is proved to win after all. A win that
// takes one move more is never overlooked, except at the start of the longest puzzles.
func (m *miner) winsSlowly(p referee.Position, plies int) bool {
	mover := p.Turn().Opponent()
	// The later turns of a puzzle are many, and their wins short, so they get fewer nodes.
	if winner, found := m.solver.Winner(m.ctx, p, m.Nodes*int64(plies+1)/LongestWin); found {
		return winner == mover
	}
	return plies+2 < LongestWin && m.wins(p, mover, plies+2)
}

// refutations returns the opponent's win after each move but the defence.
func (m *miner) refutations(p referee.Position, defence referee.Move, plies int) map[string][]string {
	lines := map[string][]string{}
	for _, move := range p.LegalMoves() {
		if move != defence {
			lines[move.String()] = study.Words(m.solver.BestLine(m.ctx, after(p, move), p.Turn().Opponent(), plies-1))
		}
	}
	return lines
}

// grade counts the moves to be seen, and one more if the first is of a kind that is easily
// overlooked: an attack that threatens nothing at once, or a defence that takes nothing.
func (m *miner) grade(p *study.Puzzle, position referee.Position, key referee.Move) study.Grade {
	quiet := !key.IsCapture()
	if p.Kind == study.Win {
		quiet = !m.threatens(after(position, key))
	}
	level := p.Plies/2 - 1
	if quiet {
		level++
	}
	return study.Grades[min(level, len(study.Grades)-1)]
}

// threatens reports whether most moves of the side to move lose at once.
func (m *miner) threatens(p referee.Position) bool {
	moves, losing := p.LegalMoves(), 0
	for _, move := range moves {
		if m.wins(after(p, move), p.Turn().Opponent(), 1) {
			losing++
		}
	}
	return 2*losing > len(moves)
}
