package pages

import (
	"fmt"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

var puzzleLayout = newLayout("puzzle", withBoard("puzzle", placement{Root: "../", Tab: "puzzles"}))

type puzzlePage struct {
	*study.Puzzle
	Replay   replay
	Solution *sideLine
	Source   *game // nil for a starter
	Next     string
}

func (p *puzzle) view(canvas) (any, error) {
	whole, err := p.whole()
	if err != nil {
		return nil, err
	}
	position, err := whole.Rules.ParseFEN(whole.FEN)
	if err != nil {
		return nil, fmt.Errorf("puzzle %s: %w", p.ID, err)
	}
	return puzzlePage{
		Puzzle: &whole, Replay: start{whole.Rules, position}.replay(),
		Solution: newSideLine("Solution", position, 0, whole.Solution()), Source: p.game, Next: p.next,
	}, nil
}

// Answers is what puzzle.js needs to judge an attempt.
func (p puzzlePage) Answers() string {
	return toJSON(map[string]any{"id": p.ID, "kind": p.Kind, "task": p.Task(), "moves": (p.Plies + 1) / 2, "ply": p.Ply, "turn": p.Turn})
}

func (p puzzlePage) Difficulty() string { return capitalised(string(p.Grade)) }
func (p puzzlePage) Colour() string     { return scene.Colour(p.Side) }

// Solver is the player who had the position in the game.
func (p puzzlePage) Solver() string { return p.Source.player(p.Side).Name }

// Note gives a rule that differs from the usual one, and may decide the puzzle.
func (p puzzlePage) Note() string {
	if p.Rules.Simultaneous == referee.SimultaneousDraw {
		return "Here a move that connects both sides draws."
	}
	return ""
}
