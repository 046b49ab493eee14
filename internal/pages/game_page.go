package pages

import (
	"html/template"

	"github.com/loatour/loatour/referee"
)

var boardScripts = []string{"rules.js", "board.js", "viewer.js"}

var gameLayout = newLayout("game", placement{Root: "../", Tab: "tournaments", Scripts: boardScripts})

// replay is what the live board needs.
type replay struct {
	Start        string // FEN
	Rules        referee.Rules
	Result       string // said at the last move, in place of whose move it is
	Board, Moves template.HTML
}

func newReplay(played *referee.Game, rules referee.Rules, result string) replay {
	return replay{played.PositionAt(0).FEN(), rules, result, drawBoard(played, true), listMoves(played)}
}

type gamePage struct {
	*game
	Replay         replay
	Seats          []seat
	Rulings        []ruling
	Previous, Next int // game numbers; 0 at either end of the section
}

type seat struct {
	*entry
	Side           referee.Side
	Colour, Points string
}

func newGamePage(g *game) (*gamePage, error) {
	whole, played, err := g.replay()
	if err != nil {
		return nil, err
	}
	p := &gamePage{game: g, Replay: newReplay(played, whole.Rules, g.caption()), Rulings: g.rulingsToShow(whole)}
	p.Previous, p.Next = g.neighbours()
	for _, side := range sides {
		seat := seat{entry: g.player(side), Side: side, Colour: colour(side)}
		if g.Outcome.Decided() {
			seat.Points = fraction(g.points(side))
		}
		p.Seats = append(p.Seats, seat)
	}
	return p, nil
}

// caption is empty if the board's last position tells truly whose move it is.
func (g *game) caption() string {
	switch {
	case !g.Open():
		return g.State()
	case g.Hidden():
		return "The moves are hidden"
	}
	return ""
}

// Summary says how the game ended, or how far it has got.
func (g *game) Summary() string {
	switch {
	case g.Outcome.Decided() && g.Plies == 0 && g.Outcome.Played:
		return g.Verdict() + ". No moves were recorded."
	case g.Outcome.Decided():
		return g.Verdict() + "."
	case g.Hidden() && g.Open():
		return "The moves will be shown when the game ends."
	}
	return g.State() + "."
}
