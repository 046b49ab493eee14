package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/study"
)

// listedPuzzles is how many of each grade have a link in puzzles.html.
const listedPuzzles = 48

var puzzlesLayout = newLayout("puzzles", placement{Tab: "puzzles", Styles: []string{learnStyle}, Scripts: []string{"pages/puzzles.js"}})

// puzzle is a puzzle in its place among the club's. Only a starter has its position and answers
// here: see whole.
type puzzle struct {
	*study.Puzzle
	game  *game  // nil for a starter
	next  string // an id, or empty after the last
	shelf int
}

// puzzles returns the club's collection by grade. Within a grade come first those that a player
// missed, and then the newest.
func (s *Site) puzzles() []*puzzle {
	var mined []study.Puzzle
	sources := map[int]*game{}
	for _, sec := range s.sections() {
		for _, g := range sec.Games {
			for _, p := range g.Puzzles {
				mined, sources[g.ID] = append(mined, study.Puzzle{ID: p.ID, Grade: p.Grade, Missed: p.Missed, Game: g.ID}), g
			}
		}
	}
	collection := study.Collect(mined)
	puzzles := make([]*puzzle, len(collection))
	for i, p := range collection {
		puzzles[i] = &puzzle{Puzzle: &collection[i], game: sources[p.Game], shelf: shelfOf(&p)}
	}
	slices.SortFunc(puzzles, func(a, b *puzzle) int { return cmp.Or(a.shelf-b.shelf, b.Game-a.Game, strings.Compare(a.ID, b.ID)) })
	for i := 1; i < len(puzzles); i++ {
		puzzles[i-1].next = puzzles[i].ID
	}
	return puzzles
}

// shelfOf ranks by grade, and within one puts a missed puzzle first.
func shelfOf(p *study.Puzzle) int {
	shelf := 2 * slices.Index(study.Grades, p.Grade)
	if !p.Missed {
		shelf++
	}
	return shelf
}

// stamp covers all that the puzzle's page shows.
func (p *puzzle) stamp() stamp.Stamp {
	facts := stamp.Text(p.ID).With(stamp.Text(p.next))
	if p.game != nil {
		return facts.With(p.game.stamp)
	}
	return facts
}

// whole loads the puzzle with its position and answers.
func (p *puzzle) whole() (study.Puzzle, error) {
	if p.game == nil {
		return *p.Puzzle, nil
	}
	g, err := p.game.whole()
	if err != nil {
		return study.Puzzle{}, err
	}
	for _, whole := range g.Puzzles {
		if whole.ID == p.ID {
			return whole, nil
		}
	}
	return study.Puzzle{}, fmt.Errorf("game %d has no puzzle %s", g.ID, p.ID)
}

// puzzleBundles groups the pages by how their ids begin, so that a new puzzle disturbs few others.
func (s *Site) puzzleBundles() []Bundle {
	all := s.puzzles()
	groups := map[string][]*puzzle{}
	for _, p := range all {
		groups[p.ID[:2]] = append(groups[p.ID[:2]], p)
	}
	var bundles []Bundle
	for _, prefix := range slices.Sorted(maps.Keys(groups)) {
		bundles = append(bundles, s.puzzleBundle("puzzles/"+prefix, groups[prefix]))
	}
	index := newPuzzlesPage(all)
	return append(bundles, single("puzzles.html", index.stamp(), s.page(puzzlesLayout, "Puzzles", view(index))))
}

func (s *Site) puzzleBundle(name string, puzzles []*puzzle) Bundle {
	b := Bundle{Name: name, Files: func() (files []File) {
		for _, p := range puzzles {
			files = append(files, File{"puzzles/" + p.ID + ".html", s.page(puzzleLayout, "Puzzle "+p.ID, p.view)})
		}
		return files
	}}
	for _, p := range puzzles {
		b.Stamp = b.Stamp.With(p.stamp())
	}
	return b
}

type puzzlesPage struct {
	Own    bool // some are from the club's games
	Grades []gradeList
}

type gradeList struct {
	Name   string
	Count  int
	Listed []listedPuzzle
}

type listedPuzzle struct {
	*puzzle
	Number int
}

func newPuzzlesPage(all []*puzzle) puzzlesPage {
	page := puzzlesPage{Own: slices.ContainsFunc(all, func(p *puzzle) bool { return p.game != nil })}
	for _, grade := range study.Grades {
		graded := slices.DeleteFunc(slices.Clone(all), func(p *puzzle) bool { return p.Grade != grade })
		list := gradeList{Name: capitalised(string(grade)), Count: len(graded)}
		for i, p := range graded[:min(len(graded), listedPuzzles)] {
			list.Listed = append(list.Listed, listedPuzzle{p, i + 1})
		}
		if list.Count > 0 {
			page.Grades = append(page.Grades, list)
		}
	}
	return page
}

func (page puzzlesPage) stamp() stamp.Stamp {
	facts := stamp.Of(page.Own)
	for _, list := range page.Grades {
		facts = facts.With(stamp.Of(list.Name, list.Count))
		for _, p := range list.Listed {
			facts = facts.With(p.stamp())
		}
	}
	return facts
}

// cover is the puzzle that stands for a grade.
type cover struct {
	ID, Task string
	Board    template.HTML
}

// Cover returns the grade's first puzzle.
func (l gradeList) Cover() (cover, error) {
	p, err := l.Listed[0].whole()
	if err != nil {
		return cover{}, err
	}
	position, err := p.Rules.ParseFEN(p.FEN)
	return cover{p.ID, p.Task(), thumbnail(scene.OfPosition(position))}, err
}
