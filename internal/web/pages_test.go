package web_test

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/web/webtest"
	"github.com/loatour/loatour/referee"
)

// The callers of the pages. Each is kept from following redirects.
const (
	asStranger = "a stranger"
	asProgram  = "alder's token"
	asOther    = "cedar" // a member, who is in no game
	asPlayer   = "alder"
	asDirector = "the director" // who does not play
)

// audience says whom a page refuses, and with which status. Everybody else it serves.
type audience struct {
	usual   string // the caller that it is meant for
	refused map[string]int
}

var (
	forAnybody  = audience{asStranger, nil}
	forSignedIn = audience{asPlayer, map[string]int{asStranger: 401, asProgram: 401}}
	forMembers  = audience{asPlayer, map[string]int{asStranger: 401, asProgram: 401, asDirector: 403}}
	forEntrant  = audience{asPlayer, map[string]int{asStranger: 401, asProgram: 401, asDirector: 403, asOther: 422}}
	forOwner    = audience{asPlayer, map[string]int{asStranger: 401, asProgram: 401, asDirector: 422, asOther: 422}}
	forPlayers  = audience{asPlayer, map[string]int{asStranger: 401, asProgram: 401, asDirector: 403, asOther: 403}}
	forDirector = audience{asDirector, map[string]int{asStranger: 401, asProgram: 401, asPlayer: 403, asOther: 403}}
)

type pageCase struct {
	pattern, path, form string // an empty path is that of the pattern
	audience
}

// pageCases are in an order in which each can succeed in the club of openPagesClub.
func pageCases(link, challenge string, session int) []pageCase {
	const post, open = "/director/events/post", "/director/events/open"
	return []pageCase{
		{"GET /healthz", "", "", forAnybody},
		{"GET /assets/door/{file}", "/assets/door/door.css", "", forAnybody},
		{"GET /assets/playing/{file}", "/assets/playing/live.js", "", forAnybody},
		{"GET /lobby", "", "", forAnybody},
		{"GET /challenge/{key}", "/challenge/" + challenge, "", forAnybody},
		{"GET /play/{game}", "/play/1", "", forPlayers},

		{"GET /sign-in", "", "", forAnybody},
		{"POST /sign-in", "", "address=birch@example.org", forAnybody},
		{"GET /sign-in/{link}", link, "", forAnybody},
		{"POST /sign-in/{link}", link, "", forAnybody},
		{"POST /join", "", "name=Hazel", forAnybody},
		{"GET /unsubscribe/{token}", "/unsubscribe/any", "", forAnybody},
		{"POST /unsubscribe/{token}", "/unsubscribe/any", "", forAnybody},

		{"GET /me", "", "", forMembers},
		{"POST /me/enter", "", "event=open", forMembers},
		{"GET /account", "", "", forSignedIn},
		{"POST /account/alias", "", "alias=Acorn", forMembers},
		{"POST /account/address", "", "address=new@example.org", forMembers},
		{"POST /account/letters", "", "news=on", forMembers},
		{"POST /account/challenges", "", "wanted=false", forMembers},
		{"POST /account/vacation", "", "event=post&days=1&player=alder", forEntrant},
		{"POST /account/sessions/{id}/end", fmt.Sprintf("/account/sessions/%d/end", session), "", forOwner},

		{"GET /director", "", "", forDirector},
		{"GET /director/events/{event}", post, "", forDirector},
		{"GET /director/events/{event}/hall", post + "/hall", "", forDirector},
		{"GET /director/games/{game}", "/director/games/1", "", forDirector},
		{"POST /director/resume", "", "event=post", forDirector},
		{"POST /director/dismiss", "", "", forDirector},
		{"POST /director/events/{event}/approve", open + "/approve", "player=alder", forDirector},
		{"POST /director/events/{event}/decline", open + "/decline", "player=birch", forDirector},
		{"POST /director/events/{event}/pair", open + "/pair", "", forDirector},
		{"POST /director/events/{event}/unpair", open + "/unpair", "", forDirector},
		{"POST /director/events/{event}/results", post + "/results", "game=1&result=0-1", forDirector},
		{"POST /director/games/{game}/resolve", "/director/games/1/resolve", "player=alder&reason=unplayed", forDirector},
		{"POST /director/games/{game}/result", "/director/games/1/result", "result=draw&reason=agreed", forDirector},
		{"POST /director/games/{game}/reopen", "/director/games/1/reopen", "reason=mistaken", forDirector},

		{"POST /account/withdraw", "", "event=post&sure=on&player=alder", forEntrant},
		{"POST /director/events/{event}/finish", post + "/finish", "", forDirector},
		{"POST /account/sessions/end", "", "", forSignedIn},
		{"POST /sign-out", "", "", audience{asPlayer, nil}},
	}
}

