package desk_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/tournament"
)

// underWay returns a game in which alder is to make a second move.
func underWay(t *testing.T) *club {
	t.Helper()
	c := newGame(t, "")
	c.play(1, "b1-b3 a2-c2")
	return c
}

func TestQuotationWithAnyMargin(t *testing.T) {
	for _, margin := range []string{"", "    ", "\t", "| ", ": ", "desk> "} {
		c := underWay(t)
		l := c.last("alder")
		quotation := margin + strings.ReplaceAll(l.FullText, "\n", "\n"+margin)
		c.wantLetters(c.write("alder", "Re: "+l.Subject, "g1-g3\n\n"+quotation), "alder birch")
		c.wantGame(1, 3, "unfinished")
		if c.last("birch").says("writes:") {
			t.Errorf("a quotation with the margin %q was passed on", margin)
		}
	}
}

func TestReplyBelowAnUnmarkedQuotation(t *testing.T) {
	c := underWay(t)
	l := c.last("alder")
	body := "-----Original Message-----\nFrom: desk@example.org\nSent: Thursday\nTo: alder\n\n" + l.FullText + "\n\ng1-g3"
	// In a reply to the player's own message, the move is a quotation too.
	c.unchanged(func() { c.send(c.message("alder", "RE: "+l.Subject, body, "In-Reply-To: <mine@example.org>")) })
	c.send(c.message("alder", "RE: "+l.Subject, body, "In-Reply-To: <"+l.MessageID+">"))
	c.wantGame(1, 3, "unfinished")
}

func TestTwoMovesAreNoRecord(t *testing.T) {
	for _, words := range []string{"1... a2-c2 2. g1-g3", "a2-c2\ng1-g3\nYour turn", "g1-g3\ng1-g3"} {
		c := underWay(t)
		c.say("alder", words)
		c.wantTold("birch", "alder played g1-g3")
	}
	c := underWay(t)
	c.unchanged(func() { c.wantLetters(c.say("alder", "g1-g3\nh2-f2"), "alder") })
	c.wantTold("alder", "two moves")
}

func TestEndOfASentenceIsNoCommand(t *testing.T) {
	for _, words := range []string{"I will never\nresign", "I don't\nwithdraw", "This is not a\ndraw"} {
		c := newGame(t, "")
		c.say("alder", "b1-b3\n"+words)
		c.wantGame(1, 1, "unfinished")
		c.wantTold("birch", strings.ReplaceAll(words, "\n", " | "))
	}
}

func TestSubjectAndBodyAreOneCommand(t *testing.T) {
	for subject, move := range map[string]string{"move 1 b1-b3": "b1-b3", "move": "move 1 b1-b3", "Game 1": "b1-b3"} {
		c := newClub(t, "games: 2", "alder", "birch")
		c.pair()
		c.sync()
		c.wantLetters(c.write("alder", subject, move+"\nGood luck!"), "alder")
		c.say("alder", "confirm")
		c.wantTold("birch", "alder played b1-b3", "Good luck!")
	}
	c := newClub(t, "")
	c.wantLetters(c.write("alder", "Enter", "enter Alder Grey"), "alder")
	c.wantTold("alder", "as Alder Grey")
}

func TestWordsPassAQuestion(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "b1-b3\nshow\nGood luck!")
	c.wantTold("birch", "Good luck!")
}

func TestPasswordOfAMistypedCommand(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "b1-b3\nloa mvoe 1 grey s3cret b1-b3\nLOA is 50 years old")
	if l := c.last("birch"); l.says("s3cret") || !l.says("50 years old") {
		t.Errorf("birch is told:\n%s", l.FullText)
	}
}

func TestResultThatNamesAPerson(t *testing.T) {
	const moves = "1. d1-b3 h5-g4\n2. b1-b4\n"
	for _, words := range []string{"I resign.", "I lost", "Alder resigns", "birch won!"} {
		c := newGame(t, "")
		c.say("alder", moves+words)
		c.wantGame(1, 3, "birch won by resignation")
	}
	chatty := newGame(t, "")
	chatty.unchanged(func() { chatty.say("alder", moves+"Last time, I lost\nIn 2019 I resigned") })
	for _, words := range []string{"I won", "alder resigned"} {
		c := newGame(t, "")
		c.say("birch", moves+words)
		c.wantGame(1, 0, "unfinished")
		c.wantTold("alder", "The record says that birch won")
	}
}

func TestEveryAttemptAtAMoveIsAnswered(t *testing.T) {
	c := newGame(t, "")
	c.unchanged(func() {
		for _, words := range []string{"b1-b3 might do", "What about B1-B3"} {
			c.wantLetters(c.say("alder", words), "alder")
			c.wantTold("alder", "Did you mean to play b1-b3")
		}
		c.wantLetters(toPlayers(c.say("alder", "I am away.")), "")
	})
}

func TestQuestionIsAnsweredByAName(t *testing.T) {
	c := newClub(t, "")
	c.addTournament("Spring Cup", "")
	c.write("alder", "enter Alder", "")
	question := c.last("alder")
	c.unchanged(func() { c.reply(question, "not sure") })
	c.wantTold("alder", "still waiting")
	c.reply(question, "The Spring Cup.")
	if entrants := c.tournament("spring-cup").Entrants; len(entrants) != 1 || entrants[0].Name != "Alder" || entrants[0].Status != tournament.Active {
		t.Errorf("the cup has %+v", entrants)
	}
	c.unchanged(func() { c.reply(question, "open") })
}

func TestBusinessCardIsNoRecord(t *testing.T) {
	c := newGame(t, "")
	body := "--b\n\nresign\n--b\nContent-Type: text/vcard\n\nBEGIN:VCARD\nUID:a1b2-c3d4-e5f6\nEND:VCARD\n--b--"
	c.send(c.message("alder", "Re: Game 1", body, "In-Reply-To: <"+c.last("alder").MessageID+">", "Content-Type: multipart/mixed; boundary=b"))
	c.wantGame(1, 0, "birch won by resignation")
}
