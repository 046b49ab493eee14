package export

import (
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// results.json is an array of sections. Its names are those of the commands' --json.
type (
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
	out := &jsonStream{w: w}
	out.text("[")
	for i := range t.Sections {
		if i > 0 {
			out.text(",\n")
		}
		if err := writeSectionResults(out, &t.Sections[i]); err != nil {
			return err
		}
	}
	out.text("]\n")
	return out.err
}

func writeSectionResults(out *jsonStream, s *tournament.Section) error {
	rows, err := standings.Rank(s)
	if err != nil {
		return err
	}
	out.value(`{"section":`, stated(s.Name))
	out.value(`,"stage":`, s.Stage)
	out.value(`,"system":`, s.Format.System)
	streamList(out, "standings", rows, func(row standings.Row) playerResult {
		tiebreaks := map[tournament.Tiebreak]tournament.Points{}
		for i, code := range s.Format.Tiebreaks {
			tiebreaks[code] = row.Tiebreaks[i]
		}
		p := row.Player
		return playerResult{row.Rank, p.Handle, p.Name, stated(p.Rating), row.Points, tiebreaks}
	})
	streamList(out, "games", s.Games, func(g tournament.Game) gameResult { return newGameResult(g, s.Format.Points) })
	taken := slices.DeleteFunc(slices.Clone(s.Byes), func(b tournament.Bye) bool { return b.Round > s.Paired })
	streamList(out, "byes", taken, func(b tournament.Bye) byeResult { return byeResult{b.Round, b.Player, b.Kind} })
	out.text("}")
	return nil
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
