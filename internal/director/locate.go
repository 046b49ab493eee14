package director

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// codeAmbiguousGame marks a record that fits several games.
const codeAmbiguousGame = "ambiguous-game"

// locate finds the game that a record is of: by number, or else by its players and their colours.
func (w *work) locate(s Submission) (*play.Game, error) {
	if s.Game != 0 && s.Record.Game != 0 && s.Game != s.Record.Game {
		return nil, problem.New("the record says it is game %d, not game %d", s.Record.Game, s.Game).
			WithCode(roster.CodeWrongGame).WithHint("correct whichever number is wrong")
	}
	if id := cmp.Or(s.Game, s.Record.Game); id != 0 {
		return w.locateByNumber(id, s.Record)
	}
	return w.locateByNames(s.Tournament, s.Record)
}

// directoryOf reads a tournament's entrants once for all the records of a batch.
func (w *work) directoryOf(tournamentID string) (dir *roster.Directory, err error) {
	if dir = w.directories[tournamentID]; dir != nil {
		return dir, nil
	}
	if dir, err = club.Directory(w.Tx, tournamentID); err == nil {
		w.directories[tournamentID] = dir
	}
	return dir, err
}

func (w *work) locateByNumber(id int, rec *record.Record) (*play.Game, error) {
	g, err := club.FindGame(w.Tx, id)
	if err != nil {
		return nil, err
	}
	if err := roster.CheckNames(g, rec, func() (*roster.Directory, error) { return w.directoryOf(g.Place.Tournament) }); err != nil {
		return nil, err
	}
	return g, nil
}

func (w *work) locateByNames(tournamentID string, rec *record.Record) (*play.Game, error) {
	t, err := w.heading(tournamentID)
	if err != nil {
		return nil, err
	}
	dir, err := w.directoryOf(t.ID)
	if err != nil {
		return nil, err
	}
	named, err := dir.Sides(rec)
	if err != nil {
		return nil, err
	}
	ids, err := w.gamesBetween(t.ID, named)
	switch {
	case err != nil:
		return nil, err
	case len(ids) == 1:
		return club.FindGame(w.Tx, ids[0])
	case len(ids) > 1:
		return nil, w.ambiguous(t, ids, rec)
	}
	if ids, err = w.gamesBetween(t.ID, named.Swapped()); err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, problem.New("%s has no game with %s", t.ID, roster.Colours(rec.Black, rec.White)).
			WithCode(club.CodeNoSuchGame).WithRemedy(remedy.Remedy{Do: remedy.ListPairedGames})
	}
	g, err := club.FindGame(w.Tx, ids[0])
	if err != nil {
		return nil, err
	}
	return nil, roster.SwappedColours(g, rec)
}

func (w *work) gamesBetween(tournamentID string, named roster.Sides) (ids []int, err error) {
	for _, black := range named.Black {
		for _, white := range named.White {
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
	cause := fmt.Sprintf("%d games have %s", len(ids), roster.Colours(rec.Black, rec.White))
	if rec.Black == "" && rec.White == "" {
		cause = "the record names neither its game nor its players, so it could be any of these"
	}
	candidates := slices.Concat(open, decided)
	return problem.New("%s:\n%s", cause, listGames(candidates)).WithCode(codeAmbiguousGame).
		WithRemedy(remedy.Remedy{Do: remedy.NameGame, Game: candidates[0].ID})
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
