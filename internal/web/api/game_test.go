package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/web/webtest"
	"github.com/loatour/loatour/referee"
)

func TestEachFaultOfAMoveHasItsStatus(t *testing.T) {
	f := open(t)
	path := f.start(byDays, "d1-b3", "h5-g4")
	before := f.revision()
	for _, c := range []struct {
		by     *webtest.Visitor
		body   string
		status int
		code   string
	}{
		{f.cedar, moveAt(1, "d1-b3"), 403, "not-your-game"},
		{f.birch, moveAt(3, "a2-c2"), 409, "not-your-turn"},
		{f.birch, moveAt(1, "d1-b3"), 409, "outdated"},
		{f.alder, moveAt(1, "b1-b3"), 409, "outdated"},
		{f.alder, moveAt(4, "b1-b4"), 409, "outdated"},
		{f.alder, moveAt(0, "b1-b4"), 409, "outdated"},
		{f.alder, moveAt(3, "b1-b2"), 422, "illegal-move"},
		{f.alder, moveAt(3, "a2-c2"), 422, "illegal-move"},
		{f.alder, moveAt(3, "pass"), 422, "illegal-move"},
		{f.alder, moveAt(3, "resign"), 422, "illegal-move"},
		{f.alder, `{"move": "b1-b4"}`, 400, "malformed"},
		{f.alder, `{"move": "b1-b4", "ply": 3.5}`, 400, "malformed"},
		{f.alder, `move=b1-b4&ply=3`, 400, "malformed"},
	} {
		c.by.Post(path+"/moves", c.body).Want(c.status, `"code":"`+c.code+`"`)
	}
	f.alder.Post("/api/games/2/moves", moveAt(1, "d1-b3")).Want(http.StatusNotFound)
	if f.revision() != before {
		t.Error("a refused move has changed something")
	}
}

func TestTheSameMoveAgainChangesNothingEvenAfterTheEnd(t *testing.T) {
	f := open(t)
	path := f.start(blitz, "d1-b3", "h5-g4")
	f.birch.Post(path+"/resign", "").Want(http.StatusOK)
	before := f.revision()
	g := f.game(f.alder.Post(path+"/moves", moveAt(1, "D1-B3")))
	if g.Plies != 2 || g.Result != "black" || g.Reason != "resignation" || f.revision() != before {
		t.Errorf("got %+v", g)
	}
	f.alder.Post(path+"/moves", moveAt(3, "b1-b4")).Want(http.StatusConflict, "game-over")
	f.alder.Post(path+"/resign", "").Want(http.StatusConflict, "game-over")
	f.stranger.Get(path).Want(http.StatusOK, `"turn":null`, `"legal":[]`, `"you":null`)
}

func TestAGameCanBePlayedToItsEndFromLegalAlone(t *testing.T) {
	f := open(t)
	path := f.start(blitz)
	board := referee.DefaultRules().NewGame()
	for g := f.game(f.stranger.Get(path)); g.Turn != ""; {
		if want := board.Position().LegalMoves(); fmt.Sprint(g.Legal) != fmt.Sprint(want) {
			t.Fatalf("after %v the legal moves are %v, want %v", g.Moves, g.Legal, want)
		}
		choice := g.Plies * 7 % len(g.Legal)
		f.Must(board.Play(board.Position().LegalMoves()[choice]))
		mover := map[string]*webtest.Visitor{"black": f.alder, "white": f.birch}[g.Turn]
		g = f.game(mover.Post(path+"/moves", moveAt(g.Plies+1, g.Legal[choice])))
	}
	if g, want := f.game(f.stranger.Get(path)), board.Verdict(); g.Result != string(want.Result) || g.State != "over" {
		t.Errorf("it ended as %+v, want %v", g, want)
	}
}

func TestADrawTakesBothPlayers(t *testing.T) {
	f := open(t)
	path := f.start(blitz, "d1-b3")
	if g := f.game(f.alder.Post(path+"/draw", "")); g.Offer != "black" || g.Result != "unfinished" {
		t.Fatalf("after the offer: %+v", g)
	}
	f.alder.Post(path+"/draw", "").Want(http.StatusConflict)
	if g := f.game(f.birch.Post(path+"/moves", moveAt(2, "h5-g4"))); g.Offer != "" {
		t.Fatal("the offer has outlasted the answering move")
	}
	f.birch.Post(path+"/draw", `{"ply": 2}`).Want(http.StatusConflict, "outdated")
	f.birch.Post(path+"/draw", `{"ply": 3}`).Want(http.StatusOK, `"offer":"white"`)
	f.alder.Post(path+"/draw", "").Want(http.StatusOK, `"result":"draw"`, `"reason":"agreement"`)
}

