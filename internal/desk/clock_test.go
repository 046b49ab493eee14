package desk_test

import (
	"testing"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

const (
	threeDays   = "clock: {days-per-move: 3, vacation-days: 7}"
	alderIsLate = "birch won on time"
)

// wantLossAfter checks that game 1 lasts so many more days, and not an hour longer.
func (c *club) wantLossAfter(days int) {
	c.Helper()
	g := c.game(1)
	c.unchanged(func() { c.pass(days) })
	c.wait(time.Hour)
	c.sync()
	c.wantGame(1, len(g.Moves), g.Opponent(g.ToMove())+" won on time")
}

func TestOneReminderComesBeforeALossOnTime(t *testing.T) {
	c := newGame(t, threeDays)
	c.wantLetters(c.pass(1), "")
	c.wantLetters(c.pass(1), "alder")
	c.wantTold("alder", "Reminder", "Deadline: Sun 2026-10-04 12:00 UTC", "Ohs alder")
	c.wantAttention("late")
	c.wantLetters(c.sync(), "")
	c.wantLossAfter(1)
	c.wantTold("birch", "alder ran out of time", "Result: "+alderIsLate)
	if c.game(1).Outcome.Played {
		t.Error("a game without a move counts as played")
	}
}

func TestTheBankGainsItsIncrement(t *testing.T) {
	c := newGame(t, "clock: {bank-days: 5, increment-days: 1}")
	c.pass(3)
	c.play(1, "d1-b3")
	c.pass(1)
	c.play(1, "h5-g4")
	c.wantTold("alder", "alder 3 days, birch 5 days", "Deadline: Thu 2026-10-08")
	c.wantLossAfter(3)
}

func TestTheEarlierLimitHolds(t *testing.T) {
	c := newGame(t, "clock: {days-per-move: 3, bank-days: 4}")
	c.wantTold("alder", "Deadline: Sun 2026-10-04")
	c.pass(2)
	c.play(1, "d1-b3 h5-g4")
	c.wantLossAfter(2)
}

func TestTimeIsJudgedByArrival(t *testing.T) {
	for hours, want := range map[int]string{72: "unfinished", 73: alderIsLate} {
		c := newGame(t, threeDays)
		start := c.now
		c.pass(2)
		c.wait(20 * day) // the desk is down
		c.receiveAt(start.Add(time.Duration(hours)*time.Hour), c.replyFrom("alder", c.last("alder"), "d1-b3", "Date: Thu, 1 Oct 2026 13:00:00 +0000"))
		c.sync()
		c.wantGame(1, 73-hours, want)
		if want == "unfinished" {
			c.wantLossAfter(3) // birch's clock starts only now
		}
	}
}

func TestNobodyLosesThroughTheDesksOwnDelay(t *testing.T) {
	t.Run("the notice has not gone out", func(t *testing.T) {
		c := newClub(t, threeDays, "alder", "birch")
		c.pair()
		for range 3 {
			c.ok(c.desk.Advance(t.Context(), c.now))
			c.wait(10 * day)
		}
		c.wantLetters(c.deliver(), "alder birch")
		c.wantLossAfter(3)
	})
	t.Run("the reminder has not gone out", func(t *testing.T) {
		c := newGame(t, threeDays)
		for range 3 {
			c.wait(10 * day)
			c.ok(c.desk.Advance(t.Context(), c.now))
		}
		c.wantLetters(c.deliver(), "alder")
		c.wantLossAfter(1)
	})
	t.Run("our answer to a message in time has not", func(t *testing.T) {
		for _, days := range []int{0, 1} {
			c := newGame(t, threeDays)
			c.pass(2)
			written := c.now
			c.wait(10 * day)
			c.receiveAt(written, c.message("alder", "move 1 d1-b3", ""))
			c.sync()
			if days > 0 {
				c.wantLossAfter(days)
				continue
			}
			c.say("alder", "confirm")
			c.wantGame(1, 1, "unfinished")
		}
	})
	t.Run("the notice was refused", func(t *testing.T) {
		c := newClub(t, threeDays, "alder", "birch")
		c.pair()
		c.ok(c.desk.Advance(t.Context(), c.now))
		c.ok(c.desk.MarkFailed(t.Context(), 1, "550 no such user", true))
		c.unchanged(func() { c.wantLetters(c.pass(10), "birch td") })
		c.wantAttention("undeliverable undeliverable")
	})
}

func TestALetterThatIsPutOffIsTriedAgainUnchanged(t *testing.T) {
	c := newClub(t, "", "alder")
	c.receiveAt(c.now, c.message("alder", "help", ""))
	first, err := c.desk.Outbox(t.Context())
	c.ok(err)
	for _, wait := range []time.Duration{time.Minute, 2 * time.Minute, 4 * time.Minute} {
		c.ok(c.desk.MarkFailed(t.Context(), first[0].ID, "451 later", false))
		c.wait(wait - time.Second)
		c.wantLetters(c.deliver(), "")
		c.wait(time.Second)
	}
	c.wantAttention("undeliverable")
	if again := c.deliver(); len(again) != 1 || again[0].MessageID != first[0].MessageID {
		t.Errorf("got %v", again)
	}
	c.wantAttention("")
}

func TestAVacationStopsOnlyItsTakersClock(t *testing.T) {
	c := newGame(t, threeDays)
	c.unchanged(func() { c.say("alder", "vacation 8") })
	c.wantTold("alder", "7 days of vacation left")
	c.say("birch", "vacation 7")
	c.say("alder", "vacation 2")
	c.say("alder", "vacation 5 days")
	c.wantTold("alder", "until Thu 2026-10-08 12:00", "0 days of vacation left")
	c.pass(4)
	c.say("alder", "vacation 0")
	c.wantTold("alder", "running again", "3 days of vacation left")
	c.wantLossAfter(3)
}

func TestAPauseStopsAllClocks(t *testing.T) {
	c := newGame(t, threeDays)
	c.pass(1)
	c.must(c.d.Pause(t.Context(), "", "a move of house"))
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("birch", "a move of house")
	c.wantAttention("paused")
	c.wantLetters(c.pass(10), "")
	c.must(c.d.Resume(t.Context(), "", ""))
	c.sync()
	c.wantTold("alder", "Deadline: Wed 2026-10-14 12:00")
	c.wantLossAfter(2)
}

func TestAnExtensionAddsTimeAndAnotherReminder(t *testing.T) {
	for _, settings := range []string{threeDays, "clock: {bank-days: 3}"} {
		c := newGame(t, settings)
		c.pass(2)
		c.must(c.d.Extend(t.Context(), director.Extension{Game: 1, Days: 4, Reason: "illness"}))
		c.wantLetters(c.sync(), "alder birch")
		c.wantTold("alder", "extended the time for this game. Reason: illness", "Deadline: Thu 2026-10-08")
		c.wantLetters(c.pass(4), "alder")
		c.wantLossAfter(1)
	}
}

func TestAnExtensionCanBeTakenBackUntilSomebodyMoves(t *testing.T) {
	c := newGame(t, threeDays)
	extension := director.Extension{Game: 1, Days: 40}
	c.must(c.d.Extend(t.Context(), extension))
	c.sync()
	c.must(c.d.Unextend(t.Context(), extension))
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("alder", "taken back the extension", "Deadline: Sun 2026-10-04")

	c.must(c.d.Extend(t.Context(), extension))
	c.sync()
	c.play(1, "d1-b3")
	if _, err := c.d.Unextend(t.Context(), extension); err == nil {
		t.Error("took back an extension after a move was made in it")
	}
}

func TestAGameLostOnTimeCanBeReopenedAfterTheCalendarClosedItsTournament(t *testing.T) {
	c := newGame(t, "schedule: {start: 2026-10-01}\nclock: {bank-days: 3}")
	c.wantLossAfter(3)
	c.wantTold("alder", "is finished")
	c.must(c.d.Reopen(t.Context(), 1, "mercy"))
	c.sync()
	c.wantTold("alder", "mercy", "It is your move")
	c.must(c.d.Extend(t.Context(), director.Extension{Game: 1, Days: 4}))
	c.sync()
	c.wantLossAfter(4)
}

func TestAPlayerWhoNeverShowsUpIsWithdrawn(t *testing.T) {
	c := newClub(t, "games: 2\nclock: {no-show-days: 5}", "alder", "birch", "cedar")
	c.pair()
	c.sync()
	c.say("alder", "games")
	c.wantLetters(c.pass(4), "birch cedar")
	c.wantTold("birch", "Unless you reply by Tue 2026-10-06 12:00")
	c.say("birch", "I am here")
	c.unchanged(func() { c.pass(1) })
	c.wantLetters(c.pass(1), "alder alder birch birch cedar")
	c.wantStatuses(tournament.Active, tournament.Active, tournament.Withdrawn)

	c.must(c.d.Return(t.Context(), "", "cedar", director.Placement{}))
	c.pass(10)
	c.wantStatuses(tournament.Active, tournament.Active, tournament.Active)
}

func TestTheEndDate(t *testing.T) {
	for policy, outcome := range map[string]string{"draw": "drawn by ruling", "both-lose": "both lost on time", "slower-loses": "alder won on time"} {
		c := newGame(t, "schedule: {end: 2026-10-05, at-end: "+policy+"}")
		c.pass(1)
		c.play(1, "d1-b3")
		c.unchanged(func() { c.pass(3) })
		c.pass(1)
		c.wantGame(1, 1, outcome)
		c.wantOnlyNewsForDirector()
	}

	c := newGame(t, "schedule: {end: 2026-10-02}\n"+threeDays)
	c.wantTold("alder", "Deadline: Fri 2026-10-02 23:59 UTC")
	c.unchanged(func() {
		c.wantLetters(c.pass(10), "alder alder birch birch td") // a warning, and then the end
		c.say("alder", "d1-b3")
	})
	c.wantAttention("end-date")
	c.must(c.d.Extend(t.Context(), director.Extension{Days: 5}))
	c.sync()
	c.play(1, "d1-b3")
	c.wantAttention("")
}
