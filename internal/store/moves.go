package store

import (
	"strings"

	"github.com/loatour/loatour/referee"
)

func parseMoves(s string) ([]referee.Move, error) {
	if s == "" {
		return nil, nil
	}
	moves := make([]referee.Move, 0, strings.Count(s, " ")+1)
	for field := range strings.SplitSeq(s, " ") {
		m, err := referee.ParseAnyMove(field)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func formatMoves(moves []referee.Move) string {
	fields := make([]string, len(moves))
	for i, m := range moves {
		fields[i] = m.String()
	}
	return strings.Join(fields, " ")
}
