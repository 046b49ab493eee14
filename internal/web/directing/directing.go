// Package directing has the director's pages: what needs attention, a round's results, a game's
// disputes, and the display for the hall.
package directing

import (
	"embed"
	"net/url"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

//go:embed *.html
var templates embed.FS

var look = page.Look{Tab: "director", Styles: []string{"door/director.css"}}

type office struct{ club *club.Club }

// A view or an action of the director's. Neither runs without the director's authority.
type (
	view   func(*route.Call, *director.Director) (page.Page, error)
	action func(*route.Call, *director.Director, *input.Fields) (page.Next, error)
)

// Routes returns those of the director's pages.
func Routes(c *club.Club, frame *page.Frame) []route.Route {
	o := office{c}
	get := func(path string, v view) route.Route {
		return route.Route{Pattern: "GET /director" + path, Access: route.Director, Handle: frame.Show(o.builder(v))}
	}
	post := func(path string, origin view, a action) route.Route {
		return route.Route{Pattern: "POST /director" + path, Access: route.Director, Handle: frame.Form(o.builder(origin), o.action(a))}
	}
	return []route.Route{
		get("", o.overview),
		post("/resume", o.overview, o.resume),
		post("/dismiss", o.overview, o.dismiss),
		post("/events/{event}/approve", o.overview, o.approve),
		post("/events/{event}/decline", o.overview, o.decline),

		get("/events/{event}", o.round),
		post("/events/{event}/results", o.round, o.takeResult),
		post("/events/{event}/pair", o.round, o.pair),
		post("/events/{event}/unpair", o.round, o.unpair),
		post("/events/{event}/finish", o.round, o.finish),
		get("/events/{event}/hall", o.hall),

		get("/games/{game}", o.game),
		post("/games/{game}/resolve", o.game, o.resolve),
		post("/games/{game}/result", o.game, o.rule),
		post("/games/{game}/reopen", o.game, o.reopen),
	}
}

func (o office) builder(v view) page.Builder {
	return func(c *route.Call) (page.Page, error) {
		d, err := c.Who.Direct(o.club)
		if err != nil {
			return page.Page{}, err
		}
		return v(c, d)
	}
}

func (o office) action(a action) page.Action {
	return func(c *route.Call, f *input.Fields) (page.Next, error) {
		d, err := c.Who.Direct(o.club)
		if err != nil {
			return page.Next{}, err
		}
		return a(c, d, f)
	}
}

func eventOf(c *route.Call) string { return c.Request.PathValue("event") }

func eventPath(id string) string { return "/director/events/" + url.PathEscape(id) }
