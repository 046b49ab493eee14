package export

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// results.json is an array of sections. Its names are those of the commands' --json.
type (
	sectionResults struct {
		Section   *string           `json:"section"`
		Stage     int               `json:"stage"`
		System    tournament.System `json:"system"`
		Standings []playerResult    `json:"standings"`
		Games     []gameResult      `json:"games"`
		Byes      []byeResult       `json:"byes"`
	}
	playerResult struct {
		Rank      int                                       `json:"rank"`
		Handle    string                                    `json:"handle"`
		Name      string                                    `json:"name"`
		Rating    *int                                      `json:"rating"`
		Points    tournament.Points                         `json:"points"`
		Tiebreaks map[tournament.Tiebreak]tournament.Points `json:"tiebreaks"`
	}
	gameResult struct {
		ID          int                `json:"id"`
		Round       *int               `json:"round"`
		Black       string             `json:"black"`
		White       string             `json:"white"`
		Result      referee.Result     `json:"result"`
		Reason      *referee.Reason    `json:"reason"`
		BlackPoints *tournament.Points `json:"black_points"`
		WhitePoints *tournament.Points `json:"white_points"`
		Moves       *string            `json:"moves"`
	}
	byeResult struct {
		Round  int                `json:"round"`
		Handle string             `json:"handle"`
		Kind   tournament.ByeKind `json:"kind"`
	}
)

func writeResults(w io.Writer, t *tournament.Tournament) error {
	var results []sectionResults
	for i := range t.Sections {
		s := &t.Sections[i]
		rows, err := standings.Rank(s)
		if err != nil {
			return err
		}
		r := sectionResults{stated(s.Name), s.Stage, s.Format.System, []playerResult{}, []gameResult{}, []byeResult{}}
		for _, row := range rows {
			tiebreaks := map[tournament.Tiebreak]tournament.Points{}
			for i, code := range s.Format.Tiebreaks {
				tiebreaks[code] = row.Tiebreaks[i]
			}
			p := row.Player
			r.Standings = append(r.Standings, playerResult{row.Rank, p.Handle, p.Name, stated(p.Rating), row.Points, tiebreaks})
		}
		for _, g := range s.Games {
			r.Games = append(r.Games, newGameResult(g, s.Format.Points))
		}
		for _, b := range s.Byes {
			if b.Round <= s.Paired {
				r.Byes = append(r.Byes, byeResult{b.Round, b.Player, b.Kind})
			}
		}
		results = append(results, r)
	}
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	return enc.Encode(results)
}

func newGameResult(g tournament.Game, scoring tournament.Scoring) gameResult {
	moves := make([]string, len(g.Moves))
	for i, m := range g.Moves {
		moves[i] = m.String()
	}
	r := gameResult{
		ID: g.ID, Round: stated(g.Round), Black: g.Black, White: g.White,
		Result: g.Outcome.Result(), Reason: stated(g.Outcome.Reason), Moves: stated(strings.Join(moves, " ")),
	}
	if g.Outcome.Decided() {
		r.BlackPoints, r.WhitePoints = new(scoring.ForGame(g.Outcome, referee.Black)), new(scoring.ForGame(g.Outcome, referee.White))
	}
	return r
}

// stated makes an absent value null.
func stated[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}
