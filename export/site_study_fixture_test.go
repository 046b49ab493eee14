package export_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// The games of the studied club, by number.
const (
	resignedGame = 1 // it has a review, and the puzzle minedPuzzle
	transposed   = 2 // its third ply reaches the position of game 4's, in another order
	openGame     = 3 // it has the same moves and study as game 1, as if it had been reopened

	minedPuzzle = "00ff00ff00"
)

// studiedClub has what the public Site cannot be given: reviews and puzzles.
type studiedClub struct {
	*club
	studies map[int]outline.Study
}

func newStudiedClub(tb testing.TB) *studiedClub {
	tb.Helper()
	c := &studiedClub{club: newClub(tb)}
	field := []tournament.Entrant{{Handle: "alder", Name: "Alder"}, {Handle: "juniper", Name: "Juniper Communis", Alias: "Night Owl"}}
	event := c.begin("match", "Match", field)
	s := c.open(event, 1, "", field)
	const resigned = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6"
	for _, g := range []struct {
		moves  string
		result referee.Result
	}{{resigned, referee.BlackWins}, {"b1-b3 h7-f7 g1-g3 a2-c2", referee.WhiteWins}, {resigned, referee.Unfinished}, {"g1-g3 h7-f7 b1-b3 a5-c5", referee.BlackWins}} {
		c.games++
		s.Games, s.Paired = append(s.Games, tournament.Game{
			ID: c.games, Round: c.games, Board: 1, Black: "juniper", White: "alder", Moves: c.parseMoves(g.moves), Paired: c.now,
		}), c.games
		if g.result != referee.Unfinished {
			s.Games[c.games-1].Outcome = tournament.NewOutcome(g.result, referee.ByResignation)
		}
	}

	// The page only shows what it is told, so these figures are made up.
	review := &study.Review{TurningPoint: 4, Finish: []string{"h3xf1", "e1-e5"}}
	for i, played := range strings.Fields(resigned) {
		review.Moves = append(review.Moves, study.Move{Played: played, After: study.Estimate{Score: i * i * 12}})
	}
	review.Moves[3].Mark, review.Moves[3].Better = study.Blunder, "a2-c2"
	review.Moves[6].After = study.Estimate{Result: referee.BlackWins, WinIn: 1}
	puzzle := study.Starters()[0]
	puzzle.ID, puzzle.Game, puzzle.Ply, puzzle.Missed = minedPuzzle, resignedGame, 4, true
	c.studies = map[int]outline.Study{resignedGame: {Review: review, Puzzles: []study.Puzzle{puzzle}}}
	puzzle.ID, puzzle.Game = "11ff11ff11", openGame
	c.studies[openGame] = outline.Study{Review: review, Puzzles: []study.Puzzle{puzzle}}
	return c
}

func (c *club) parseMoves(line string) (moves []referee.Move) {
	for word := range strings.FieldsSeq(line) {
		move, err := referee.ParseAnyMove(word)
		c.must(err)
		moves = append(moves, move)
	}
	return moves
}

func (c *studiedClub) site() *pages.Site {
	mask, public, games := redact.New(redact.Everybody(c.archive)), &outline.Archive{}, map[int]*outline.Game{}
	for _, t := range c.archive {
		for _, g := range t.Games() {
			games[g.ID] = &outline.Game{Game: mask.Game(*g, t.HideLiveGames), Terms: outline.TermsOf(&t.Settings), Study: c.studies[g.ID]}
		}
		outlined, err := outline.NewTournament(t, mask, games)
		c.must(err)
		public.Tournaments = append(public.Tournaments, outlined)
	}
	load := func(id int) (*outline.Game, error) { return games[id], nil }
	site, err := pages.New(public, load, pages.Options{Club: redact.Club{Desk: deskAddress}})
	c.must(err)
	return site
}

func (c *studiedClub) render() map[string]string {
	site := map[string]string{}
	for _, bundle := range c.site().Bundles() {
		for _, file := range bundle.Files() {
			var b bytes.Buffer
			c.must(file.Write(&b))
			site[file.Path] = b.String()
		}
	}
	return site
}

// browse reads the site from a poor and strict host: it knows no type for the engine, compresses
// nothing, and allows no inline script or style. It reports each path that is asked for.
func (c *studiedClub) browse() (b *browser, asked <-chan string) {
	files, paths := c.render(), make(chan string, 10_000)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/club/")
		paths <- name
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
		if path.Ext(name) == ".gz" {
			w.Header().Set("Content-Type", "text/plain")
		}
		if content, ok := files[name]; ok {
			http.ServeContent(w, r, name, c.now, strings.NewReader(content))
		} else {
			http.NotFound(w, r)
		}
	}))
	c.Cleanup(host.Close)
	return openBrowser(c.club, host.URL+"/club/"), paths
}
