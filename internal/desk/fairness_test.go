package desk_test

import (
	"testing"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

func TestAResignationMayCrossWithAMove(t *testing.T) {
	c := newGame(t, "")
	old := c.last("birch")
	c.play(1, "d1-b3")
	c.reply(old, "resign")
	c.wantGame(1, 1, "alder won by resignation")
}

func TestNothingFromBeforeACorrectionEndsAGame(t *testing.T) {
	takeBack := func(c *club) { c.must(c.d.TakeBack(c.Context(), 1, 1, "a slip")) }
	for name, correct := range map[string]func(*club){
		"takeback": takeBack,
		"takeback of a finished game": func(c *club) {
			c.play(1, "b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5")
			takeBack(c)
		},
		"reopen": func(c *club) {
			c.say("birch", "resign")
			c.must(c.d.Reopen(c.Context(), 1, "a slip"))
		},
		"resolve": func(c *club) {
			c.say("alder", shortest)
			c.must(c.d.Resolve(c.Context(), 1, "birch", ""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newGame(t, "")
			c.play(1, "d1-b3 h5-g4")
			old, request := c.last("birch"), c.write("birch", "resign 1", "")[0]
			list := c.say("birch", "games")[0]
			correct(c)
			c.sync()
			c.unchanged(func() {
				c.reply(old, "draw")
				c.reply(request, "confirm")
				c.receiveAt(c.now.Add(-time.Minute), c.replyFrom("birch", list, "resign 1"))
				c.reply(old, "resign")
			})
			c.wantTold("birch", "before the director's correction")
			c.say("birch", "resign")
			c.wantTold("alder", "alder won by resignation")
		})
	}
}

func TestAConflictingRecordStopsTheClockUntilItsSenderPlaysOn(t *testing.T) {
	c := newGame(t, "clock: {days-per-move: 3}")
	c.play(1, "b1-b3")
	c.say("birch", shortest)
	c.wantTold("birch", "Deadline: none while the clock is stopped")
	c.wantLetters(c.pass(10), "")
	c.wantAttention("disputed")
	c.play(1, "a2-c2")
	c.pass(4)
	c.wantGame(1, 2, "birch won on time")
}

func TestABareDisputeSaysThatTheClockRuns(t *testing.T) {
	c := newGame(t, "clock: {days-per-move: 3}")
	c.say("alder", "dispute")
	c.wantTold("alder", "so does the clock", "Deadline: Sun 2026-10-04")
}

func TestAMisplacedConfirmIsAnsweredWithTheGame(t *testing.T) {
	c := newClaim(t, "")
	c.unchanged(func() { c.say("alder", "confirm") })
	c.wantTold("alder", "nothing to confirm", "We have asked birch", "5. e1-e5")
}

func TestAnExtensionGivesLongerToAnswerAClaim(t *testing.T) {
	c := newClaim(t, "")
	c.must(c.d.Extend(t.Context(), director.Extension{Game: 1, Days: 3, Reason: "birch is ill"}))
	c.sync()
	c.wantTold("birch", "Deadline: Sun 2026-10-11")
	c.unchanged(func() { c.pass(10) })
	c.pass(1)
	c.wantGame(1, 9, alderWon)
}

func TestAVacationBringsANewDeadlineAndAnotherReminder(t *testing.T) {
	c := newGame(t, "clock: {days-per-move: 3, vacation-days: 5}")
	c.wantLetters(c.pass(2), "alder")
	c.wantLetters(c.say("alder", "vacation 5"), "alder birch")
	c.wantTold("alder", "due by Fri 2026-10-09 12:00")
	c.wantTold("birch", "Deadline: Fri 2026-10-09 12:00")
	c.wantLetters(c.pass(6), "alder")
	c.wantTold("alder", "Reminder")
	c.pass(1)
	c.wantGame(1, 0, "birch won on time")
}

func TestALateVacationSavesNoGame(t *testing.T) {
	c := newGame(t, "clock: {days-per-move: 3, vacation-days: 5}")
	c.pass(3)
	c.wait(time.Hour)
	c.say("alder", "vacation 5")
	c.wantGame(1, 0, "birch won on time")
}

func TestWithAClockANoShowIsWithdrawnUnasked(t *testing.T) {
	for _, tt := range []struct {
		clock string
		days  int
	}{{"{days-per-move: 3}", 14}, {"{bank-days: 30}", 31}} {
		c := newGame(t, "clock: "+tt.clock)
		c.pass(tt.days)
		c.wantStatuses(tournament.Active, tournament.Active)
		c.pass(3)
		c.wantStatuses(tournament.Withdrawn, tournament.Active)
		c.wantGame(1, 0, "birch won on time")
	}
}

func TestAnEntrantIsToldByWhenToConfirm(t *testing.T) {
	c := newClub(t, "schedule: {entries-close: 2026-10-05}")
	c.write("alder", "enter Alder", "")
	c.wantTold("alder", "confirmed by Mon 2026-10-05 23:59")
}

func TestThoseWithNothingToPlayAreTold(t *testing.T) {
	c := newClub(t, "stages: [{name: Heat, system: round-robin, advance: 2}, {name: Final, system: round-robin}]\n"+
		"schedule: {start: 2026-10-01, games-at-once: 1}", "alder", "birch", "cedar")
	c.wantLetters(c.sync(), "alder birch cedar")
	c.wantTold("alder", "You have 2 games to play")
	c.reply(c.about("cedar", 1), "resign")
	c.reply(c.about("birch", 2), "resign")
	c.reply(c.about("cedar", 3), "resign")
	c.wantTold("cedar", "not among those who go through")
	c.wantTold("birch", "Final")
	c.wantLetters(c.pass(1), "")
}
