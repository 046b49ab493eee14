package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/web/webtest"
	"github.com/loatour/loatour/referee/record"
)

// A stage makes a route ready for alder. It returns the request's path, up to and with its wildcard.
type stage func(*fixture) string

func opening(moves ...string) stage {
	return func(f *fixture) string { return f.start(byDays, moves...) }
}

func liveGame(f *fixture) string { return f.start(blitz, "d1-b3") }

// hiddenGame is between alder, as Black, and birch.
func hiddenGame(f *fixture) string {
	f.Init(`
name: Secret
hide-live-games: true
clock: {days-per-move: 3}
entrants:
  - {handle: alder, name: alder, email: alder@example.org, rating: 2000}
  - {handle: birch, name: birch, email: birch@example.org, rating: 1000}`)
	f.Pair("secret")
	f.alder.Post("/api/games/1/moves", moveAt(1, "d1-b3")).Want(http.StatusOK)
	return "/api/games/1"
}

func afterBirch(action string) stage {
	return func(f *fixture) string {
		path := f.start(byDays, "d1-b3")
		f.birch.Post(path+action, "").Want(http.StatusOK)
		return path
	}
}

func claimedByBirch(f *fixture) string {
	path := f.start(byDays)
	f.must(games.As(f.Club, "birch").Report(f.t.Context(), 1, &record.Read("claim", []byte("1. d1-b3 h5-g4 Black resigns"))[0]))
	return path
}

func planned(f *fixture) string {
	path := f.start(byDays, "d1-b3")
	f.alder.Post(path+"/plans", `{"moves": "h5-g4 b1-b4"}`).Want(http.StatusOK)
	return path
}

func challengedBy(from, to string) stage {
	return func(f *fixture) string {
		f.program(from).Post("/api/challenges", fmt.Sprintf(`{"opponent": %q}`, to)).Want(http.StatusCreated)
		return "/api/challenges/1"
	}
}

func linkFromCedar(f *fixture) string {
	return "/api/links/" + decode[challenge](f.t, f.cedar.Post("/api/challenges", `{"link": true}`).Body).Key
}

// accesses has the status of each route for a stranger, for cedar, and for alder, whose affair it is.
var accesses = map[string]struct {
	stage                  stage
	body                   string
	stranger, wrong, right int
}{
	"GET /api/games/{game}":          {hiddenGame, "", 401, 403, 200},
	"GET /api/games/{game}/events":   {hiddenGame, "", 401, 403, 200},
	"GET /api/games/{game}/scenes":   {hiddenGame, "", 401, 403, 200},
	"GET /api/games/{game}/preview":  {hiddenGame, "", 401, 403, 200},
	"POST /api/games/{game}/moves":   {opening(), moveAt(1, "d1-b3"), 401, 403, 200},
	"POST /api/games/{game}/resign":  {opening(), "", 401, 403, 200},
	"POST /api/games/{game}/draw":    {opening(), "", 401, 403, 200},
	"POST /api/games/{game}/decline": {afterBirch("/draw"), "", 401, 403, 200},
	"POST /api/games/{game}/abort":   {liveGame, "", 401, 403, 200},
	"POST /api/games/{game}/confirm": {claimedByBirch, `{"claim": 1}`, 401, 403, 200},
	"POST /api/games/{game}/dispute": {opening(), `{"message": "Please look."}`, 401, 403, 200},
	"POST /api/games/{game}/chat":    {opening(), `{"message": "Hello."}`, 401, 403, 200},
	"POST /api/games/{game}/plans":   {opening("d1-b3"), `{"moves": "h5-g4 b1-b4"}`, 401, 403, 200},
	"DELETE /api/games/{game}/plans": {planned, "", 401, 403, 200},
	"POST /api/games/{game}/rematch": {afterBirch("/resign"), "", 401, 403, 200},

	"POST /api/challenges/{challenge}/accept":  {challengedBy("birch", "alder"), "", 401, 404, 200},
	"POST /api/challenges/{challenge}/decline": {challengedBy("birch", "alder"), "", 401, 404, 200},
	"POST /api/challenges/{challenge}/cancel":  {challengedBy("alder", "cedar"), "", 401, 404, 200},
	"GET /api/links/{key}":                     {linkFromCedar, "", 200, 200, 200},
	"POST /api/links/{key}/accept":             {linkFromCedar, "", 401, 409, 200},

	"POST /api/games":       {nil, `{"level": 1}`, 401, 201, 201},
	"POST /api/challenges":  {nil, `{"opponent": "birch"}`, 401, 201, 201},
	"POST /api/seeks":       {nil, `{"minutes": 5}`, 401, 201, 201},
	"GET /api/players":      {nil, "", 401, 200, 200},
	"GET /api/me":           {nil, "", 401, 200, 200},
	"GET /api/me/events":    {nil, "", 401, 200, 200},
	"GET /api/lobby":        {nil, "", 200, 200, 200},
	"GET /api/lobby/events": {nil, "", 200, 200, 200},
}

func TestEveryRouteAsAStrangerTheWrongPlayerAndTheRightOne(t *testing.T) {
	t.Parallel()
	for _, r := range webtest.Open(t, "").Server.Routes() {
		if !strings.Contains(r.Pattern, " /api/") {
			continue
		}
		t.Run(r.Pattern, func(t *testing.T) {
			want, listed := accesses[r.Pattern]
			if !listed {
				t.Fatal("the route has no row in accesses")
			}
			f := open(t)
			method, path, _ := strings.Cut(r.Pattern, " ")
			if _, rest, hasWildcard := strings.Cut(path, "}"); hasWildcard {
				path = want.stage(f) + rest
			}
			try := func(v *webtest.Visitor, status int) {
				t.Helper()
				before := f.revision()
				answer := v.Do(method, path, want.body).Want(status)
				answer.WantNo("@example.org")
				if status >= http.StatusBadRequest {
					answer.Want(status, `{"error":{"code":"`, `"message":"`).WantNo("d1-b3")
				}
				if changes := method != http.MethodGet && status < http.StatusBadRequest; changes != (f.revision() != before) {
					t.Errorf("an answer of %d came with the log going from %d to %d", status, before, f.revision())
				}
			}
			mistaken := f.Stranger()
			mistaken.Header.Set("Authorization", "Bearer no-such-token")
			try(f.stranger, want.stranger)
			try(mistaken, want.stranger)
			try(f.cedar, want.wrong)
			try(f.alder, want.right)
		})
	}
}

func TestATokenOpensNoPage(t *testing.T) {
	f := open(t)
	if a := f.alder.Get("/account"); !strings.HasPrefix(a.Path, "/sign-in") {
		t.Errorf("it led to %s", a.Path)
	}
}

func TestAClubMayPlayNoFriendlies(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "friendlies: false")
	d.AddMembers("alder", "birch")
	alder := d.SignIn("alder")
	for _, path := range []string{"/api/games", "/api/seeks", "/api/challenges"} {
		alder.Post(path, "{}").Want(http.StatusForbidden, "no friendly games")
	}
}
