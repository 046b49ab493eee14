package desk_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/tournament"
)

// wantNotes checks the kinds of what people have written, as "status" lists them.
func (c *club) wantNotes(kinds string) {
	c.Helper()
	items, err := c.d.Notes(c.Context())
	c.ok(err)
	var got []string
	for _, item := range items {
		got = append(got, item.Kind)
	}
	if strings.Join(got, " ") != kinds {
		c.Fatalf("status has %+v, want %q", items, kinds)
	}
}

func TestAMoveWithAFewWordsAroundIt(t *testing.T) {
	for words, passedOn := range map[string]string{
		"D1-b3 good luck!": "good luck!", "I play d1-b3": "", "Hi birch, my move is d1-b3. How is the weather?": "How is the weather?",
		"Here goes: d1b3": "", "I'll try d1 to b3 :-)": ":-)", "1\n2\n3\n4\n5\n6\n7\nd1-b3": "",
	} {
		c := newGame(t, "")
		c.wantLetters(c.say("alder", words), "alder birch")
		c.wantGame(1, 1, "unfinished")
		if l := c.last("birch"); l.says("writes:") != (passedOn != "") || !l.says(passedOn) {
			t.Errorf("for %q, birch is told:\n%s", words, l.FullText)
		}
	}
}

func TestAGuessIsOneQuestion(t *testing.T) {
	for words, outcome := range map[string]string{
		"Would d1-b3 be legal?": "unfinished", "d1-b3 looks bad": "unfinished", "Maybe d1-b3": "unfinished",
		"Not b1-b3, I play d1-b3": "unfinished", "d1-b3\nNo wait, b1-b3": "unfinished",
		"Should I resign?": "birch won by resignation", "I resign, the position is hopeless": "birch won by resignation",
		"resign\nJust kidding": "birch won by resignation", "I think I have to resign here": "birch won by resignation",
	} {
		c := newGame(t, "")
		c.unchanged(func() { c.wantLetters(c.say("alder", words), "alder") })
		c.wantTold("alder", "Did you mean to")
		question := c.last("alder")
		c.reply(question, "Yes, that's right")
		c.wantGame(1, strings.Count(words, "d1-b3"), outcome)

		c = newGame(t, "")
		c.say("alder", words)
		question = c.last("alder")
		c.unchanged(func() {
			c.reply(question, "No, thanks")
			c.reply(question, "yes")
		})
	}
}

func TestAPlainResignationCountsAtOnce(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "I resign. Well played!")
	c.wantGame(1, 0, "birch won by resignation")
	c.wantTold("birch", "Well played!")
}

func TestADrawInOtherWords(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "Shall we have a draw?")
	c.wantTold("alder", "Did you mean to offer a draw")
	c.say("alder", "Draw?")
	c.wantTold("alder", "Did you mean to offer a draw")
	c.say("alder", "yes")
	c.unchanged(func() { c.say("birch", "Yes") })
	c.wantTold("birch", "Did you mean to accept the offer of a draw")
	c.say("birch", "Yes")
	c.wantGame(1, 0, "drawn by agreement")
}

func TestADrawThatIsOfferedWithAMove(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "d1-b3\nI offer a draw")
	c.wantGame(1, 1, "unfinished")
	c.wantTold("alder", "Did you mean to offer a draw")
	c.say("alder", "yes")
	c.unchanged(func() { c.say("birch", "I accept") })
	c.say("birch", "yes")
	c.wantGame(1, 1, "drawn by agreement")
}

func TestAPoliteQuestionIsAnswered(t *testing.T) {
	c := newGame(t, "")
	for words, answer := range map[string]string{
		"Can I see the standings?": "Points", "Show me the board, please": "Moves so far", "Please unsubscribe me": "no more of the club's news",
	} {
		c.wantLetters(c.say("alder", words), "alder")
		if l := c.last("alder"); !l.says(answer) || l.says("no command") {
			t.Errorf("%q is answered:\n%s", words, l.FullText)
		}
	}
}

