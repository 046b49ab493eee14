package pages

import (
	"fmt"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/study"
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
	return toJSON(map[string]any{"id": p.ID, "kind": p.Kind, "task": p.Task(), "moves": p.Moves(), "ply": p.Ply, "turn": p.Turn})
}

func (p puzzlePage) Difficulty() string { return capitalised(string(p.Grade)) }
func (p puzzlePage) Colour() string     { return scene.Colour(p.Side) }

// Fate says what became of the position in its game.
func (p puzzlePage) Fate() string {
	name := p.Source.player(p.Side).Name
	switch {
	case p.Ply == p.Source.Plies:
		return "which ended here"
	case p.Missed:
		return "where " + name + " missed it"
	}
	return "where " + name + " found it"
}
