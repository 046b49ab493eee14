package desk_test

import (
	"testing"
	"time"
)

func TestAChangeOfAddressIsProvedFromBoth(t *testing.T) {
	c := newGame(t, "")
	c.wantLetters(c.write("alnus", "address alnus@example.org", ""), "alnus")
	c.wantTold("alnus", "write from the old one")
	c.wantLetters(c.write("alder", "address alnus@example.org", ""), "alder")
	c.unchanged(func() { c.wantLetters(c.say("alder", "confirm"), "alder alnus") })
	check := c.last("alnus")
	c.unchanged(func() { c.say("birch", "address alnus@example.org for alder") })

	c.reply(check, "confirm")
	c.wantTold("alder", "is now alnus@example.org")
	c.unchanged(func() { c.reply(c.about("alder", 1), "d1-b3") })
	c.reply(c.about("alnus", 1), "d1-b3")
	c.wantGame(1, 1, "unfinished")
}

func TestVacationByDates(t *testing.T) {
	for _, dates := range []string{"2026-10-04 to 2026-10-06", "from October 4th until 6 Oct", "4-6 October"} {
		c := newGame(t, threeDays)
		c.say("alder", "vacation "+dates)
		c.wantTold("alder", "will be stopped from Sun 2026-10-04 00:00 UTC until Wed 2026-10-07 00:00 UTC", "4 days of vacation left", "due by Wed 2026-10-07 12:00")
		c.wantLetters(c.pass(5), "")
		c.wait(13 * time.Hour)
		c.wantLetters(c.sync(), "alder")
		c.wait(11*time.Hour + time.Second)
		c.sync()
		c.wantGame(1, 0, alderIsLate)
	}
	c := newGame(t, threeDays)
	for dates, why := range map[string]string{
		"03/11 to 05/11": "months in words", "30 February to 2 March": "calendar lacks", "2 October to 30 October": "cannot take 29",
		"2026-09-01 to 2026-09-03": "over before",
	} {
		c.unchanged(func() { c.say("alder", "vacation "+dates) })
		c.wantTold("alder", why)
	}
}

func TestAVacationThatHasBegunIsNotNextYears(t *testing.T) {
	t.Parallel()
	c := newGame(t, threeDays)
	c.wantLetters(c.say("alder", "vacation 30 September to 3 October"), "alder birch")
	c.wantTold("alder", "are stopped until Sun 2026-10-04 00:00 UTC")
}

func TestAVacationAfterTheDeadlineIsNoNewsToTheOpponent(t *testing.T) {
	t.Parallel()
	c := newGame(t, threeDays)
	c.wantLetters(c.say("alder", "vacation 10 October to 12 October"), "alder")
}

func TestReceiptsCanBeTurnedOff(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "receipts off")
	c.wantLetters(c.reply(c.about("alder", 1), "d1-b3"), "birch")
	c.wantLetters(c.say("birch", "h5-g4"), "alder birch")
	c.wantLetters(c.say("alder", "b1-b5"), "alder")
}

func TestSubscribersHearOfANewEventAndItsClosing(t *testing.T) {
	c := newClub(t, "")
	for _, name := range []string{"alder", "birch"} {
		c.write(name, "subscribe", "")
		c.say(name, "confirm")
	}
	c.addTournament("Spring Cup", "schedule: {entries-close: 2026-10-10, start: 2026-11-01}")
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("alder", "Spring Cup is open for entries", "Entries close on Sat 2026-10-10")
	c.say("alder", "enter Alder")
	c.wantTold("alder", "You are entered in Spring Cup")

	c.wantLetters(c.pass(8), "birch")
	c.wantTold("birch", "close soon", "unsubscribe")
	c.write("birch", "unsubscribe", "")
	c.wantLetters(c.pass(5), "")
}

func TestManyGamesAtOnceBringOneSummary(t *testing.T) {
	c := newClub(t, "", "alder", "birch", "cedar", "elm", "fir")
	c.pair()
	if letters := c.sync(); len(letters) != 5+10 {
		t.Fatalf("got %d letters, want a summary for each player and one for each game", len(letters))
	}
	if summary := c.inbox["alder"][0]; !summary.says("4 games of yours in Open have started") {
		t.Errorf("alder's first letter says:\n%s", summary.FullText)
	}
	c.play(1, "d1-b3 h5-g4")
}
