// Package api is the web door's JSON API, with its streams of server-sent events. docs/api.md describes it.
package api

import (
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/web/route"
)

// API answers the requests under /api/.
type API struct {
	// Room must be opened before the first request, and run for as long as any may come.
	Room *live.Room

	club     *club.Club
	config   intake.ClubConfig
	audience *audience
	limits   *limits
}

// New returns a club's API. Report hears of its room's failures.
func New(c *club.Club, config intake.ClubConfig, report func(error)) *API {
	a := &API{club: c, config: config, audience: newAudience(), limits: newLimits()}
	a.Room = live.NewRoom(c, live.Config{Address: config.Web.Address(), Mail: config.Mail.Address != "", Audience: a.audience, Report: report})
	return a
}

// EndStreams ends all the streams, which would otherwise keep a server from shutting down.
func (a *API) EndStreams() { a.audience.close() }

// Routes returns all that the API answers.
func (a *API) Routes() []route.Route {
	anybody := func(pattern string, handle func(*route.Call) error) route.Route {
		return route.Route{Pattern: pattern, Access: route.Anybody, Handle: handle}
	}
	member := func(pattern string, handle func(*route.Call) error) route.Route {
		return route.Route{Pattern: pattern, Access: route.Member, Handle: handle}
	}
	return []route.Route{
		anybody("GET /api/games/{game}", a.game),
		anybody("GET /api/games/{game}/events", a.gameEvents),
		anybody("GET /api/games/{game}/scenes", a.scenes),
		anybody("GET /api/games/{game}/preview", a.preview),
		member("POST /api/games/{game}/moves", a.acting(move)),
		member("POST /api/games/{game}/resign", a.acting(plainly(games.Player.Resign))),
		member("POST /api/games/{game}/draw", a.acting(draw)),
		member("POST /api/games/{game}/decline", a.acting(plainly(games.Player.DeclineDraw))),
		member("POST /api/games/{game}/abort", a.acting(plainly(games.Player.Abort))),
		member("POST /api/games/{game}/confirm", a.acting(confirm)),
		member("POST /api/games/{game}/dispute", a.acting(plainly(games.Player.Dispute))),
		member("POST /api/games/{game}/chat", a.acting(chat)),
		member("POST /api/games/{game}/plans", a.limits.plans.guard(a.acting(addPlan))),
		member("DELETE /api/games/{game}/plans", a.limits.plans.guard(a.acting(plainly(games.Player.CancelPlans)))),
		member("POST /api/games/{game}/rematch", a.friendly(a.limits.challenges.guard(a.acting(plainly(games.Player.Rematch))))),

		member("POST /api/games", a.friendly(a.playComputer)),
		member("POST /api/challenges", a.friendly(a.challenge)),
		member("POST /api/seeks", a.friendly(a.seek)),
		member("POST /api/challenges/{challenge}/accept", a.friendly(a.answering(accept))),
		member("POST /api/challenges/{challenge}/decline", a.answering(games.Player.Decline)),
		member("POST /api/challenges/{challenge}/cancel", a.answering(games.Player.Cancel)),
		anybody("GET /api/links/{key}", a.link),
		member("POST /api/links/{key}/accept", a.friendly(a.acceptLink)),

		member("GET /api/players", a.players),
		member("GET /api/me", once(a.me)),
		member("GET /api/me/events", a.myEvents),
		anybody("GET /api/lobby", once(a.lobby)),
		anybody("GET /api/lobby/events", a.lobbyEvents),
	}
}
