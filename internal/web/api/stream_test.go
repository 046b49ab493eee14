package api_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/web/webtest"
	"github.com/loatour/loatour/referee"
)

func TestAStreamShowsEachChangeFromAnyDoor(t *testing.T) {
	f := open(t)
	path := f.start(byDays)
	spectator := listen[game](f, f.stranger, path)
	want := func(moves, result string) {
		t.Helper()
		if g := spectator.next(); fmt.Sprint(g.Moves) != moves || g.Result != result {
			t.Fatalf("got %+v, want %s and %s", g, moves, result)
		}
	}
	want("[]", "unfinished")
	f.alder.Post(path+"/moves", moveAt(1, "d1-b3")).Want(http.StatusOK)
	want("[d1-b3]", "unfinished")
	f.must(games.OnBehalfOf(f.Club, "birch").Move(t.Context(), 1, f.parse("h5-g4")))
	want("[d1-b3 h5-g4]", "unfinished")
	f.must(f.Director.TakeBack(t.Context(), 1, 1, "misread"))
	want("[d1-b3]", "unfinished")
	f.alder.Post(path+"/resign", "").Want(http.StatusOK)
	want("[d1-b3]", "white")
}

func (f *fixture) parse(written string) referee.Move {
	f.t.Helper()
	m, err := referee.ParseMove(written)
	f.Must(err)
	return m
}

func TestAStreamResumesAtTheTruePosition(t *testing.T) {
	f := open(t)
	path := f.start(blitz, "d1-b3", "h5-g4", "b1-b4")
	f.birch.Header.Set("Last-Event-ID", "1")
	if g := listen[game](f, f.birch, path).next(); g.Plies != 3 || g.Turn != "white" || !g.Running {
		t.Errorf("got %+v", g)
	}
}

func TestEndingATokenEndsItsStreams(t *testing.T) {
	f := open(t)
	path := hiddenGame(f)
	alder, birch := listen[game](f, f.alder, path), listen[game](f, f.birch, path)
	alder.next()
	f.must(account.End(t.Context(), f.Club, account.Choice{Player: "alder"}))
	var err error
	for err == nil {
		_, err = alder.Next()
	}
	if !errors.Is(err, io.EOF) {
		t.Fatalf("the stream was not ended: %v", err)
	}
	f.alder.Get(path + "/events").Want(http.StatusUnauthorized)
	f.birch.Post(path+"/resign", "").Want(http.StatusOK)
	birch.until(func(g game) bool { return g.State == "over" })
}

func TestOfRacingMovesFromTwoDoorsOneIsPlayed(t *testing.T) {
	f := open(t)
	path := f.start(byDays)
	spectator := listen[game](f, f.stranger, path)
	const plies, racers = 12, 6
	var accepted []string
	for ply := 1; ply <= plies; ply++ {
		g, err := f.Club.Game(t.Context(), 1)
		f.Must(err)
		mover := []*webtest.Visitor{f.birch, f.alder}[ply%2]
		var mu sync.Mutex
		var race sync.WaitGroup
		for i, m := range g.Board.Position().LegalMoves()[:racers] {
			race.Go(func() {
				var won bool
				if i%2 == 0 {
					won = mover.Post(path+"/moves", moveAt(ply, m.String())).Status == http.StatusOK
				} else { // as the mail desk plays a reply
					_, err := games.As(f.Club, g.ToMove()).Seeing(g.View()).Move(t.Context(), 1, m)
					won = err == nil
				}
				mu.Lock()
				defer mu.Unlock()
				if won {
					accepted = append(accepted, m.String())
				}
			})
		}
		if race.Wait(); len(accepted) != ply {
			t.Fatalf("after ply %d, these were accepted: %v", ply, accepted)
		}
	}
	for seen := 0; seen < plies; {
		g := spectator.next()
		if g.Plies < seen || !slices.Equal(g.Moves, accepted[:g.Plies]) {
			t.Fatalf("after %d plies the stream has %v, but %v were accepted", seen, g.Moves, accepted)
		}
		seen = g.Plies
	}
}

func TestALiveEventTakesItsPlayersFromBoardToBoard(t *testing.T) {
	t.Parallel()
	for _, system := range []string{"system: swiss\nrounds: 3", "system: round-robin"} {
		t.Run(system, func(t *testing.T) {
			f := open(t)
			f.AddMembers("damson")
			settings := "name: Blitz\nclock: {minutes: 3, increment-seconds: 2}\n" + system + "\nentrants:\n"
			players, boards := map[string]*webtest.Visitor{}, map[string]stream[lists]{}
			for _, handle := range []string{"alder", "birch", "cedar", "damson"} {
				settings += fmt.Sprintf("  - {name: %s, email: %[1]s@example.org}\n", handle)
				players[handle] = f.program(handle)
				boards[handle] = listen[lists](f, players[handle], "/api/me")
			}
			f.Init(settings)
			f.Pair("blitz")

			var played []int
			for round := 1; round <= 3; round++ {
				var tables []int
				for _, own := range boards {
					board := own.until(func(l lists) bool { return l.Board != 0 && !slices.Contains(played, l.Board) }).Board
					tables = append(tables, board)
				}
				slices.Sort(tables)
				if tables = slices.Compact(tables); len(tables) != 2 {
					t.Fatalf("round %d is at the boards %v", round, tables)
				}
				for i, id := range tables {
					if inPlay := decode[lists](t, f.stranger.Get("/api/lobby").Body).Games; len(inPlay) != 2-i || inPlay[0].Round != round {
						t.Fatalf("with %d games of round %d over, these are in play: %v", i, round, inPlay)
					}
					path := fmt.Sprint("/api/games/", id)
					g := f.game(f.stranger.Get(path))
					players[g.Black].Post(path+"/moves", moveAt(1, "d1-b3")).Want(http.StatusOK)
					players[g.White].Post(path+"/resign", "").Want(http.StatusOK)
				}
				played = append(played, tables...)
			}
			boards["alder"].until(func(l lists) bool { return len(l.Games) == 0 })
		})
	}
}
