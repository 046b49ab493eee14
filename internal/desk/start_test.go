package desk_test

import "testing"

func TestMessageAheadOfTheFirstSync(t *testing.T) {
	c := newClub(t, "system: swiss", "alder", "birch", "cedar")
	c.pair()
	black := c.game(1).Black
	c.write(black, "move 1 b1-b3", "")
	c.wantTold("cedar", "You have the bye")
	c.say(black, "confirm")
	c.wantGame(1, 1, "unfinished")
}

func TestDirectorHearsOnceOfAPlayerWithoutAnAddress(t *testing.T) {
	c := newClub(t, "games: 2\nentrants: [{name: alder, email: alder@example.org}, {name: birch}]")
	c.pair()
	c.wantLetters(c.sync(), "alder alder td")
	c.wantTold("td", "birch has no address", "entrant edit birch --email")
	c.wantLetters(c.pass(2), "")
}

func TestSwissEndsWhenNoRoundCanBePaired(t *testing.T) {
	c := newClub(t, "system: swiss\nrounds: 3\nschedule: {start: 2026-10-01}", "alder", "birch")
	c.sync()
	c.say("alder", "resign")
	c.wantTold("birch", "Open is finished")
	c.wantTold("td", "No pairing is possible after round 1")
}
