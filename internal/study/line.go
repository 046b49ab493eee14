package study

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/referee"
)

// Words writes moves as this package holds them.
func Words(moves []referee.Move) []string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return words
}

// Numbered writes a line that follows so many plies from a start, as in "14... d1-b3 15. h5-g4".
func Numbered(start referee.Position, plies int, line []string) string {
	words := make([]string, len(line))
	for i, move := range line {
		switch number, side := start.MoveNumber(plies + i + 1); {
		case side == referee.Black:
			words[i] = fmt.Sprintf("%d. %s", number, move)
		case i == 0:
			words[i] = fmt.Sprintf("%d... %s", number, move)
		default:
			words[i] = move
		}
	}
	return strings.Join(words, " ")
}
