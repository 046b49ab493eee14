package play_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func TestOnlyItsPlayersActInAGame(t *testing.T) {
	b := newTable(t, tournament.Clock{})
	move := b.moves("d1-b3")[0]
	impostor := b.as("birch")
	impostor.Player = "alder"
	for _, a := range []play.Act{b.as("nobody"), b.as(""), impostor, {By: journal.Desk, Player: "alder"}} {
		b.wantRefusal(b.Resign(a), play.CodeNotYours)
		b.wantRefusal(b.Move(a, move), play.CodeNotYours)
	}
	b.wantRefusal(b.Move(b.as("birch"), move), play.CodeNotYourTurn)
	b.wantRefusal(b.Rule(b.as("alder"), tournament.NewOutcome(referee.BlackWins, referee.ByRuling), tournament.ByDirector), play.CodeNotAllowed)
	b.wantRefusal(b.Forfeit(impostor, ""), play.CodeNotYours)

	postcard := b.asDirector()
	postcard.Player = "alder"
	b.must(b.Move(postcard, move))
	b.wantRefusal(b.TakeBack(b.as("birch"), 0), play.CodeNotAllowed)
	b.want(1, "unfinished")
}

func TestAClockInDaysStartsWhenThePlayerIsTold(t *testing.T) {
	b := newTable(t, tournament.Clock{DaysPerMove: 3, ReminderDays: 1})
	b.wait(30 * play.Day)
	b.Enforce(b.now)
	b.show()
	b.wait(play.Day)
	b.show() // a second look does not start it again
	b.wantEndAfter(2*play.Day, "birch won on time")
}

func TestALiveClock(t *testing.T) {
	b := newTable(t, tournament.Clock{Minutes: 1, IncrementSeconds: 2})
	wantLeft := func(black, white time.Duration) {
		t.Helper()
		if gotBlack, gotWhite := b.TimeLeft(referee.Black, b.now), b.TimeLeft(referee.White, b.now); gotBlack != black || gotWhite != white {
			t.Fatalf("the clocks show %v and %v, want %v and %v", gotBlack, gotWhite, black, white)
		}
	}
	for _, first := range []string{"d1-b3", "h5-g4"} {
		b.wait(2 * time.Minute)
		b.play(first)
	}
	wantLeft(time.Minute, time.Minute)

	b.wait(10 * time.Second)
	b.play("b1-b4")
	b.wait(10 * time.Second)
	wantLeft(52*time.Second, 50*time.Second)

	slow := b.as("birch")
	slow.Lag = time.Minute
	b.must(b.Move(slow, b.moves("g4xg1")[0]))
	wantLeft(52*time.Second, 52*time.Second+play.MaxLag)
	b.wantEndAfter(52*time.Second+play.MaxLag, "birch won on time")
}

func TestALiveGameWithoutAFirstMove(t *testing.T) {
	friendly := newTable(t, tournament.Clock{Minutes: 1})
	friendly.play("d1-b3")
	friendly.wantEndAfter(time.Minute, "called off")

	paired := newTable(t, tournament.Clock{Minutes: 30})
	paired.Place.Tournament = "open"
	paired.wantEndAfter(play.FirstMoveWait, "birch won on time")
	if paired.Outcome.Played {
		t.Error("a game without a move counts as played")
	}
}

func TestALossOnTimeIsPlayedOnlyIfTheLoserMoved(t *testing.T) {
	b := newTable(t, tournament.Clock{})
	b.Start = "1LLLLLL1/l6l/l6l/l6l/l6l/l6l/l6l/1LLLLLL1 b - - 0 1"
	b.Moves = b.moves("a2-c2")
	b.Replay()
	if b.Default(referee.Black, referee.ByTime).Played || !b.Default(referee.White, referee.ByTime).Played {
		t.Error("only White has moved")
	}
}

func TestConditionalMoves(t *testing.T) {
	b := newTable(t, tournament.Clock{})
	plan := func(handle, line string) error { return b.AddPlan(b.as(handle), b.moves(line)) }
	wantPlans := func(handle, want string) {
		t.Helper()
		if got := fmt.Sprint(b.PlansOf(handle)); got != want {
			t.Fatalf("%s has the lines %s, want %s", handle, got, want)
		}
	}
	b.play("d1-b3")
	for _, line := range []string{"h5-g4", "h5-g4 b1-b2", "h5-h4 b1-b4"} {
		if plan("alder", line) == nil {
			t.Errorf("%q was kept", line)
		}
	}
	b.must(plan("alder", "h5-g4 c1-c3"))
	b.must(plan("alder", "a2-c2 b1-b4"))
	b.must(plan("alder", "h5-g4 b1-b4 g4-g1 b4-e7")) // in place of the first
	wantPlans("alder", "[[a2-c2 b1-b4] [h5-g4 b1-b4 g4xg1 b4-e7]]")

	b.play("h5-g4")
	b.want(3, "unfinished")
	wantPlans("alder", "[[g4xg1 b4-e7]]")
	wantPlans("birch", "[]")

	b.must(b.Draw(b.as("birch")))
	b.play("g4xg1")
	b.want(4, "unfinished") // the reply would have declined the draw
	b.must(b.TakeBack(b.asDirector(), 3))
	wantPlans("alder", "[]")
}

func TestAClaimCountsBySilenceOnlyOnceItsOpponentIsTold(t *testing.T) {
	b := newTable(t, tournament.Clock{DaysPerMove: 1, ConfirmDays: 7})
	b.show()
	b.must(b.Report(b.as("alder"), b.judge(shortest), nil))
	b.wait(30 * play.Day)
	b.Enforce(b.now)
	b.Show(play.OnTheWeb, "birch", b.now)
	b.wantEndAfter(7*play.Day, "alder won by connection")
}
