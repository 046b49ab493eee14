package directing_test

import (
	"net/http"
	"testing"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/web/webtest"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

const swiss = `
id: open
name: Example Open
system: swiss
rounds: 2
entrants: [{name: Alder, email: alder@example.org}, {name: Birch}, {name: Cedar, alias: Acorn}, {name: Damson}, {name: <b>Elm}]
`

func TestADayIsRunFromThePage(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.Init(swiss)
	td := d.SignIn("")
	td.Get("/director").Want(http.StatusOK, "Example Open", "5 entrants, not yet paired")
	td.Post("/director/events/open/pair", "").Want(http.StatusOK, "Round 1 paired: 2 games", "Bye: ")
	td.Post("/director/events/open/pair", "").Want(http.StatusUnprocessableEntity, "Results are outstanding in 2 games")
	td.Post("/director/events/open/unpair", "").Want(http.StatusOK, "Pair the games")
	td.Post("/director/events/open/pair", "").Want(http.StatusOK, `id="game-3"`, `id="game-4"`)

	const results = "/director/events/open/results"
	td.Post(results, "game=3&result=1-0").Want(http.StatusOK, "1 of 2 games decided").WantNo("Take these pairings back")
	td.Post(results, "game=3&result=1-0").Want(http.StatusOK)
	td.Post(results, "game=3&result=0-1").Want(http.StatusConflict, "Game 3 has another result already")
	td.Post(results, "game=4&result=2-0").Want(http.StatusUnprocessableEntity, "is not a result")
	td.Post("/director/games/4/result", "result=-/%2B").Want(http.StatusOK, "by forfeit")
	td.Post("/director/events/open/pair", "").Want(http.StatusOK, "Round 2 paired")

	td.Post("/director/games/3/result", "result=0-1&reason=misread").Want(http.StatusOK, "round 2 was paired on the earlier result", "misread")
	td.Post(results, "game=5&result=draw").Want(http.StatusOK)
	td.Post(results, "game=6&result=draw").Want(http.StatusOK, "Finish the tournament")
	td.Post("/director/events/open/finish", "").Want(http.StatusOK, "The tournament is finished")
	g, err := d.Club.Game(t.Context(), 3)
	if d.Must(err); g.Outcome.White != tournament.Win {
		t.Errorf("game 3: %s", g.Result())
	}

	hall := td.Get("/director/events/open/hall").Want(http.StatusOK, "Final standings", "Acorn", "<b>Elm")
	hall.WantNo("Cedar", "cedar", "example.org")
	td.Get("/director/events/missing").Want(http.StatusNotFound)
}

func TestEntriesAreApprovedOrDeclined(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.Init("id: open\nname: Example Open\nentries: {approval: true}")
	d.AddMembers("alder", "birch")
	for _, handle := range []string{"alder", "birch"} {
		_, err := members.Enter(t.Context(), d.Club, "open", roster.Player{Handle: handle, Name: handle})
		d.Must(err)
	}
	td := d.SignIn("")
	td.Get("/director").Want(http.StatusOK, "Alder is waiting for approval", "Birch is waiting for approval")
	td.Post("/director/events/open/approve", "player=alder").Want(http.StatusOK)
	td.Post("/director/events/open/decline", "player=alder").Want(http.StatusUnprocessableEntity, "not waiting for approval") // from a stale page
	td.Post("/director/events/open/decline", "player=birch").Want(http.StatusOK).WantNo("waiting for approval")
	entrants, err := d.Club.Entrants(t.Context(), "open")
	if d.Must(err); entrants[0].Status != tournament.Active || entrants[1].Status != tournament.Withdrawn {
		t.Errorf("the entrants are %+v", entrants)
	}
}

func TestADisputeOpensAHiddenGameAndIsSettled(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.Init("id: post\nname: Example by Post\nhide-live-games: true\nentrants: [{name: Alder}, {name: Birch}]")
	d.Pair("post")
	g, err := d.Club.Game(t.Context(), 1)
	d.Must(err)
	move, err := referee.ParseAnyMove("d1-b3")
	d.Must(err)
	_, err = games.As(d.Club, g.Black).Move(t.Context(), 1, move)
	d.Must(err)
	td := d.SignIn("")
	td.Get("/director/games/1").Want(http.StatusOK, "The moves are hidden").WantNo("d1-b3")

	_, err = d.Director.EnterResult(t.Context(), 1, director.Result{Word: "1-0"})
	d.Must(err)
	_, err = games.As(d.Club, g.White).Saying("We never finished it").Dispute(t.Context(), 1)
	d.Must(err)
	td.Get("/director").Want(http.StatusOK, "Settle")
	td.Get("/director/games/1").Want(http.StatusOK, "We never finished it", "d1-b3")
	td.Post("/director/games/1/resolve", "player="+g.White).Want(http.StatusBadRequest, `"reason" is required`)
	td.Post("/director/games/1/resolve", "reason=wrong+slip&player="+g.White).Want(http.StatusOK)
	g, err = d.Club.Game(t.Context(), 1)
	if d.Must(err); !g.Open() || g.Disputed() {
		t.Errorf("the game is %s; disputed: %v", g.Result(), g.Disputed())
	}
}
