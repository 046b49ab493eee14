package desk_test

import "testing"

func TestAGameFromEntryToFinalStandings(t *testing.T) {
	c := newClub(t, "schedule: {entries-close: 2026-10-02, start: 2026-10-04}\nclock: {days-per-move: 3, bank-days: 30, increment-days: 1}")
	for _, name := range []string{"alder", "birch"} {
		c.unchanged(func() { c.write(name, "enter "+name, "") })
		c.say(name, "confirm")
		c.wantTold(name, "You are entered in Open", "Play starts on Sun 2026-10-04 00:00 UTC")
	}
	c.wantLetters(c.pass(2), "")
	c.wantLetters(c.pass(1), "alder birch")
	c.wantTold("alder", "It is your move", "Deadline: Wed 2026-10-07 12:00 UTC", "Ohs alder 12", "Moves so far: none")
	c.play(1, shortest)
	c.wantGame(1, 9, "alder won by connection")
	c.wantTold("birch", "Open is finished", "Rank")
	c.wantLetters(c.inbox["td"], "")
}
