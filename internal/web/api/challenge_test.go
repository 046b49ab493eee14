package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/loatour/loatour/internal/web/webtest"
)

func TestTwoSeeksMakeAGame(t *testing.T) {
	f := open(t)
	lobby, alder := listen[lists](f, f.stranger, "/api/lobby"), listen[lists](f, f.alder, "/api/me")
	f.alder.Post("/api/seeks", `{"minutes": 3, "increment_seconds": 2, "colour": "white", "variant": "gemma"}`).Want(http.StatusCreated, `"state":"open"`)
	lobby.until(func(l lists) bool { return len(l.Seeks) == 1 })
	f.birch.Post("/api/seeks", `{"minutes": 3, "increment_seconds": 2, "variant": "gemma"}`).Want(http.StatusCreated, `"state":"accepted"`, `"game":1`)
	alder.until(func(l lists) bool { return l.Board == 1 })
	lobby.until(func(l lists) bool { return len(l.Seeks) == 0 && len(l.Games) == 1 })
	f.stranger.Get("/api/games/1").Want(http.StatusOK, `"white":"alder"`, `"variant":"gemma"`, `"black_ms":180000`, `"running":false`)
}

func TestOfTwoWhoAcceptASeekOneGetsTheGame(t *testing.T) {
	f := open(t)
	f.alder.Post("/api/seeks", `{"minutes": 3}`).Want(http.StatusCreated)
	var statuses [2]int
	var race sync.WaitGroup
	for i, v := range []*webtest.Visitor{f.birch, f.cedar} {
		race.Go(func() { statuses[i] = v.Post("/api/challenges/1/accept", "").Status })
	}
	race.Wait()
	if slices.Sort(statuses[:]); statuses != [2]int{http.StatusOK, http.StatusConflict} {
		t.Errorf("got %v", statuses)
	}
	f.stranger.Get("/api/games/2").Want(http.StatusNotFound)
}

func TestALinkIsInNoListButItsOwners(t *testing.T) {
	f := open(t)
	key := decode[challenge](t, f.alder.Post("/api/challenges", `{"link": true, "minutes": 5}`).Want(http.StatusCreated).Body).Key
	f.alder.Get("/api/me").Want(http.StatusOK, key)
	f.birch.Get("/api/me").Want(http.StatusOK, `"challenges":[]`)
	f.birch.Get("/api/lobby").Want(http.StatusOK, `"seeks":[]`)
	f.birch.Post("/api/challenges/1/accept", "").Want(http.StatusNotFound)
	f.birch.Post("/api/links/"+key+"/accept", "").Want(http.StatusOK, `"game":1`)
	f.cedar.Post("/api/links/"+key+"/accept", "").Want(http.StatusConflict)
}

func TestTermsThatCannotBeAreRefused(t *testing.T) {
	f := open(t)
	for body, words := range map[string]string{
		`{"minutes": 0}`:                       "needs a clock",
		`{"minutes": -5}`:                      "1 to 600 minutes",
		`{"minutes": 5, "days": 2}`:            "not both",
		`{"increment_seconds": 2}`:             "needs a clock",
		`{"days": 366}`:                        "1 to 365 days",
		`{"colour": "red"}`:                    "black or white",
		`{"variant": "chess"}`:                 "chess",
		`{"size": 99}`:                         "99",
		`{"minutes": 5, "increment": 2}`:       `\"increment\" is no field`,
		`{"minutes": 5, "color": "black"}`:     `\"color\" is no field`,
		`{"minutes": "five"}`:                  "whole number",
		`{"minutes": 5, "opponent": "birch" }`: `\"opponent\" is no field`,
	} {
		if a := f.alder.Post("/api/seeks", body); a.Status/100 != 4 || !a.Has(words) {
			t.Errorf("%s: %d %s", body, a.Status, a.Body)
		}
	}
	f.alder.Get("/api/me").Want(http.StatusOK, `"challenges":[]`)
}

func TestARematchChangesTheColours(t *testing.T) {
	f := open(t)
	path := f.start(blitz, "d1-b3")
	f.alder.Post(path+"/rematch", "").Want(http.StatusConflict)
	f.birch.Post(path+"/resign", "").Want(http.StatusOK)
	alder := listen[game](f, f.alder, path)
	for range 2 {
		f.alder.Post(path+"/rematch", "").Want(http.StatusOK, `"yours":true,"game":null`)
	}
	f.birch.Post(path+"/rematch", "").Want(http.StatusOK)
	next := alder.until(func(g game) bool { return g.You.Rematch != nil && g.You.Rematch.Game != 0 }).You.Rematch.Game
	if g := f.game(f.stranger.Get(fmt.Sprint("/api/games/", next))); g.Black != "birch" || g.BlackMS != 300_000 || g.State != "playing" {
		t.Errorf("got %+v", g)
	}
}

func TestTheComputerTakesARematchAndAnswers(t *testing.T) {
	f := open(t)
	f.alder.Post("/api/games", `{"level": 9, "minutes": 5}`).Want(http.StatusUnprocessableEntity)
	f.alder.Post("/api/games", `{"level": 2, "minutes": 5}`).Want(http.StatusCreated, `"white":"computer-2"`)
	f.alder.Post("/api/games/1/resign", "").Want(http.StatusOK)
	f.alder.Post("/api/games/1/rematch", "").Want(http.StatusOK, `"game":2`)
	alder := listen[game](f, f.alder, "/api/games/2")
	g := alder.until(func(g game) bool { return g.Plies == 1 })
	f.alder.Post("/api/games/2/moves", moveAt(2, g.Legal[0])).Want(http.StatusOK)
	alder.until(func(g game) bool { return g.Plies == 3 })
}
