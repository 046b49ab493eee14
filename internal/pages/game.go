package pages

import (
	"fmt"
	"html/template"
	"strconv"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// game is a game in its place.
type game struct {
	*tournament.Game
	section *section
}

func (g game) path(extension string) string { return "games/" + strconv.Itoa(g.ID) + "." + extension }

func (g game) Event() *event { return g.section.event }

func (g game) player(side referee.Side) *entry { return g.section.byHandle[g.Player(side)] }
func (g game) Black() *entry                   { return g.player(referee.Black) }
func (g game) White() *entry                   { return g.player(referee.White) }

func (g game) Title() string { return g.Black().Name + " v " + g.White().Name }

// Place names the section and the round, where there are such.
func (g game) Place() []string {
	var place []string
	if g.section.Name != "" {
		place = append(place, g.section.Title())
	}
	if g.Round > 0 {
		place = append(place, "Round "+strconv.Itoa(g.Round))
	}
	return place
}

// Hidden reports whether the moves are kept back until the game ends.
func (g game) Hidden() bool { return g.Event().HideLiveGames && !g.Outcome.Decided() }

func (g game) lastChange() time.Time {
	if g.Updated.After(g.Paired) {
		return g.Updated
	}
	return g.Paired
}

// Verdict says who won, by name.
func (g game) Verdict() string { return g.describe(g.Outcome) }

func (g game) describe(o tournament.Outcome) string {
	words := o.Describe(g.Black().Name, g.White().Name)
	if strings.HasPrefix(words, g.Black().Name+" won") || strings.HasPrefix(words, g.White().Name+" won") {
		return words // a name keeps its own case
	}
	return capitalised(words)
}

// State says who won, by colour, or how far the game has got.
func (g game) State() string {
	switch {
	case g.Outcome.Decided():
		return capitalised(g.Outcome.Describe("Black", "White"))
	case !g.Event().Running():
		return "Never finished"
	case len(g.Moves) > 0:
		return "In play, after " + text.Count((len(g.Moves)+1)/2, "move")
	}
	return "No result yet"
}

func (g game) points(side referee.Side) tournament.Points {
	return g.section.Format.Points.ForGame(g.Outcome, side)
}

// Score is Black's points, then White's.
func (g game) Score() string {
	if !g.Outcome.Decided() {
		return "v"
	}
	return fraction(g.points(referee.Black)) + "–" + fraction(g.points(referee.White))
}

func (g game) BlackWon() bool { return g.Outcome.Result() == referee.BlackWins }
func (g game) WhiteWon() bool { return g.Outcome.Result() == referee.WhiteWins }

func (g game) replay() (*referee.Game, error) {
	played, err := g.Replay(g.Event().Rules)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", g.ID, err)
	}
	return played, nil
}

// Thumbnail is the board as it stands.
func (g game) Thumbnail() (template.HTML, error) {
	played, err := g.replay()
	if err != nil {
		return "", err
	}
	return drawBoard(played, false), nil
}
