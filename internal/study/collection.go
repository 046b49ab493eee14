package study

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"
)

//go:generate go run ../tools/starters starters.json
//go:embed starters.json
var starters []byte

// Starters returns the puzzles that every club begins with. They come from generated games.
func Starters() []Puzzle {
	var puzzles []Puzzle
	if err := json.Unmarshal(starters, &puzzles); err != nil {
		panic(err)
	}
	return puzzles
}

// Collect makes a club's collection from its games' puzzles and the starters. A position that
// recurs stays with its first game. Those that a player missed come first, then the club's others,
// then the starters; within each, the easiest.
func Collect(mined []Puzzle) []Puzzle {
	puzzles := slices.Clone(mined)
	slices.SortFunc(puzzles, func(a, b Puzzle) int { return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Ply, b.Ply)) })
	seen := map[string]bool{}
	puzzles = slices.DeleteFunc(append(puzzles, Starters()...), func(p Puzzle) bool {
		again := seen[p.ID]
		seen[p.ID] = true
		return again
	})
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int {
		return cmp.Or(cmp.Compare(a.shelf(), b.shelf()), cmp.Compare(slices.Index(Grades, a.Grade), slices.Index(Grades, b.Grade)))
	})
	return puzzles
}

func (p *Puzzle) shelf() int {
	switch {
	case p.Generated():
		return 2
	case p.Missed:
		return 0
	}
	return 1
}
