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
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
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

const blitzEvent = `
name: Blitz
clock: {minutes: 3, increment-seconds: 2}
entrants:
  - {name: alder, email: alder@example.org}
  - {name: birch, email: birch@example.org}
  - {name: cedar, email: cedar@example.org}
  - {name: damson, email: damson@example.org}
`

func TestALiveSwissTakesItsPlayersFromBoardToBoard(t *testing.T) {
	open(t).playThreeRounds(blitzEvent + "system: swiss\nrounds: 3")
}

func TestALiveRoundRobinTakesItsPlayersFromBoardToBoard(t *testing.T) {
	open(t).playThreeRounds(blitzEvent + "system: round-robin")
}

func (f *fixture) playThreeRounds(settings string) {
	f.Init(settings)
	players, boards := map[string]*webtest.Visitor{}, map[string]stream[lists]{}
	for _, handle := range []string{"alder", "birch", "cedar", "damson"} {
		players[handle] = f.program(handle)
		boards[handle] = listen[lists](f, players[handle], "/api/me")
	}
	f.Pair("blitz")

	var played []int
	for round := 1; round <= 3; round++ {
		var tables []int
		for _, own := range boards {
			tables = append(tables, own.until(func(l lists) bool { return l.Board != 0 && !slices.Contains(played, l.Board) }).Board)
		}
		slices.Sort(tables)
		if tables = slices.Compact(tables); len(tables) != 2 {
			f.t.Fatalf("round %d is at the boards %v", round, tables)
		}
		listen[lists](f, f.stranger, "/api/lobby").until(func(l lists) bool { return len(l.Games) == 2 })
		for i, id := range tables {
			if inPlay := decode[lists](f.t, f.stranger.Get("/api/lobby").Body).Games; len(inPlay) != 2-i || inPlay[0].Round != round {
				f.t.Fatalf("with %d games of round %d over, these are in play: %v", i, round, inPlay)
			}
			path := fmt.Sprint("/api/games/", id)
			g := f.game(f.stranger.Get(path))
			players[g.Black].Post(path+"/moves", moveAt(1, "d1-b3")).Want(http.StatusOK)
			players[g.White].Post(path+"/resign", "").Want(http.StatusOK)
		}
		played = append(played, tables...)
	}
	boards["alder"].until(func(l lists) bool { return len(l.Games) == 0 })
}

func TestTheMovesOfALiveGameAreNoNewsToTheDesk(t *testing.T) {
	f := open(t)
	news := func() (moved []int) {
		f.Must(f.Club.Write(t.Context(), func(tx *store.Tx) error {
			events, _, err := tx.Follow("test")
			for _, e := range events {
				if e.Kind == journal.Move {
					moved = append(moved, e.Game)
				}
			}
			return err
		}))
		return moved
	}
	news()
	f.start(blitz, "d1-b3")
	f.start(byDays, "d1-b3")
	f.birch.Post(f.start(blitz, "d1-b3")+"/resign", "").Want(http.StatusOK)
	f.Init(blitzEvent)
	f.Pair("blitz")
	f.program(f.game(f.stranger.Get("/api/games/4")).Black).Post("/api/games/4/moves", moveAt(1, "d1-b3")).Want(http.StatusOK)
	if got := news(); !slices.Equal(got, []int{2, 3}) {
		t.Errorf("the desk hears of moves in the games %v, want only the one by days and the one that is over", got)
	}
}
