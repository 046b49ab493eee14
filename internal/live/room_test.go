package live

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/schedule"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// fixture is a room whose steps the test takes, by a clock that the test moves. It is also the
// room's audience. Game 1 gives alder, as Black, and birch a minute each and two seconds a move.
type fixture struct {
	t     *testing.T
	club  *club.Club
	room  *Room
	now   time.Time
	shown *Snapshot // last
}

func (f *fixture) Watched() []int   { return nil }
func (f *fixture) Show(s *Snapshot) { f.shown = s }
func (f *fixture) Gone(int, int)    {}
func (f *fixture) Refresh(Lists)    {}
func (f *fixture) SignOut(string)   {}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	f := &fixture{t: t, now: time.Date(2026, time.October, 1, 12, 0, 0, 0, time.UTC)}
	var err error
	f.club, err = club.Create(t.Context(), filepath.Join(t.TempDir(), "club.db"), func() time.Time { return f.now })
	f.must(nil, err)
	t.Cleanup(func() { f.must(nil, f.club.Close()) })
	for _, name := range []string{"alder", "birch"} {
		f.must(director.New(f.club).AddPlayer(t.Context(), tournament.Entrant{Name: name}))
	}
	f.must(director.New(f.club).StartFriendly(t.Context(), "alder", "birch", play.FriendlyTerms().WithLiveClock(1, 2)))
	f.openRoom()
	return f
}

func (f *fixture) must(_ any, err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// openRoom starts as a new process does, knowing only the database.
func (f *fixture) openRoom() {
	f.t.Helper()
	f.room = NewRoom(f.club, Config{Address: "http://127.0.0.1:8080/", Audience: f})
	f.must(nil, f.room.Open(f.t.Context()))
	f.step()
}

func (f *fixture) step() {
	f.t.Helper()
	f.must(nil, f.room.keepClocks(f.t.Context()))
	f.must(nil, f.room.follow(f.t.Context()))
}

// wait lets time pass with the room at work.
func (f *fixture) wait(d time.Duration) {
	f.t.Helper()
	for ; d > 0; d -= time.Second {
		f.now = f.now.Add(min(d, time.Second))
		f.step()
	}
}

// send sends the first legal move for the player whose turn it is.
func (f *fixture) send(sent games.SentMove) error {
	g := f.shown.Game
	sent.Text, sent.Ply = g.Board.Position().LegalMoves()[0].String(), len(g.Moves)+1
	_, err := f.room.Act(f.t.Context(), func(c *club.Club) (*play.Game, error) { return games.As(c, g.ToMove()).Send(f.t.Context(), 1, sent) })
	return err
}

func (f *fixture) move(times int) {
	f.t.Helper()
	for range times {
		f.must(nil, f.send(games.SentMove{}))
	}
}

func (f *fixture) wantClocks(black, white time.Duration) {
	f.t.Helper()
	g := f.shown.Game
	if b, w := g.TimeLeft(referee.Black, f.now), g.TimeLeft(referee.White, f.now); b != black || w != white || !g.Open() {
		f.t.Fatalf("the clocks show %v and %v, want %v and %v; the result is %q", b, w, black, white, g.Result())
	}
}

func (f *fixture) wantResult(want string) {
	f.t.Helper()
	if got := f.shown.Game.Result(); got != want {
		f.t.Fatalf("the result is %q, want %q", got, want)
	}
}

func TestEachClockStartsAfterItsSidesFirstMove(t *testing.T) {
	f := newFixture(t)
	for range 2 {
		f.wait(10 * time.Second)
		f.wantClocks(time.Minute, time.Minute)
		f.move(1)
	}
	f.wait(10 * time.Second)
	f.wantClocks(50*time.Second, time.Minute)
	f.move(1)
	f.wait(time.Second)
	f.wantClocks(52*time.Second, 59*time.Second)
}

func TestLagIsAllowedForWithinItsBound(t *testing.T) {
	f := newFixture(t)
	f.move(2)
	left := time.Minute
	for _, c := range []struct{ thought, charged time.Duration }{
		{2800 * time.Millisecond, 2800 * time.Millisecond},
		{0, 3*time.Second - play.MaxLag},
		{-time.Hour, 3*time.Second - play.MaxLag},
		{time.Hour, 3 * time.Second},
	} {
		f.wait(3 * time.Second)
		f.must(nil, f.send(games.SentMove{Thought: &c.thought}))
		left += 2*time.Second - c.charged
		if got := f.shown.Game.TimeLeft(referee.Black, f.now); got != left {
			t.Fatalf("after a move said to take %v, Black has %v, want %v", c.thought, got, left)
		}
		f.move(1)
	}
}

func TestAFlagFallsWithNobodyAsking(t *testing.T) {
	f := newFixture(t)
	f.move(2)
	f.wait(time.Minute + play.MaxLag)
	f.wantClocks(0, time.Minute)
	f.wait(tick)
	f.wantResult("birch won on time")
	if len(f.room.InPlay()) > 0 {
		t.Error("the room still has the game")
	}
}

func TestAGameInWhichNobodyMovesIsCalledOff(t *testing.T) {
	f := newFixture(t)
	f.wait(time.Minute - time.Second)
	f.wantClocks(time.Minute, time.Minute)
	f.wait(time.Second + tick)
	f.wantResult("called off")
}

func TestNobodyLosesTimeWhileTheDoorIsShut(t *testing.T) {
	for name, comeBack := range map[string]func(*fixture){
		"it is started again":   (*fixture).openRoom,
		"it had stalled":        (*fixture).step,
		"a request comes first": func(f *fixture) { f.must(f.room.Act(f.t.Context(), f.chat)) },
		"a pass comes first": func(f *fixture) {
			f.must(nil, schedule.New(f.club, schedule.Doors{Web: true}).Keep(f.t.Context(), f.now))
			f.openRoom()
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.move(2)
			f.wait(55 * time.Second)
			f.now = f.now.Add(time.Hour)
			comeBack(f)
			f.wantClocks(5*time.Second, time.Minute)
			f.wait(6 * time.Second)
			f.wantResult("birch won on time")
		})
	}
}

// chat enforces the clock, as any action of a player does.
func (f *fixture) chat(c *club.Club) (*play.Game, error) {
	return games.As(c, "birch").Say(f.t.Context(), 1, "Still there?")
}

func TestAPauseStopsALiveClock(t *testing.T) {
	f := newFixture(t)
	f.move(2)
	f.wait(55 * time.Second)
	f.must(director.New(f.club).Pause(t.Context(), "", "fire alarm"))
	f.wait(10 * time.Second)
	f.must(director.New(f.club).Resume(t.Context(), "", "all clear"))
	f.wait(time.Second)
	f.wantClocks(4*time.Second, time.Minute)
	f.wait(5 * time.Second)
	f.wantResult("birch won on time")
}

func TestTheAudienceIsNeverShownAnOlderState(t *testing.T) {
	f := newFixture(t)
	f.move(1)
	older := f.shown
	f.move(1)
	for range 2 { // before and after the room has followed the log so far
		if f.room.announce(older); len(f.shown.Game.Moves) != 2 {
			t.Fatal("the game has gone back")
		}
		f.step()
	}
}
