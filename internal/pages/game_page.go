package pages

import (
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

var gameLayout = newLayout("game", placement{
	Root: "../", Tab: "tournaments", Styles: []string{"board.css"}, Scripts: []string{"board.js", "viewer.js", "game.js"},
})

type gamePage struct {
	*game
	Replay         replay
	Seats          []seat
	Rulings        []ruling
	Review         *review
	Win            *sideLine       // that was coming when the game stopped
	Variation      referee.Variant // empty for the standard game
	Opening        string          // the name of its start, if the explorer has the game
	Door           string          // where it can be played or watched, while it is open
	Previous, Next int             // game numbers; 0 at either end of the section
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
	studied, plies := whole.Studied(), played.Verdict().Plies
	p := &gamePage{
		game: g, Replay: newReplay(played, plies, studied.Review), Rulings: g.rulingsToShow(whole),
		Win: comingWin(studied, played),
	}
	p.Replay.Result = g.caption()
	if g.Open() && !g.Hidden() && !g.Turn.Claimed && whole.Clock.Minutes == 0 {
		p.Replay.MailTo = g.Event().site.Desk
	}
	if g.Open() {
		p.Door = g.Event().site.Door
	}
	if variant := played.Rules().Variant; variant != referee.Standard {
		p.Variation = variant
	}
	if studied.Review != nil {
		p.Review = &review{studied.Review, played.PositionAt(0)}
	}
	if from, ok := startOf(played); ok && g.hasOpening() {
		p.Opening = from.Name()
	}
	p.Previous, p.Next = g.neighbours()
	for _, side := range sides {
		seat := seat{entry: g.player(side), Side: side, Colour: scene.Colour(side)}
		if g.Outcome.Decided() {
			seat.Points = fraction(g.points(side))
		}
		p.Seats = append(p.Seats, seat)
	}
	return p, nil
}

// comingWin returns the proved win in a game's last position, or nil.
func comingWin(studied outline.Study, played *referee.Game) *sideLine {
	start, plies := played.PositionAt(0), played.Verdict().Plies
	if len(studied.Adjudication) > 0 || studied.Review == nil {
		return newSideLine("The adjudicated win", start, plies, studied.Adjudication)
	}
	return newSideLine("The win that was coming", start, plies, studied.Review.Finish)
}

func (*gamePage) OpeningPlies() int { return openingPlies }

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