func TestWithdrawingWithOtherWordsIsAskedAbout(t *testing.T) {
	c := newGame(t, "")
	c.unchanged(func() { c.say("alder", "withdraw\nI take back my draw offer") })
	c.wantTold("alder", "Did you mean to withdraw from Open, losing any open games?")
	c.say("birch", "withdraw\nThanks for the games")
	c.wantStatuses(tournament.Active, tournament.Withdrawn)
}

func TestARequestOutlivesAnUnclearReply(t *testing.T) {
	c := newClub(t, "clock: {vacation-days: 9}")
	c.write("alder", "enter Alder", "")
	c.wantNotes("unconfirmed-entry")
	c.unchanged(func() { c.say("alder", "Of course it was me") })
	c.say("alder", "confirm")
	c.wantStatuses(tournament.Active)
	c.wantNotes("unclear")

	first := c.write("alder", "vacation 2", "")[0]
	c.reply(first, "Hm, what was that")
	c.say("alder", "Yes")
	c.unchanged(func() { c.reply(first, "yes") })
}

func TestWhatIsNoName(t *testing.T) {
	c := newClub(t, "")
	c.send([]byte("From: Red Alder <alder@example.org>\r\nSubject: Enter me please\r\n\r\n"))
	c.wantTold("alder", "enter Open as Red Alder")

	c = newGame(t, "")
	c.addTournament("Cup", "")
	c.say("alder", "d1-b3\nEnter our autumn quiz")
	if entrants := c.tournament("cup").Entrants; len(entrants) > 0 {
		t.Errorf("the cup has %+v", entrants)
	}
}

func TestTheRightCommandIsOfferedAndTheDirectorSeesTheMessage(t *testing.T) {
	for words, offered := range map[string]string{
		"My new address is alnus@example.org":           "change your address to alnus@example.org",
		"I will be away from October 10":                `"vacation 10 October to 17 October"`,
		"I am on holiday October 10-12.":                "from Saturday 10 October to Monday 12 October 2026",
		"Oops, I meant b1-d3! Can I take that back?":    `write "director"`,
		"What happens if my computer breaks in winter?": `"say"`,
	} {
		c := newGame(t, threeDays)
		c.play(1, "d1-b3")
		c.unchanged(func() { c.wantLetters(c.say("alder", words), "alder td") })
		c.wantTold("alder", offered, "shown your message to the director")
		c.wantTold("td", words)
		c.wantNotes("unclear")
		c.ok(c.d.DismissNotes(t.Context()))
		c.wantNotes("")
	}
	c := newClub(t, "")
	c.wantLetters(c.send([]byte("From: Red Alder <alder@example.org>\r\nSubject: Hello\r\n\r\nI would like to enter please")), "alder td")
	c.say("alder", "yes")
	c.wantStatuses(tournament.Active)
}

func TestAProtestIsNeverSilence(t *testing.T) {
	for _, words := range []string{"No! That is wrong, I never resigned", "Please ask the director to contact me", "?", "h5-g4", "games\nThis is false"} {
		c := newClaim(t, "")
		c.say("birch", words)
		c.wantTold("td", "birch")
		c.pass(30)
		c.wantGame(1, 0, "unfinished")
		c.wantAttention("disputed")
		c.reply(c.about("birch", 1), "confirm") // they may still agree after all
		c.wantGame(1, 9, alderWon)
	}
}

func TestTheClaimantCannotAskAQuestionThatYesWouldConfirm(t *testing.T) {
	c := newClaim(t, "")
	c.wantLetters(c.say("alder", "say Are you there?"), "alder")
}

func TestSayAndDirector(t *testing.T) {
	c := newGame(t, "")
	c.unchanged(func() {
		c.wantLetters(c.say("birch", "say Take your time.\nI will never\n\nresign"), "alder birch")
		c.wantTold("alder", "| Take your time.", "| resign")
		c.wantLetters(c.say("alder", "director\nIs this one legal:\nd1-b3"), "alder td")
		c.wantTold("td", "| Is this one legal: | d1-b3")
	})
	c.wantNotes("message")
	c.say("alder", "d1-b3\ndirector: birch is rude")
	if c.wantGame(1, 1, "unfinished"); c.last("birch").says("rude") || !c.last("td").says("rude") {
		t.Error("the words went to the wrong reader")
	}
}
