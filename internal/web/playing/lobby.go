package playing

import (
	"slices"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/referee"
)

var (
	lobbyPage      = page.NewKind(lookOf("lobby.js"), files, "lobby.html")
	invitationPage = page.NewKind(lookOf("invitation.js"), files, "invitation.html")
)

func lookOf(script string) page.Look {
	return page.Look{Tab: "lobby", Styles: []string{"playing/lobby.css"}, Scripts: []string{"playing/" + script}}
}

// quickClock is one that a single tap chooses.
type quickClock struct {
	Minutes, Increment, Days int
	Pace                     string
	Usual                    bool
}

var quickClocks = []quickClock{
	{Minutes: 1, Increment: 1, Pace: "Bullet"},
	{Minutes: 3, Increment: 2, Pace: "Blitz"},
	{Minutes: 5, Increment: 3, Pace: "Blitz"},
	{Minutes: 10, Increment: 5, Pace: "Rapid", Usual: true},
	{Minutes: 15, Increment: 10, Pace: "Rapid"},
	{Minutes: 30, Increment: 20, Pace: "Slow"},
	{Days: 1}, {Days: 3}, {Days: play.UsualDaysPerMove},
}

type lobbyView struct {
	Member, Friendlies, JoinByName bool
	Clocks                         []quickClock
	Boards                         []referee.Rules
	Levels                         []int
	MaxMinutes, MaxIncrement       int
}

func (b builders) lobby(c *route.Call) (page.Page, error) {
	v := lobbyView{
		Member: c.Who.Handle != "", Friendlies: !b.config.NoFriendlies, JoinByName: b.config.Web.Join == intake.JoinOpen,
		Clocks: quickClocks, MaxMinutes: play.MaxMinutes, MaxIncrement: play.MaxIncrementSeconds,
		Boards: slices.DeleteFunc(pages.Boards(), func(r referee.Rules) bool { return r.Variant.HasPartners() }),
	}
	for level := engine.Weakest; level <= engine.Strongest; level++ {
		v.Levels = append(v.Levels, int(level))
	}
	return page.Page{Kind: lobbyPage, Title: "Lobby", View: v}, nil
}

func (b builders) invitation(c *route.Call) (page.Page, error) {
	key := c.Request.PathValue("key")
	_, err := games.Link(c.Context(), b.club, key)
	return page.Page{Kind: invitationPage, Title: "A challenge", View: key}, err
}
