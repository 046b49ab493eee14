package computer_test

import (
	"context"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/computer"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/schedule"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// fixture is a club on a real database, with the members alder and birch.
type fixture struct {
	*testing.T
	club     *club.Club
	opponent *computer.Opponent
}

func newFixture(t *testing.T) fixture {
	t.Helper()
	c := must(club.Create(t.Context(), filepath.Join(t.TempDir(), "club.db"), time.Now))
	t.Cleanup(func() { c.Close() })
	for _, name := range []string{"Alder", "Birch"} {
		must(director.New(c).AddPlayer(t.Context(), tournament.Entrant{Name: name}))
	}
	return fixture{t, c, computer.NewOpponent(c)}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f fixture) pair(settings string) {
	d := director.New(f.club)
	must(d.Init(f.Context(), "event.yaml", must(intake.Settings("event.yaml", []byte("name: Open\n"+settings)))))
	must(d.Pair(f.Context(), director.PairRequest{}))
	if err := schedule.New(f.club, schedule.Doors{}).CatchUp(f.Context()); err != nil {
		f.Fatal(err)
	}
}

func (f fixture) challenge(level engine.Level, terms play.Terms) int {
	return must(games.As(f.club, "alder").ChallengeComputer(f.Context(), level, nil, terms)).ID
}

func (f fixture) game(id int) *play.Game { return must(f.club.Game(f.Context(), id)) }

func (f fixture) move(id int, m referee.Move) {
	must(games.As(f.club, f.game(id).ToMove()).Move(f.Context(), id, m))
}

// moveAnyhow makes the first legal move, which is no way to win.
func (f fixture) moveAnyhow(id int) { f.move(id, f.game(id).Board.Position().LegalMoves()[0]) }

func (f fixture) answer() int { return must(f.opponent.AnswerAll(f.Context())) }

func TestTheComputerPlaysAGameToItsEnd(t *testing.T) {
	f := newFixture(t)
	id := f.challenge(5, play.FriendlyTerms())
	for f.game(id).Open() {
		if f.answer() != 0 {
			t.Fatal("it moved out of turn")
		}
		f.moveAnyhow(id)
		f.answer()
	}
	if got := f.game(id).Result(); !strings.HasPrefix(got, "computer-5 won") {
		t.Errorf("got %q", got)
	}
}

func TestTheComputerDeclinesADrawInAnEvenGame(t *testing.T) {
	f := newFixture(t)
	id := f.challenge(4, play.FriendlyTerms())
	f.moveAnyhow(id)
	must(games.As(f.club, "alder").Draw(t.Context(), id))
	if f.answer(); !f.game(id).Open() || f.game(id).Offer() != nil {
		t.Errorf("the game is %q, with the offer %v", f.game(id).Result(), f.game(id).Offer())
	}
}

func TestTheComputerWillNotMoveInAPositionThatItsOpponentFacesElsewhere(t *testing.T) {
	f := newFixture(t)
	copied := f.challenge(4, play.FriendlyTerms())
	original := must(director.New(f.club).StartFriendly(t.Context(), "birch", "alder", play.FriendlyTerms())).ID
	for range 7 {
		f.moveAnyhow(original)
		f.moveAnyhow(copied)
	}
	if f.answer() != 0 {
		t.Error("it showed alder a move")
	}
	if f.moveAnyhow(original); f.answer() != 1 {
		t.Error("it did not go on once alder had moved")
	}
}

func TestGamesAgainstTheComputerAreLimited(t *testing.T) {
	f := newFixture(t)
	for range games.MaxComputerGames {
		f.challenge(1, play.FriendlyTerms())
	}
	if _, err := games.As(f.club, "alder").ChallengeComputer(t.Context(), 2, nil, play.FriendlyTerms()); problem.CodeOf(err) != games.CodeTooMany {
		t.Errorf("got %v", err)
	}
}

func TestAMemberIsNeverTakenForTheComputer(t *testing.T) {
	f := newFixture(t)
	must(director.New(f.club).AddPlayer(t.Context(), tournament.Entrant{Name: "Cedar", Handle: "computer-1"}))
	if got := f.game(f.challenge(1, play.FriendlyTerms())).White; got != "computer-1.2" {
		t.Errorf("alder plays %s", got)
	}
}

func TestALiveGameIsAnsweredByItsOwnLoop(t *testing.T) {
	f := newFixture(t)
	id := f.challenge(4, play.FriendlyTerms().WithLiveClock(5, 0))
	if f.moveAnyhow(id); f.answer() != 0 {
		t.Error("the pass for games by days moved")
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var running sync.WaitGroup
	running.Go(func() { f.opponent.RunLive(ctx, func(err error) { t.Error(err) }) })
	for ctx.Err() == nil && len(f.game(id).Moves) < 2 {
		time.Sleep(5 * time.Millisecond)
	}
	stop()
	running.Wait()
	if len(f.game(id).Moves) != 2 {
		t.Error("it did not move")
	}
}

func TestProgramsAnswerPeopleAndLeaveEachOtherToTheMatch(t *testing.T) {
	f := newFixture(t)
	f.pair("games: 2\nentrants: [Alder, {name: Oak, engine: builtin level 2}, {name: Elm, engine: ./no-such-program}]")
	f.answer()
	for _, g := range must(f.club.GamesOf(t.Context(), "oak", false)) {
		want := map[string]int{"alder": 1}[g.White]
		if len(g.Moves) != want || g.Started() != g.Has("alder") {
			t.Errorf("%s - %s has %d plies, and started: %v", g.Black, g.White, len(g.Moves), g.Started())
		}
	}
	for _, g := range must(f.club.GamesOf(t.Context(), "alder", false)) {
		if lost := g.Result() == "alder won by forfeit"; lost != (g.Black == "elm") {
			t.Errorf("%s - %s is %q", g.Black, g.White, g.Result())
		}
	}
}

func TestAMatchPlaysEachOpeningFromBothSides(t *testing.T) {
	f := newFixture(t)
	f.pair("games: 2\nentrants: [{name: Oak, engine: builtin level 1}, {name: Elm, engine: builtin level 2}, {name: Yew, engine: builtin level 4}]")
	openings := must(intake.Openings("list", []byte("b1-b3\nc1-c3\nd1-d3"), referee.DefaultRules()))
	first := map[[2]string]referee.Move{}
	err := must(computer.FindMatch(t.Context(), f.club, "")).Play(t.Context(), computer.Conditions{
		AtOnce: 3, Engine: engine.Options{MemoryMiB: 1}, Openings: openings,
		Report: func(g *play.Game, refusal error) {
			if refusal != nil || g.Open() {
				t.Errorf("not filed: %v", refusal)
				return
			}
			first[[2]string{g.Black, g.White}] = g.Moves[0]
		},
	})
	used := map[referee.Move]int{}
	for players, m := range first {
		if used[m]++; first[[2]string{players[1], players[0]}] != m {
			t.Errorf("%v began differently with the colours exchanged", players)
		}
	}
	if err != nil || len(first) != 6 || len(used) != 3 {
		t.Errorf("got %v, with the first moves %v", err, first)
	}
}
