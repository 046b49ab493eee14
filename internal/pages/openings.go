package pages

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// The explorer's data is a line for each game, and the visitor's browser finds the positions in
// them. So a result changes one line of one file, however large the archive.
const (
	openingPlies    = 16
	openingsPerFile = 1000 // game numbers, not all of which have an opening
)

var openingsLayout = newLayout("openings", withBoard("openings", placement{Tab: "learn"}))

type openingsPage struct {
	Replay replay
	Starts []start
	Files  []string // the newest first
	Plies  int
}

func (s *Site) openingBundles() []Bundle {
	byFile, played := map[int]games{}, map[referee.Rules]bool{}
	for _, sec := range s.sections() {
		for _, g := range sec.Games {
			if g.hasOpening() {
				byFile[g.ID/openingsPerFile] = append(byFile[g.ID/openingsPerFile], g)
				played[boardOf(g.rules())] = true
			}
		}
	}
	var bundles []Bundle
	page := openingsPage{Starts: startsOf(played), Plies: openingPlies}
	for _, n := range slices.Backward(slices.Sorted(maps.Keys(byFile))) {
		path := "openings/" + strconv.Itoa(n) + ".js"
		page.Files = append(page.Files, path)
		bundles = append(bundles, single(path, byFile[n].Stamp(), byFile[n].writeOpenings))
	}
	facts := stamp.Of(page.Files)
	for _, st := range page.Starts {
		facts = facts.With(stamp.Text(st.Name()))
	}
	return append(bundles, single("openings.html", facts, s.page(openingsLayout, "Openings", func(canvas) (any, error) {
		page := page
		page.Replay = page.Starts[0].replay()
		return page, nil
	})))
}

// hasOpening reports whether the game was played to a result.
func (g *game) hasOpening() bool {
	return g.Plies > 0 && g.Outcome.Decided() && g.Outcome.Played && g.Outcome.Result() != referee.BothLose
}

func (g *game) rules() referee.Rules {
	if g.Friendly != nil {
		return g.Friendly.Rules
	}
	return g.Event().Rules
}

// boardOf leaves out the rules that only decide how a game ends.
func boardOf(r referee.Rules) referee.Rules {
	board := referee.DefaultRules()
	board.Variant, board.Size = cmp.Or(r.Variant, board.Variant), r.Size
	return board.Normalized()
}

// startsOf lists the starts of some boards in the manual's order, or else the standard one.
func startsOf(played map[referee.Rules]bool) []start {
	var starts []start
	for _, v := range referee.Variants() {
		for _, rules := range boardsOf(v) {
			if !played[rules] && (len(played) > 0 || rules != referee.DefaultRules()) {
				continue
			}
			usual := start{rules, rules.Start()}
			starts = append(starts, usual)
			if mirrored, ok := usual.mirrored(); ok {
				starts = append(starts, mirrored)
			}
		}
	}
	return starts
}

// writeOpenings writes a script, not JSON, since a page that is opened from a file can fetch nothing.
func (gs games) writeOpenings(w io.Writer) error {
	if _, err := io.WriteString(w, "Explorer.add([\n"); err != nil {
		return err
	}
	for len(gs) > 0 {
		// Batches go by number, so that a new result leaves the other batches as they were.
		size := slices.IndexFunc(gs, func(g *game) bool { return g.ID/batchSize != gs[0].ID/batchSize })
		if size < 0 {
			size = len(gs)
		}
		batch := gs[:size]
		if err := keep(w, batch.Stamp(), func() error { return batch.writeOpeningLines(w) }); err != nil {
			return err
		}
		gs = gs[size:]
	}
	_, err := io.WriteString(w, "]);\n")
	return err
}

// writeOpeningLines gives each game's number, result, start and first moves.
func (gs games) writeOpeningLines(w io.Writer) error {
	for _, g := range gs {
		_, played, err := g.replay()
		if err != nil {
			return err
		}
		from, ok := startOf(played)
		if !ok {
			continue
		}
		moves := study.Words(played.Moves()[:min(g.Plies, openingPlies)])
		line := fmt.Sprintf("%d %s %s %s", g.ID, g.Outcome.Result(), from.Name(), strings.Join(moves, " "))
		if _, err := fmt.Fprintf(w, "%q,\n", line); err != nil {
			return err
		}
	}
	return nil
}

// startOf returns false for a game that began from a position of its own.
func startOf(played *referee.Game) (start, bool) {
	rules, first := played.Rules(), played.PositionAt(0)
	return start{rules, first}, rules.IsStart(first)
}
