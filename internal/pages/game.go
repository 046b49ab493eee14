package pages

import (
	"fmt"
	"html/template"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// game is a game in its place. It has no moves or rulings: see whole.
type game struct {
	*outline.Line
	Black, White *entry

	section *section
	index   int         // in the section
	stamp   stamp.Stamp // of the whole game, its players and its place
}

type games []*game

// Stamp covers all that the pages show of the games.
func (gs games) Stamp() (all stamp.Stamp) {
	for _, g := range gs {
		all = all.With(g.stamp)
	}
	return all
}

// whole loads the game with its moves and rulings.
func (g *game) whole() (*outline.Game, error) { return g.Event().site.load(g.ID) }

func (g *game) path(extension string) string { return "games/" + strconv.Itoa(g.ID) + "." + extension }

func (g *game) Event() *event { return g.section.event }

func (g *game) player(side referee.Side) *entry {
	if side == referee.Black {
		return g.Black
	}
	return g.White
}

func (g *game) Title() string { return g.Black.Name + " v " + g.White.Name }

// Place names the section and the round, where there are such, or a friendly game's terms.
func (g *game) Place() []string {
	if g.Friendly != nil {
		return describeTerms(g.Friendly)
	}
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
func (g *game) Hidden() bool { return g.Event().HideLiveGames && !g.Outcome.Decided() }

// Verdict says who won, by name.
func (g *game) Verdict() string { return g.describe(g.Outcome) }

func (g *game) describe(o tournament.Outcome) string {
	words := o.Describe(g.Black.Name, g.White.Name)
	if strings.HasPrefix(words, g.Black.Name+" won") || strings.HasPrefix(words, g.White.Name+" won") {
		return words // a name keeps its own case
	}
	return capitalised(words)
}

// State says who won, by colour, or how far the game has got.
func (g *game) State() string {
	switch {
	case g.Annulled():
		return "Annulled: " + g.Outcome.Describe("Black", "White")
	case g.Outcome.Decided():
		return capitalised(g.Outcome.Describe("Black", "White"))
	case !g.Event().Running():
		return "Never finished"
	case g.Plies > 0:
		return "In play, after " + text.Count((g.Plies+1)/2, "move")
	case g.Turn.Started:
		return "In play"
	}
	return "No result yet"
}

// annulledFor reports whether a side's opponent left so early that the standings leave the game out.
func (g *game) annulledFor(side referee.Side) bool {
	return g.player(side.Opponent()).Annulled && !g.player(side).Annulled
}

// Annulled reports whether the game has a result that counts for nobody who is still competing.
func (g *game) Annulled() bool { return g.Outcome.Decided() && (g.Black.Annulled || g.White.Annulled) }

// Annulment explains an annulled result, and is empty for any other.
func (g *game) Annulment() string {
	for _, side := range sides {
		if g.Annulled() && g.player(side).Annulled {
			return "Annulled in the standings: " + g.player(side).Name + " left having played under half their games."
		}
	}
	return ""
}

func (g *game) points(side referee.Side) tournament.Points {
	return g.section.Format.Points.ForGame(g.Outcome, side)
}

// Score is Black's points, then White's.
func (g *game) Score() string {
	if !g.Outcome.Decided() {
		return "v"
	}
	return fraction(g.points(referee.Black)) + "–" + fraction(g.points(referee.White))
}

// ScoreClass marks a score that does not count.
func (g *game) ScoreClass() string {
	switch {
	case g.Annulled():
		return "annulled"
	case !g.Outcome.Decided():
		return "undecided"
	}
	return ""
}

// BlackWon and WhiteWon are both false if a penalty gave one side more, but neither side a win.
func (g *game) BlackWon() bool { return g.Outcome.Black == tournament.Win && !g.Annulled() }
func (g *game) WhiteWon() bool { return g.Outcome.White == tournament.Win && !g.Annulled() }

// replay loads the game and plays its moves.
func (g *game) replay() (*outline.Game, *referee.Game, error) {
	whole, err := g.whole()
	if err != nil {
		return nil, nil, err
	}
	played, err := whole.Replay(whole.Rules)
	if err != nil {
		return nil, nil, fmt.Errorf("game %d: %w", g.ID, err)
	}
	return whole, played, nil
}

// Thumbnail is the board as it stands.
func (g *game) Thumbnail() (template.HTML, error) {
	_, played, err := g.replay()
	if err != nil {
		return "", err
	}
	return thumbnail(scene.Of(played)), nil
}
