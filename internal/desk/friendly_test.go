package desk_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/referee"
)

// join makes members of strangers, by mail alone.
func (c *club) join(names ...string) {
	c.Helper()
	for _, name := range names {
		c.write(strings.ToLower(name), "", "join "+name)
		c.say(strings.ToLower(name), "confirm")
		c.wantTold(strings.ToLower(name), "You are a member as "+name)
	}
}

func TestAFriendlyGoesFromJoinToARatedResult(t *testing.T) {
	c := newClub(t, "")
	c.join("Alder", "Birch")
	c.say("alder", "players")
	if c.wantTold("alder", "birch, unrated"); c.last("alder").says("birch@") {
		t.Error("the list has an address")
	}
	c.wantLetters(c.say("alder", "challenge birch as black, 3 days a move, rated\nShall we?"), "alder birch")
	c.wantTold("birch", "alder challenges you", "3 days a move, rated, with alder as Black", "Shall we?")
	c.wantLetters(c.say("birch", "accept"), "alder birch")
	c.wantTold("alder", "It is your move", "Deadline: Sun 2026-10-04")
	c.play(1, shortest)
	c.wantGame(1, 9, "alder won by connection")
	c.say("birch", "players")
	c.wantTold("birch", "alder, rated 1662 (provisional) - birch, rated 1338")
}

func TestAFriendlyIsUnratedUnlessBothAgree(t *testing.T) {
	c := newClub(t, "")
	c.join("Alder", "Birch")
	c.say("alder", "seek black")
	c.say("birch", "accept alder")
	c.say("birch", "resign")
	c.wantGame(1, 0, "alder won by resignation")
	c.say("birch", "players")
	c.wantTold("birch", "alder, unrated")
}

func TestAChallengeIsDeclinedOrLapses(t *testing.T) {
	c := newClub(t, "", "alder", "birch")
	c.write("alder", "challenge birch", "")
	c.wantLetters(c.say("alder", "confirm"), "alder birch")
	c.say("birch", "decline")
	c.wantTold("alder", "birch declined")

	c.say("alder", "challenge birch gemma")
	c.wantLetters(c.pass(7), "")
	c.wantLetters(c.pass(1), "alder")
	c.wantTold("alder", "has lapsed")
	c.unchanged(func() { c.say("birch", "accept") })
	c.wantTold("birch", "has lapsed")
}

func TestChallengesCanBeTurnedOff(t *testing.T) {
	c := newClub(t, "")
	c.join("Alder", "Birch")
	c.say("birch", "challenges off")
	c.unchanged(func() { c.wantLetters(c.say("alder", "challenge birch"), "alder") })
	c.wantTold("alder", "birch takes no challenges")

	c.desk = desk.New(c.db, desk.Config{Address: "desk@example.org", NoFriendlies: true})
	c.unchanged(func() { c.say("birch", "challenge alder") })
	c.wantTold("birch", "no friendly games")
}

func TestBadTermsChangeNothing(t *testing.T) {
	c := newClub(t, "")
	c.join("Alder", "Birch")
	for terms, why := range map[string]string{
		"birch 0 days": "at least one day", "birch 13x13": "6 to 12", "birch hexagonal": `"hexagonal"`, "birch black white": `"white"`,
		"birch 5 minutes": "clock in days", "birch four-handed": "four players", "cedar": "no member", "alder": "yourself",
	} {
		c.unchanged(func() { c.say("alder", "challenge "+terms) })
		c.wantTold("alder", why)
	}
}

func TestAGameIsPlayedByPostcardAndByMail(t *testing.T) {
	c := newGame(t, threeDays)
	for i, written := range strings.Fields(shortest) {
		mover, waiting := "birch", "alder"
		if i%2 == 0 {
			mover, waiting = waiting, mover
			move, err := referee.ParseMove(written)
			c.ok(err)
			c.must(games.OnBehalfOf(c.db, mover).Move(t.Context(), 1, move))
			c.wantLetters(c.sync(), "alder birch")
		} else {
			c.wantLetters(c.say(mover, written), "alder birch")
		}
		c.wantTold(mover, "You played "+written)
		c.wantTold(waiting, mover+" played "+written)
	}
	c.wantGame(1, 9, "alder won by connection")
}

func TestAnAcceptanceThatAsksForOtherTermsStartsNoGame(t *testing.T) {
	t.Parallel()
	c := newClub(t, "")
	c.join("Alder", "Birch")
	c.say("alder", "challenge birch rated")
	c.wantLetters(c.say("birch", "accept\nbut unrated, please"), "birch")
	c.wantTold("birch", "Did you mean to accept challenge 1 as it stands (Standard, 7 days a move, rated)?")
	c.wantLetters(c.say("birch", "yes"), "alder birch")
}

func TestWithdrawInReplyToAFriendlyForfeitsNothing(t *testing.T) {
	t.Parallel()
	c := newGame(t, "")
	c.say("alder", "challenge birch")
	c.wantLetters(c.say("alder", "withdraw"), "alder")
	c.say("birch", "accept")
	c.wantLetters(c.say("birch", "withdraw"), "birch")
	c.wantTold("birch", "Did you mean to withdraw from")
	c.wantGame(1, 0, "unfinished")
}

func TestAnAddressGivenAsANameIsNotListed(t *testing.T) {
	t.Parallel()
	c := newClub(t, "")
	c.write("alder", "", "join alder@example.org")
	c.say("alder", "confirm")
	c.write("stranger", "players", "")
	c.wantTold("stranger", "- alder, unrated")
}
