package pages

import (
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/referee"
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

func (e *event) writeResults(w io.Writer) error {
	out := &jsonStream{w: w}
	out.text("[")
	for i, s := range e.Sections {
		if i > 0 {
			out.text(",\n")
		}
		s.writeResults(out)
	}
	out.text("]\n")
	return out.err
}

func (s *section) writeResults(out *jsonStream) {
	out.value(`{"section":`, stated(s.Name))
	out.value(`,"stage":`, s.Stage)
	out.value(`,"system":`, s.Format.System)
	out.list("standings", func() {
		for i, en := range s.Entries {
			out.item(i, en.playerResult())
		}
	})
	out.list("games", func() {
		for batch := range slices.Chunk(s.Games, batchSize) {
			out.keep(stamp.Of(batch[0].index == 0, batch.Stamp()), func() error { return batch.writeResults(out) })
		}
	})
	out.list("byes", func() {
		taken := slices.DeleteFunc(slices.Clone(s.Byes), func(b tournament.Bye) bool { return b.Round > s.Paired })
		for i, b := range taken {
			out.item(i, byeResult{b.Round, b.Player, b.Kind})
		}
	})
	out.text("}")
}

func (en *entry) playerResult() playerResult {
	tiebreaks := map[tournament.Tiebreak]tournament.Points{}
	for i, code := range en.Section.Format.Tiebreaks {
		tiebreaks[code] = en.Tiebreaks[i]
	}
	return playerResult{en.Rank, en.Handle, en.Name, stated(en.Rating), en.Points, tiebreaks}
}

func (gs games) writeResults(out *jsonStream) error {
	for _, g := range gs {
		whole, err := g.whole()
		if err != nil {
			return err
		}
		out.item(g.index, newGameResult(&whole.Game, g.section.Format.Points))
	}
	return out.err
}

func newGameResult(g *tournament.Game, scoring tournament.Scoring) gameResult {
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
