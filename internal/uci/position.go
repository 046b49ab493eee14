package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/referee"
)

// parsePosition reads what follows "position".
func parsePosition(words []string, rules referee.Rules) (*referee.Game, error) {
	setUp, moves := cut(words, "moves")
	g := rules.NewGame()
	switch {
	case slices.Equal(setUp, []string{"startpos"}):
	case len(setUp) > 1 && setUp[0] == "fen":
		start, err := rules.ParseFEN(strings.Join(setUp[1:], " "))
		if err != nil {
			return nil, err
		}
		g = referee.NewGame(start, rules)
	default:
		return nil, errors.New("write startpos or fen FEN, and then any moves after the word moves")
	}
	return g, PlayAll(g, moves)
}

// PlayAll reads moves with [ParseMove], and plays them.
func PlayAll(g *referee.Game, words []string) error {
	for _, word := range words {
		m, err := ParseMove(word)
		if err == nil {
			err = g.Play(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func formatPosition(g *referee.Game) string {
	line := "position startpos"
	if start := g.PositionAt(0); start != referee.Standard.Start() {
		line = "position fen " + start.FEN()
	}
	if moves := g.Moves(); len(moves) > 0 {
		line += " moves " + formatMoves(moves)
	}
	return line
}

// answer replies to a query of the Universal Game Interface. A runner cannot claim a repetition,
// so the claim is made for it.
func answer(question string, g *referee.Game) (string, error) {
	result := g.Verdict().Result
	if g.CanClaimRepetition() {
		result = referee.Draw
	}
	switch question {
	case "p1turn":
		return fmt.Sprint(g.Position().Turn() == referee.Black), nil
	case "gameover":
		return fmt.Sprint(result != referee.Unfinished), nil
	case "result":
		return resultNames[result], nil
	}
	return "", errors.New("ask p1turn, gameover or result")
}

var resultNames = map[referee.Result]string{
	referee.BlackWins: "p1win", referee.WhiteWins: "p2win", referee.Draw: "draw", referee.Unfinished: "none",
}

// cut returns the words before a keyword, and those after it.
func cut(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}
