// Package uci speaks the Universal Chess Interface, adapted to Lines of Action, from both ends:
// [Serve] is the engine's end, and [Program] drives another engine. It also accepts the spellings
// of the Universal Game Interface. docs/engine.md describes the dialect.
package uci

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/referee"
)

const (
	nullMove = "0000"
	digits   = "0123456789"
)

var toUCI = strings.NewReplacer("-", "", "x", "", "pass", nullMove)

// formatMove writes b1b3, 0000 for a pass, e8out for an exit, and b1b3@e5 with a drop.
func formatMove(m referee.Move) string { return toUCI.Replace(m.String()) }

func formatMoves(moves []referee.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = formatMove(m)
	}
	return strings.Join(words, " ")
}

// ParseMove reads a move as engines write it, or as the referee does.
func ParseMove(word string) (referee.Move, error) {
	name := strings.Replace(strings.ToLower(word), nullMove, "pass", 1)
	if rank := strings.IndexAny(name, digits); rank == 1 && !strings.ContainsAny(name, "-x") {
		rest := strings.TrimLeft(name[rank:], digits)
		name = strings.TrimSuffix(name, rest) + "-" + rest
	}
	m, err := referee.ParseAnyMove(name)
	if err != nil {
		return m, fmt.Errorf("%.20q is not a move such as b1b3, or 0000 for a pass", word)
	}
	return m, nil
}
