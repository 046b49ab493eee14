// Package member has a member's own pages: their games, their entries and their account.
package member

import (
	"embed"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/limit"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

//go:embed *.html
var templates embed.FS

// Each change is logged for good, and may cost a letter or a new site.
const (
	hourlyChanges   = 60 // by one member
	hourlyAddresses = 10 // asked for from one network
)

type lounge struct {
	club      *club.Club
	config    intake.ClubConfig
	changes   *limit.Rate
	addresses *limit.Rate
}

// Routes returns those of a member's own pages. None takes a handle: each acts for whoever is signed in.
func Routes(c *club.Club, frame *page.Frame, config intake.ClubConfig) []route.Route {
	l := &lounge{c, config, limit.NewRate(hourlyChanges, time.Hour), limit.NewRate(hourlyAddresses, time.Hour)}
	post := func(path string, origin page.Builder, act page.Action) route.Route {
		return route.Route{Pattern: "POST " + path, Access: route.Member, Handle: frame.Form(origin, l.limited(act))}
	}
	return []route.Route{
		{Pattern: "GET /me", Access: route.Member, Handle: frame.Show(l.myGames)},
		post("/me/enter", l.myGames, l.enter),

		{Pattern: "GET /account", Access: route.SignedIn, Handle: frame.Show(l.account)},
		post("/account/alias", l.account, l.setAlias),
		post("/account/address", l.account, l.askAddress),
		post("/account/letters", l.account, l.chooseLetters),
		post("/account/challenges", l.account, l.setChallenges),
		post("/account/vacation", l.account, l.vacation),
		post("/account/withdraw", l.account, l.withdraw),
		{Pattern: "POST /account/sessions/{id}/end", Access: route.SignedIn, Handle: frame.Form(l.account, l.endSession)},
		{Pattern: "POST /account/sessions/end", Access: route.SignedIn, Handle: frame.Form(l.account, l.endOthers)},

		{Pattern: "GET /unsubscribe/{token}", Access: route.Anybody, Handle: frame.Show(askToUnsubscribe)},
		{Pattern: "POST /unsubscribe/{token}", Access: route.Anybody, Handle: frame.Show(l.unsubscribe)},
	}
}

func (l *lounge) limited(act page.Action) page.Action {
	return func(c *route.Call, f *input.Fields) (page.Next, error) {
		if err := c.Limit(l.changes, c.Who.Handle); err != nil {
			return page.Next{}, err
		}
		return act(c, f)
	}
}