func TestSeeingAPositionStartsItsClock(t *testing.T) {
	f := open(t)
	path := f.start(byDays, "d1-b3")
	f.birch.Do(http.MethodHead, path, "").Want(http.StatusOK)
	for _, other := range []*webtest.Visitor{f.stranger, f.cedar, f.alder} {
		if g := f.game(other.Get(path)); g.Deadline != nil || g.Running {
			t.Fatalf("the clock runs before birch has looked: %+v", g)
		}
	}
	f.birch.Get(path)
	f.Pass(24 * time.Hour)
	g := f.game(f.stranger.Get(path))
	if left := time.Duration(g.WhiteMS) * time.Millisecond; !g.Running || left.Round(time.Hour) != 6*24*time.Hour {
		t.Errorf("a day later: %+v", g)
	}
}

func TestPlansAndChatStayWithThePlayers(t *testing.T) {
	f := open(t)
	path := f.start(byDays, "d1-b3")
	watchers := []stream[game]{listen[game](f, f.birch, path), listen[game](f, f.cedar, path), listen[game](f, f.stranger, path)}
	before := f.game(f.birch.Get(path))

	g := f.game(f.alder.Post(path+"/plans", `{"moves": "h5-g4 b1-b4"}`))
	if len(g.You.Plans) != 1 || !slices.Equal(g.You.Plans[0], []string{"h5-g4", "b1-b4"}) {
		t.Fatalf("alder's plans are %v", g.You.Plans)
	}
	if g := f.game(f.birch.Get(path).Want(http.StatusOK, `"plans":[]`)); g.Revision != before.Revision {
		t.Error("the revision gives the plan away")
	}
	f.alder.Post(path+"/chat", `{"message": "Between us."}`).Want(http.StatusOK, "Between us.")
	f.birch.Get(path).Want(http.StatusOK, "Between us.")
	f.cedar.Get(path).WantNo("Between us.", "b1-b4")
	f.alder.Post(path+"/dispute", `{"message": "For the director."}`).Want(http.StatusOK)
	f.birch.Get(path).WantNo("For the director.")
	f.birch.Post(path+"/moves", moveAt(2, "h5-g4")).Want(http.StatusOK, `"plies":3`)

	for _, onlooker := range watchers[1:] {
		if first, second := onlooker.next(), onlooker.next(); first.Plies != 1 || second.Plies != 3 || second.You != nil {
			t.Errorf("an onlooker was sent %+v and then %+v", first, second)
		}
	}
	if watchers[0].next(); len(watchers[0].next().You.Chat) != 1 {
		t.Error("birch was sent an event before the chat")
	}
}

func TestAHiddenGameIsInNoListAndOpensAtItsEnd(t *testing.T) {
	f := open(t)
	f.Init("name: Secret\nhide-live-games: true\nclock: {minutes: 5}\nentrants: [{name: alder, email: alder@example.org}, {name: birch, email: birch@example.org}]")
	f.Pair("secret")
	listen[lists](f, f.alder, "/api/me").until(func(l lists) bool { return l.Board == 1 })
	f.cedar.Get("/api/lobby").Want(http.StatusOK, `"games":[]`)
	f.cedar.Get("/api/games/1").Want(http.StatusForbidden)
	f.birch.Post("/api/games/1/resign", "").Want(http.StatusOK)
	f.stranger.Get("/api/games/1").Want(http.StatusOK, `"state":"over"`)
}

func TestAnAliasHidesTheNameInEveryAnswer(t *testing.T) {
	f := open(t)
	path := f.start(blitz, "d1-b3", "h5-g4")
	f.must(f.Director.EditPlayer(t.Context(), "alder", director.Edit{Alias: new("Owl")}))
	f.alder.Post("/api/seeks", `{"days": 3}`).Want(http.StatusCreated)
	f.alder.Post(path+"/chat", `{"message": "Hello."}`).Want(http.StatusOK)
	f.birch.Get("/api/lobby").Want(http.StatusOK, "Owl").WantNo("alder")
	f.birch.Get("/api/me").Want(http.StatusOK, "Owl").WantNo("alder")
	f.alder.Post(path+"/resign", "").Want(http.StatusOK)
	f.birch.Get(path).Want(http.StatusOK, "Owl").WantNo("alder")
	f.birch.Post("/api/challenges", `{"opponent": "alder"}`).Want(http.StatusUnprocessableEntity).WantNo("Owl")
}

func TestThePublicPagesAreCurrentAfterEveryMove(t *testing.T) {
	f := open(t)
	path := f.start(blitz, "d1-b3")
	f.stranger.Get("/games/1.html").Want(http.StatusOK, "d1-b3").WantNo("h5-g4")
	f.birch.Post(path+"/moves", moveAt(2, "h5-g4")).Want(http.StatusOK)
	f.stranger.Get("/games/1.html").Want(http.StatusOK, "h5-g4")
	f.stranger.Get("/").Want(http.StatusOK, "<html")
	f.stranger.Get("/games/2.html").Want(http.StatusNotFound)
}