// openPagesClub has a hidden game, number 1, in which alder has moved against birch and has a plan.
func openPagesClub(t *testing.T) (*webtest.Door, map[string]*webtest.Visitor) {
	t.Helper()
	d := webtest.Open(t, "mail: {address: desk@example.org}\nweb: {join: open}")
	d.AddMembers("alder", "birch", "cedar")
	d.Init(`{id: post, name: Example by Post, hide-live-games: true, clock: {days-per-move: 3, vacation-days: 9},
  entrants: [{name: alder, email: alder@example.org}, {name: birch, email: birch@example.org}]}`)
	d.Init("{id: open, name: Example Open, entries: {approval: true}, entrants: [{name: Damson}]}")
	d.Pair("post")
	var line []referee.Move
	for _, word := range []string{"d1-b3", "h5-g4", "b1-b4"} {
		m, err := referee.ParseAnyMove(word)
		d.Must(err)
		line = append(line, m)
	}
	_, err := games.As(d.Club, "alder").Move(t.Context(), 1, line[0])
	d.Must(err)
	_, err = games.As(d.Club, "alder").AddPlan(t.Context(), 1, line[1:])
	d.Must(err)

	callers := map[string]*webtest.Visitor{
		asStranger: d.Stranger(), asProgram: d.Stranger(), asOther: d.SignIn("cedar"), asPlayer: d.SignIn("alder"), asDirector: d.SignIn(""),
	}
	token, err := account.NewToken(t.Context(), d.Club, "alder")
	d.Must(err)
	callers[asProgram].Header.Set("Authorization", "Bearer "+token)
	for _, v := range callers {
		v.StayPut()
	}
	return d, callers
}

func TestEveryPageAgainstEveryCaller(t *testing.T) {
	t.Parallel()
	d, callers := openPagesClub(t)
	ctx := t.Context()
	_, err := members.Enter(ctx, d.Club, "open", roster.Player{Handle: "birch", Name: "birch"})
	d.Must(err)
	_, err = d.Director.Pause(ctx, "post", "")
	d.Must(err)
	challenge, err := games.As(d.Club, "birch").ChallengeByLink(ctx, nil, play.FriendlyTerms())
	d.Must(err)
	d.SignIn("alder")
	alders, err := account.List(ctx, d.Club, account.Choice{Player: "alder"})
	d.Must(err)

	cases := pageCases(d.Invitation("birch"), challenge.Key, alders[len(alders)-1].ID)
	for _, r := range d.Server.Routes() {
		if !strings.Contains(r.Pattern, " /api/") && !slices.ContainsFunc(cases, func(c pageCase) bool { return c.pattern == r.Pattern }) {
			t.Errorf("%s has no case", r.Pattern)
		}
	}
	for _, c := range cases {
		if strings.HasSuffix(c.pattern, "/resolve") {
			_, err = games.As(d.Club, "alder").Dispute(ctx, 1)
			d.Must(err)
		}
		c.tryRefusals(t, d, callers)
		c.tryAdmissions(t, d, callers)
	}
}

func (c pageCase) send(v *webtest.Visitor) webtest.Answer {
	method, path, _ := strings.Cut(c.pattern, " ")
	return v.Do(method, cmp.Or(c.path, path), c.form)
}

