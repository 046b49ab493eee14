package pages

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/referee/record"
)

// batchSize is how many games share a bundle, or a part of a long download. A move has them all
// rendered again, and a publish has one stamp to keep for them all.
const batchSize = 16

func (s *Site) gameBundles() []Bundle {
	var bundles []Bundle
	for _, sec := range s.sections() {
		for batch := range slices.Chunk(sec.Games, batchSize) {
			// A page links to the games on either side.
			before, _ := batch[0].neighbours()
			_, after := batch[len(batch)-1].neighbours()
			bundles = append(bundles, Bundle{Name: batch[0].path(""), Stamp: stamp.Of(before, batch.Stamp(), after), Files: batch.files})
		}
	}
	return bundles
}

// neighbours returns the numbers of the games before and after, or 0 at either end of the section.
func (g *game) neighbours() (previous, next int) {
	all := g.section.Games
	if g.index > 0 {
		previous = all[g.index-1].ID
	}
	if g.index+1 < len(all) {
		next = all[g.index+1].ID
	}
	return previous, next
}

func (gs games) files() []File {
	var files []File
	for _, g := range gs {
		files = append(files, g.files()...)
	}
	return files
}

func (g *game) files() []File {
	title := fmt.Sprintf("%s, game %d", g.Title(), g.ID)
	files := []File{{g.path("html"), g.Event().site.page(gameLayout, title, func(canvas) (any, error) { return newGamePage(g) })}}
	if g.Plies > 0 {
		files = append(files,
			File{g.path("pgn"), func(w io.Writer) error { return g.writeRecord(w, record.WritePGN) }},
			File{g.path("sgf"), func(w io.Writer) error { return g.writeRecord(w, record.WriteSGF) }})
	}
	return files
}

// gameAt returns the game whose number is in a path such as games/17.pgn.
func (s *Site) gameAt(path string) (*game, bool) {
	name, inFolder := strings.CutPrefix(path, "games/")
	number, _, _ := strings.Cut(name, ".")
	id, err := strconv.Atoi(number)
	if !inFolder || err != nil {
		return nil, false
	}
	return s.game(id)
}

// game finds a game by its number.
func (s *Site) game(id int) (*game, bool) {
	for _, sec := range s.sections() {
		if i := slices.IndexFunc(sec.Games, func(g *game) bool { return g.ID == id }); i >= 0 {
			return sec.Games[i], true
		}
	}
	return nil, false
}
