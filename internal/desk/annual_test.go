package desk_test

import (
	"slices"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
)

const annualSettings = `id: open-2026
stages:
  - {name: Sections, section-size: 2, advance: 1, end: 2026-11-30}
  - {name: Final, start: 2027-01-15, end: 2027-02-28}
schedule: {entries-open: 2026-09-01, entries-close: 2026-10-09, start: 2026-10-10, at-end: slower-loses, appeal-days: 5, repeat: yearly}
prizes: [{award: the cup}]`

// until makes the desk's pass of a later day, at noon.
func (c *club) until(year int, month time.Month, day int) []*letter {
	c.Helper()
	c.now = time.Date(year, month, day, 12, 0, 0, 0, time.UTC)
	return c.sync()
}

func (c *club) wantStage(id string, stage int, running bool) {
	c.Helper()
	t, err := c.db.Tournament(c.Context(), id)
	if c.ok(err); t.Stage() != stage || t.Running() != running {
		c.Fatalf("on %s, %s is in stage %d, and running is %v", c.now.Format(time.DateOnly), id, t.Stage(), t.Running())
	}
}

// playYear takes an event from its start to its report. Its games are numbered from first.
func (c *club) playYear(id string, year, first int) {
	c.Helper()
	c.until(year, time.October, 9)
	c.wantStage(id, 0, true)
	c.until(year, time.October, 10)
	c.play(first, shortest)
	slow := c.game(first + 1)

	c.wantLetters(c.until(year, time.November, 22), "")
	if warned := c.until(year, time.November, 24); len(warned) != 2 || !c.last(slow.White).says("ends on") {
		c.Fatalf("%d players were warned of the end date", len(warned))
	}
	c.wantLetters(c.until(year, time.November, 25), "")
	c.until(year, time.December, 1)
	c.wantGame(slow.ID, 0, slow.White+" won on time")
	c.wantTold(slow.Black, "All the results of this stage")

	c.until(year+1, time.January, 14)
	c.wantStage(id, 1, true)
	c.until(year+1, time.January, 15)
	c.play(first+2, shortest)
	c.until(year+1, time.January, 19)
	c.wantStage(id, 2, true) // appeals are open
	c.until(year+1, time.January, 21)
	c.wantStage(id, 2, false)
	champion := c.game(first + 2).Black
	c.wantTold(slow.Black, "final report", "Champion: "+champion, "the cup", "Section A")
}

func TestTwoYearsRunThemselves(t *testing.T) {
	c := newClub(t, annualSettings)
	players := []string{"alder", "birch", "cedar", "elm"}
	for _, name := range players {
		c.write(name, "enter "+name, "")
		c.say(name, "confirm")
	}
	c.playYear("open-2026", 2026, 1)

	c.wantLetters(c.until(2027, time.August, 31), "")
	c.wantLetters(c.until(2027, time.September, 1), "alder birch cedar elm td")
	for _, name := range players {
		c.wantTold(name, "entries for Open 2027 are now open")
		c.say(name, "enter")
	}
	c.playYear("open-2027", 2027, 4)

	events, err := c.db.Log(t.Context(), journal.Filter{After: 1}) // the first is the director's init
	c.ok(err)
	if i := slices.IndexFunc(events, func(e journal.Event) bool { return e.By == journal.Director }); i >= 0 {
		t.Errorf("the director had to act: %+v", events[i])
	}
}

func TestAYearThatIsDiscardedIsNotOpenedAgain(t *testing.T) {
	c := newClub(t, "schedule: {start: 2026-10-10, repeat: yearly}")
	c.until(2027, time.September, 20)
	c.wantStage("open-2027", 0, true)
	c.must(c.d.Discard(t.Context(), "open-2027"))
	c.sync()
	if _, err := c.db.Heading(t.Context(), "open-2027"); err == nil {
		t.Error("it is back")
	}
}

func TestADisputeInTheDaysForAppealsHoldsTheFinal(t *testing.T) {
	c := newClub(t, annualSettings, "alder", "birch", "cedar", "elm")
	c.until(2026, time.October, 10)
	c.must(c.d.EnterResult(t.Context(), 1, director.Result{Word: "black"}))
	c.must(c.d.EnterResult(t.Context(), 2, director.Result{Word: "black"}))
	c.sync()
	c.reply(c.about(c.game(1).White, 1), "dispute")
	c.until(2027, time.January, 16)
	c.wantStage("open-2026", 1, true)
	c.must(c.d.EnterResult(t.Context(), 1, director.Result{Word: "white", Reason: "the slip was wrong"}))
	c.until(2027, time.January, 20)
	c.wantStage("open-2026", 1, true)
	c.until(2027, time.January, 22)
	c.wantStage("open-2026", 2, true)
}

func TestASwissThatRunsOutOfTimeStillHasItsFinal(t *testing.T) {
	c := newClub(t, `stages: [{name: Open, system: swiss, rounds: 3, advance: 2, end: 2026-10-05}, {name: Final}]
schedule: {start: 2026-10-01, at-end: slower-loses}`, "alder", "birch", "cedar", "elm")
	c.sync()
	c.until(2026, time.October, 6)
	c.wantStage("open", 2, true)
}

func TestASubscriberGetsEachLetterOfTheYearOnce(t *testing.T) {
	c := newClub(t, "schedule: {entries-open: 2026-10-02, start: 2026-10-10, repeat: yearly}", "alder", "birch")
	for _, name := range []string{"alder", "cedar"} {
		c.write(name, "subscribe", "")
		c.say(name, "confirm")
	}
	c.wantLetters(c.until(2026, time.October, 2), "cedar")
	c.until(2026, time.October, 10)
	c.play(1, shortest)
	c.wantTold("cedar", "Open is finished", "Champion: "+c.game(1).Black, "unsubscribe")
	c.wantTold("td", "Champion: "+c.game(1).Black)

	c.wantLetters(c.until(2027, time.October, 1), "")
	c.wantLetters(c.until(2027, time.October, 2), "alder birch cedar td")
	c.wantTold("alder", "You played last time")
	c.wantTold("cedar", "Open 2027 is open for entries")
}
