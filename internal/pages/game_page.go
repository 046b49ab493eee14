package pages

import (
	"html/template"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// replay is what the live board needs.
type replay struct {
	Start        string // FEN
	Rules        referee.Rules
	Result       string // said at the last move
	Board, Moves template.HTML
}

func newReplay(played *referee.Game, rules referee.Rules, result string) replay {
	return replay{played.PositionAt(0).FEN(), rules, result, drawBoard(played, true), listMoves(played)}
}

type gamePage struct {
	game
	Replay         replay
	Seats          []seat
	Summary        string
	Rulings        []ruling
	Previous, Next int // game numbers; 0 at either end of the section
}

type seat struct {
	*entry
	Side           referee.Side
	Colour, Points string
}

func newGamePage(s *section, index int) (*gamePage, error) {
	g := game{&s.Games[index], s}
	played, err := g.replay()
	if err != nil {
		return nil, err
	}
	p := &gamePage{game: g, Summary: g.State() + "."}
	result := ""
	if g.Outcome.Decided() {
		p.Summary, result = g.Verdict()+".", g.State()
		if len(g.Moves) == 0 && g.Outcome.Played {
			p.Summary += " No moves were recorded."
		}
	} else if g.Hidden() {
		p.Summary = "The moves will be shown when the game ends."
	}
	p.Replay = newReplay(played, g.Event().Rules, result)
	for _, side := range sides {
		seat := seat{entry: g.player(side), Side: side, Colour: colour(side)}
		if g.Outcome.Decided() {
			seat.Points = fraction(g.points(side))
		}
		p.Seats = append(p.Seats, seat)
	}
	for _, r := range g.Rulings {
		// A resignation, an agreed draw or an imported result is already told by the verdict.
		if r.Authority != tournament.ByPlayers && r.Note != importedNote || r.Withdrawn {
			p.Rulings = append(p.Rulings, g.ruling(r))
		}
	}
	if index > 0 {
		p.Previous = s.Games[index-1].ID
	}
	if index+1 < len(s.Games) {
		p.Next = s.Games[index+1].ID
	}
	return p, nil
}