func (c pageCase) changes() bool { return strings.HasPrefix(c.pattern, http.MethodPost) }

// tryRefusals also has the right caller's browser post for another site.
func (c pageCase) tryRefusals(t *testing.T, d *webtest.Door, callers map[string]*webtest.Visitor) {
	t.Helper()
	before := historyOf(t, d)
	for caller, want := range c.refused {
		got := c.send(callers[caller])
		toSignIn := want == http.StatusUnauthorized && !c.changes() && strings.HasPrefix(got.Header.Get("Location"), "/sign-in?next=")
		if got.Status != want && !toSignIn {
			t.Errorf("%s from %s: status %d, want %d", c.pattern, caller, got.Status, want)
		}
	}
	if v := callers[c.usual]; c.changes() {
		v.Header.Set("Sec-Fetch-Site", "cross-site")
		c.send(v).Want(http.StatusForbidden)
		v.Header.Del("Sec-Fetch-Site")
	}
	if historyOf(t, d) != before {
		t.Errorf("%s changed something as it refused", c.pattern)
	}
}

func (c pageCase) tryAdmissions(t *testing.T, d *webtest.Door, callers map[string]*webtest.Visitor) {
	t.Helper()
	if c.changes() {
		v := callers[c.usual]
		if c.usual == asStranger {
			v = d.Stranger().StayPut() // since it may sign them in
		}
		want := http.StatusSeeOther
		if strings.Contains(c.pattern, "unsubscribe") {
			want = http.StatusOK
		}
		c.send(v).Want(want)
		return
	}
	before := historyOf(t, d)
	for caller, v := range callers {
		if c.refused[caller] == 0 {
			c.send(v).Want(http.StatusOK)
		}
	}
	if historyOf(t, d) != before {
		t.Errorf("%s changed something", c.pattern)
	}
}

// historyOf sums up the log and the credentials.
func historyOf(t *testing.T, d *webtest.Door) string {
	t.Helper()
	revision, err := d.Club.Revision(t.Context())
	d.Must(err)
	credentials, err := account.List(t.Context(), d.Club, account.Choice{})
	d.Must(err)
	return fmt.Sprint(revision, credentials)
}

func TestNoLinkLeadsToAnothersSecret(t *testing.T) {
	t.Parallel()
	d, callers := openPagesClub(t)
	_, err := d.Director.EditPlayer(t.Context(), "birch", director.Edit{Name: new("Silver Birch"), Alias: new("Catkin")})
	d.Must(err)
	const move, plan = "d1-b3", "b1-b4" // and birch is the name behind an alias
	for caller, secrets := range map[string][]string{
		asStranger: {move, plan, "birch", "alder@", "cedar@"},
		asOther:    {move, plan, "birch", "alder@"},
		asPlayer:   {"birch", "cedar@"},
		asDirector: {move, plan},
	} {
		seen := crawl(callers[caller], "/", "/me", "/account", "/director", "/games/1.html", "/play/1")
		if len(seen) < 12 {
			t.Errorf("%s found only %d pages", caller, len(seen))
		}
		for _, answer := range seen {
			answer.WantNo(secrets...)
		}
	}
}

// crawl follows all the links within the door, but not to the pages that teach the game: those have moves of their own.
func crawl(v *webtest.Visitor, queue ...string) map[string]webtest.Answer {
	links, seen := regexp.MustCompile(`<a [^>]*href="([^"#:]+)["#]`), map[string]webtest.Answer{}
	teaches := regexp.MustCompile(`^/(how-to-play|variations|play\.html|puzzles)`)
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if _, known := seen[from]; known || teaches.MatchString(from) {
			continue
		}
		seen[from] = v.Get(from)
		for _, link := range links.FindAllStringSubmatch(seen[from].Body, -1) {
			to := html.UnescapeString(link[1])
			if folder, _ := path.Split(from); to[0] != '/' {
				to = path.Join(folder, to)
			}
			queue = append(queue, to)
		}
	}
	return seen
}
