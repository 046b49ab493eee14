package playing

import (
	"fmt"
	"html/template"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

var gamePage = page.NewKind(page.Look{
	Styles: []string{"board.css", "playing/table.css"}, Scripts: []string{"board.js", "viewer.js", "playing/table.js"},
}, files, "game.html")

type gameView struct {
	ID    int
	Place play.Place
	Terms play.Terms
	Stage template.HTML
	Side  string // the visitor's colour; empty for a spectator
	Alone bool   // the visitor plays a program, which does not chat
	Guest bool   // the visitor is not signed in, and may be a player who has followed a letter's link
}

func (b builders) game(c *route.Call) (page.Page, error) {
	id, err := c.Number("game")
	if err != nil {
		return page.Page{}, err
	}
	g, err := b.club.Game(c.Context(), id)
	if err != nil {
		return page.Page{}, err
	}
	if !g.VisibleTo(c.Who.Handle) {
		code := route.CodeStranger
		if c.Who.SignedIn() {
			code = play.CodeNotYours
		}
		return page.Page{}, problem.New("game %d is hidden from all but its players until it is over", id).WithCode(code)
	}
	if err := g.CheckWhole(); err != nil {
		return page.Page{}, err
	}
	v := gameView{ID: id, Place: g.Place, Terms: g.Terms, Guest: !c.Who.SignedIn() && g.Open()}
	if side, plays := g.Side(c.Who.Handle); plays {
		programs, err := b.club.Programs(c.Context())
		if err != nil {
			return page.Page{}, err
		}
		v.Side = scene.Colour(side)
		_, v.Alone = programs.Find(g.Place.Tournament, g.Opponent(c.Who.Handle))
	}
	v.Stage, err = pages.Stage(scene.Of(g.Board))
	return page.Page{Kind: gamePage, Title: fmt.Sprint("Game ", id), View: v}, err
}
