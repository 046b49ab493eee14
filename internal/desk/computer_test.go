package desk_test

import (
	"testing"

	"github.com/loatour/loatour/internal/computer"
)

func TestChallengingTheComputer(t *testing.T) {
	for words, want := range map[string]string{
		"challenge computer":                       "alder - computer-3: Standard, 7 days a move, unrated",
		"Challenge the computer, level 1.":         "alder - computer-1: Standard, 7 days a move, unrated",
		"challenge computer 5 white":               "computer-5 - alder: Standard, 7 days a move, unrated",
		"challenge computer 5 days":                "alder - computer-3: Standard, 5 days a move, unrated",
		"challenge computer 2 days at level 4":     "alder - computer-4: Standard, 2 days a move, unrated",
		"challenge computer-2 gemma":               "alder - computer-2: Gemma, 7 days a move, unrated",
		"challenge computer 10 x 10, level: 6":     "alder - computer-6: Standard 10×10, 7 days a move, unrated",
		"challenge computer level 8, 3 days black": "alder - computer-8: Standard, 3 days a move, unrated",
	} {
		t.Run(words, func(t *testing.T) {
			c := newClub(t, "")
			c.join("Alder")
			c.say("alder", words)
			if g := c.game(1); g.Black+" - "+g.White+": "+g.Terms.String() != want {
				t.Errorf("got %s - %s: %s", g.Black, g.White, g.Terms)
			}
		})
	}
}

func TestAGameAgainstTheComputerByMail(t *testing.T) {
	c := newClub(t, "")
	c.join("Alder")
	c.say("alder", "challenge computer level 9")
	c.wantTold("alder", "the level must be from 1 to 8")
	c.say("alder", "challenge computer rated")
	c.wantTold("alder", "never rated")

	c.wantLetters(c.say("alder", "challenge computer level 2"), "alder")
	c.wantTold("alder", "You play computer-2", "It is your move")
	c.receiveAt(c.now, c.replyFrom("alder", c.last("alder"), "b1-b3"))
	c.must(computer.NewOpponent(c.db).AnswerAll(c.Context()))
	c.wantLetters(c.sync(), "alder alder") // the receipt, and the reply
	c.wantTold("alder", c.game(1).Moves[1].String(), "It is your move")
}
