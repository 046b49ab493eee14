package play_test

import (
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// shortest is a game that Black wins by connection.
const shortest = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5"

// table is a started friendly game between alder (Black) and birch, with a clock on the wall.
type table struct {
	*play.Game
	t   testing.TB
	now time.Time
}

func newTable(tb testing.TB, clock tournament.Clock) *table {
	tb.Helper()
	g := &play.Game{ID: 1, Black: "alder", White: "birch", Terms: play.Terms{Rules: referee.DefaultRules(), Clock: clock}}
	g.Replay()
	start := time.Date(2026, time.October, 1, 12, 0, 0, 0, time.UTC)
	g.Begin(start)
	return &table{g, tb, start}
}

func (b *table) as(handle string) play.Act {
	return play.Act{By: journal.Player(handle), Player: handle, At: b.now}
}

func (b *table) asDirector() play.Act {
	return play.Act{By: journal.Director, At: b.now, Reason: "a test"}
}

func (b *table) wait(d time.Duration) { b.now = b.now.Add(d) }

func (b *table) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *table) wantRefusal(err error, code string) {
	b.t.Helper()
	if err == nil || problem.CodeOf(err) != code {
		b.t.Fatalf("got %v, want a refusal with the code %q", err, code)
	}
}

func (b *table) moves(line string) (moves []referee.Move) {
	b.t.Helper()
	for word := range strings.FieldsSeq(line) {
		m, err := referee.ParseMove(word)
		b.must(err)
		moves = append(moves, m)
	}
	return moves
}

// play makes moves, each by the player whose turn it is.
func (b *table) play(line string) {
	b.t.Helper()
	for _, m := range b.moves(line) {
		b.must(b.Move(b.as(b.ToMove()), m))
	}
}

func (b *table) judge(text string) record.Judgement {
	b.t.Helper()
	j, err := record.Read("", []byte(text))[0].Judge(b.Terms.Rules)
	b.must(err)
	return j
}

// show tells the player to move, as the web door does.
func (b *table) show() { b.Show(play.OnTheWeb, b.ToMove(), b.now) }

func (b *table) want(plies int, result string) {
	b.t.Helper()
	if len(b.Moves) != plies || b.Result() != result {
		b.t.Fatalf("the game is %q after %d plies, want %q after %d", b.Result(), len(b.Moves), result, plies)
	}
}

// wantEndAfter checks that the game lasts so long, and not a millisecond longer.
func (b *table) wantEndAfter(d time.Duration, result string) {
	b.t.Helper()
	b.wait(d)
	if b.Enforce(b.now); !b.Open() {
		b.t.Fatalf("too early: %s", b.Result())
	}
	if next := b.NextDeadline(b.now); !next.Equal(b.now) {
		b.t.Fatalf("the next deadline is %v, want %v", next, b.now)
	}
	b.wait(time.Millisecond)
	b.Enforce(b.now)
	b.want(len(b.Moves), result)
}
