package director

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// locate finds the game that a record is of: by number, or else by its players and their colours.
func (w *work) locate(s Submission) (*Game, error) {
	if s.Game != 0 && s.Record.Game != 0 && s.Game != s.Record.Game {
		return nil, problem.New("the record says it is game %d, not game %d", s.Record.Game, s.Game).
			WithCode(codeWrongGame).WithHint("correct whichever number is wrong")
	}
	if id := cmp.Or(s.Game, s.Record.Game); id != 0 {
		return w.locateByNumber(id, s.Record)
	}
	return w.locateByNames(s.Tournament, s.Record)
}

// sides holds the handles that each name in a record could mean. A missing name is one empty
// handle, which stands for anybody.
type sides struct{ black, white []string }

func (s sides) swapped() sides { return sides{s.white, s.black} }

func (s sides) fit(g *Game) bool {
	return (s.black[0] == "" || slices.Contains(s.black, g.Black)) && (s.white[0] == "" || slices.Contains(s.white, g.White))
}

func (w *work) sides(tournamentID string, rec *record.Record) (sides, error) {
	named := sides{[]string{""}, []string{""}}
	dir, err := w.directoryOf(tournamentID)
	if err == nil && rec.Black != "" {
		named.black, err = dir.find(rec.Black)
	}
	if err == nil && rec.White != "" {
		named.white, err = dir.find(rec.White)
	}
	return named, err
}

// directoryOf reads a tournament's entrants once for all the records of a batch.
func (w *work) directoryOf(tournamentID string) (*directory, error) {
	if dir, ok := w.directories[tournamentID]; ok {
		return dir, nil
	}
	entrants, err := w.Entrants(tournamentID)
	if err != nil {
		return nil, err
	}
	dir, err := w.directory(entrants)
	if err == nil {
		w.directories[tournamentID] = dir
	}
	return dir, err
}

func (w *work) locateByNumber(id int, rec *record.Record) (*Game, error) {
	g, err := w.game(id)
	if err != nil {
		return nil, err
	}
	if (sides{[]string{rec.Black}, []string{rec.White}}).fit(g) { // by handle, as our own records are
		return g, nil
	}
	named, err := w.sides(g.Tournament, rec)
	switch {
	case err != nil:
		return nil, err
	case named.fit(g):
		return g, nil
	case named.swapped().fit(g):
		return nil, swappedColours(g, rec)
	}
	return nil, problem.New("game %d is %s, but the record has %s", id, colours(g.Black, g.White), colours(rec.Black, rec.White)).
		WithCode(codeWrongGame).WithHint("correct the number or the names; 'loatour games' lists them")
}

func (w *work) locateByNames(tournamentID string, rec *record.Record) (*Game, error) {
	t, err := w.heading(tournamentID)
	if err != nil {
		return nil, err
	}
	named, err := w.sides(t.ID, rec)
	if err != nil {
		return nil, err
	}
	ids, err := w.gamesBetween(t.ID, named)
	switch {
	case err != nil:
		return nil, err
	case len(ids) == 1:
		return w.game(ids[0])
	case len(ids) > 1:
		return nil, w.ambiguous(t, ids, rec)
	}
	if ids, err = w.gamesBetween(t.ID, named.swapped()); err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, problem.New("%s has no game with %s", t.ID, colours(rec.Black, rec.White)).
			WithCode(codeNoSuchGame).WithHint("'loatour games' lists those that are paired")
	}
	g, err := w.game(ids[0])
	if err != nil {
		return nil, err
	}
	return nil, swappedColours(g, rec)
}

func (w *work) gamesBetween(tournamentID string, named sides) (ids []int, err error) {
	for _, black := range named.black {
		for _, white := range named.white {
			found, err := w.FindGames(tournamentID, black, white)
			if err != nil {
				return nil, err
			}
			ids = append(ids, found...)
		}
	}
	return ids, nil
}

func (w *work) ambiguous(t *tournament.Tournament, ids []int, rec *record.Record) error {
	if err := w.Load(t); err != nil {
		return err
	}
	slices.Sort(ids)
	var open, decided []tournament.Game
	for _, g := range t.Games() {
		switch _, fits := slices.BinarySearch(ids, g.ID); {
		case fits && g.Outcome.Decided():
			decided = append(decided, *g)
		case fits:
			open = append(open, *g)
		}
	}
	cause := fmt.Sprintf("%d games have %s", len(ids), colours(rec.Black, rec.White))
	if rec.Black == "" && rec.White == "" {
		cause = "the record names neither its game nor its players, so it could be any of these"
	}
	candidates := slices.Concat(open, decided)
	return problem.New("%s:\n%s", cause, listGames(candidates)).WithCode(codeAmbiguousGame).
		WithHint(`say which with --game %d, or with a [Game "%[1]d"] tag in the record`, candidates[0].ID)
}

func swappedColours(g *Game, rec *record.Record) error {
	return problem.New("the colours are swapped: game %d is %s, but the record has %s",
		g.ID, colours(g.Black, g.White), colours(rec.Black, rec.White)).WithCode(codeSwapped).
		WithHint("Black moves first; if only the names are the wrong way round, correct them")
}

func colours(black, white string) string {
	return fmt.Sprintf("%s (Black) against %s (White)", cmp.Or(black, "anybody"), cmp.Or(white, "anybody"))
}

// listGames writes a line for each game, for an error message.
func listGames(games []tournament.Game) string {
	const most = 20
	var lines []string
	for _, g := range games[:min(len(games), most)] {
		round := ""
		if g.Round > 0 {
			round = fmt.Sprintf(", round %d", g.Round)
		}
		lines = append(lines, fmt.Sprintf("  game %d%s: %s - %s, %s", g.ID, round, g.Black, g.White, g.Outcome.Describe(g.Black, g.White)))
	}
	if len(games) > most {
		lines = append(lines, "  and "+text.Count(len(games)-most, "more game"))
	}
	return strings.Join(lines, "\n")
}
