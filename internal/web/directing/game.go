package directing

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/referee"
)

var gamePage = page.NewKind(look, templates, "game.html")

type game struct {
	*play.Game
	BlackName, WhiteName string
	Diagram              template.HTML // empty for a hidden game that nobody has put before the director
	OnFile               string
	Accounts             []account
}

// account is what one player says of the game.
type account struct {
	Detail, Words   string
	Player          string
	Record, Verdict string // if they sent one
}

func (o office) game(c *route.Call, _ *director.Director) (page.Page, error) {
	id, err := c.Number("game")
	if err != nil {
		return page.Page{}, err
	}
	g, err := o.club.Game(c.Context(), id)
	if err != nil {
		return page.Page{}, err
	}
	black, blackErr := o.club.Player(c.Context(), g.Black)
	white, whiteErr := o.club.Player(c.Context(), g.White)
	log, logErr := o.club.Log(c.Context(), journal.Filter{Game: id})
	v := game{Game: g, BlackName: black.Name, WhiteName: white.Name, Accounts: accounts(g, log)}
	if g.VisibleTo(c.Who.Handle) || len(v.Accounts) > 0 {
		v.Diagram, v.OnFile = pages.Diagram(scene.Of(g.Board)), listMoves(g.Moves)
	}
	return page.Page{Kind: gamePage, Title: fmt.Sprint("Game ", id), View: v}, cmp.Or(blackErr, whiteErr, logErr)
}

func accounts(g *play.Game, log []journal.Event) (all []account) {
	claims := g.Disputes()
	if pending := g.Pending(); pending != nil {
		claims = slices.Insert(claims, 0, *pending)
	}
	for _, claim := range claims {
		a := account{Player: claim.Player, Detail: cmp.Or(claim.Detail, claim.Player+" reports a result")}
		if claim.HasRecord() {
			a.Record, a.Verdict = listMoves(claim.Moves), g.Describe(claim.Verdict)
		}
		if i := slices.IndexFunc(log, func(e journal.Event) bool { return e.Claim == claim.Number }); i >= 0 {
			a.Words = log[i].Message
		}
		all = append(all, a)
	}
	return all
}

func listMoves(moves []referee.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

func (o office) resolve(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	f.Require("player", "reason")
	return o.amend(c, d, f, func(id int) (*play.Game, error) {
		return d.Resolve(c.Context(), id, f.Text("player"), f.Text("reason"))
	})
}

func (o office) rule(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	f.Require("result")
	result := director.Result{Word: f.Text("result"), Reason: f.Text("reason")}
	return o.amend(c, d, f, func(id int) (*play.Game, error) { return d.EnterResult(c.Context(), id, result) })
}

func (o office) reopen(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	f.Require("reason")
	return o.amend(c, d, f, func(id int) (*play.Game, error) { return d.Reopen(c.Context(), id, f.Text("reason")) })
}

// amend changes the game that the address names, and says how it then stands.
func (o office) amend(c *route.Call, d *director.Director, f *input.Fields, change func(id int) (*play.Game, error)) (page.Next, error) {
	id, err := c.Number("game")
	if err = cmp.Or(err, f.Err()); err != nil {
		return page.Next{}, err
	}
	g, err := change(id)
	if err != nil {
		return page.Next{}, err
	}
	next := page.Next{Path: fmt.Sprint("/director/games/", id), Message: fmt.Sprintf("Game %d: %s", id, g.Result())}
	warning, err := d.PairedOn(c.Context(), g)
	if warning != nil {
		next.Message += ". Note that " + warning.Message
	}
	return next, err
}
