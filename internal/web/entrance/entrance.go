// Package entrance has the pages by which people get in and out: asking for a sign-in link,
// spending it, joining the club and signing out.
package entrance

import (
	"cmp"
	"embed"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/limit"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

//go:embed *.html
var templates embed.FS

var (
	signInPage = page.NewKind(page.Look{Tab: "account"}, templates, "sign-in.html")
	linkPage   = page.NewKind(page.Look{Tab: "account"}, templates, "link.html")
)

// What one network may ask for in an hour. A hall's phones share one.
const (
	hourlyLinks = 20
	hourlyJoins = 30
)

type entrance struct {
	club    *club.Club
	frame   *page.Frame
	policy  account.Policy
	hasMail bool
	links   *limit.Rate
	joins   *limit.Rate
}

// Routes returns the entrance's.
func Routes(c *club.Club, frame *page.Frame, config intake.ClubConfig) []route.Route {
	e := &entrance{
		club: c, frame: frame, policy: account.PolicyOf(config), hasMail: config.Mail.Address != "",
		links: limit.NewRate(hourlyLinks, time.Hour), joins: limit.NewRate(hourlyJoins, time.Hour),
	}
	return []route.Route{
		{Pattern: "GET /sign-in", Access: route.Anybody, Handle: frame.Show(e.signInPage)},
		{Pattern: "POST /sign-in", Access: route.Anybody, Handle: frame.Form(e.signInPage, e.askLink)},
		{Pattern: "GET /sign-in/{link}", Access: route.Anybody, Handle: frame.Show(e.linkPage)},
		{Pattern: "POST /sign-in/{link}", Access: route.Anybody, Handle: frame.Form(e.linkPage, e.spendLink)},
		{Pattern: "POST /join", Access: route.Anybody, Handle: frame.Form(e.signInPage, e.joinByName)},
		{Pattern: "POST /sign-out", Access: route.SignedIn, Handle: frame.Form(e.signInPage, e.signOut)},
	}
}

func (e *entrance) signInPage(c *route.Call) (page.Page, error) {
	return page.Page{Kind: signInPage, Title: "Sign in", View: struct {
		ByMail, JoinByMail, JoinByName bool
		Next                           string
	}{e.hasMail, e.policy.Joining != intake.JoinClosed, e.policy.Joining == intake.JoinOpen, destination(c)}}, nil
}

// destination returns the page that the visitor was after, if the address names one.
func destination(c *route.Call) string { return input.LocalPath(c.Request.URL.Query().Get("next")) }

func (e *entrance) askLink(c *route.Call, f *input.Fields) (page.Next, error) {
	if !e.hasMail {
		return page.Next{}, problem.New("this club sends no mail").WithHint("ask the director for a link")
	}
	if err := c.Limit(e.links, c.From); err != nil {
		return page.Next{}, err
	}
	if err := account.AskLink(c.Context(), e.club, f.Text("address")); err != nil {
		return page.Next{}, err
	}
	if next := destination(c); next != "" {
		e.frame.SetCookie(c, page.Destination, next, account.MailedLinkLife)
	}
	message := "Look in your mail for the link. It works once, within an hour"
	if e.policy.Joining == intake.JoinClosed {
		message = "If that is a member's address, a link is on its way. It works once, within an hour"
	}
	return page.Next{Path: "/sign-in", Message: message}, nil
}

func (e *entrance) linkPage(c *route.Call) (page.Page, error) {
	guest, err := e.policy.Peek(c.Context(), e.club, c.Request.PathValue("link"))
	return page.Page{Kind: linkPage, Title: "Sign in", View: guest}, err
}

func (e *entrance) spendLink(c *route.Call, f *input.Fields) (page.Next, error) {
	session, err := e.policy.SignIn(c.Context(), e.club, c.Request.PathValue("link"), arrival(c, f))
	if err != nil {
		return page.Next{}, err
	}
	return e.letIn(c, session)
}

func (e *entrance) joinByName(c *route.Call, f *input.Fields) (page.Next, error) {
	if err := c.Limit(e.joins, c.From); err != nil {
		return page.Next{}, err
	}
	session, err := e.policy.JoinByName(c.Context(), e.club, arrival(c, f))
	if err != nil {
		return page.Next{}, err
	}
	return e.letIn(c, session)
}

func arrival(c *route.Call, f *input.Fields) account.Arrival {
	return account.Arrival{Name: f.Text("name"), Device: input.Device(c.Request.UserAgent())}
}

// letIn gives the browser its new session, and ends the one that this replaces.
func (e *entrance) letIn(c *route.Call, session string) (page.Next, error) {
	e.frame.SetCookie(c, page.Session, session, account.SessionLife)
	remembered := input.LocalPath(e.frame.Cookie(c.Request, page.Destination))
	if remembered != "" {
		e.frame.ClearCookie(c, page.Destination)
	}
	if err := c.Who.SignOut(c.Context(), e.club); err != nil {
		return page.Next{}, err
	}
	who, err := account.BySession(c.Context(), e.club, session)
	home := "/me"
	if who.Handle == "" {
		home = "/director"
	}
	return page.Next{Path: cmp.Or(destination(c), remembered, home)}, err
}

func (e *entrance) signOut(c *route.Call, _ *input.Fields) (page.Next, error) {
	e.frame.ClearCookie(c, page.Session)
	return page.Next{Path: "/sign-in", Message: "You are signed out"}, c.Who.SignOut(c.Context(), e.club)
}
