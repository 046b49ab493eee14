package desk_test

import (
	"strings"
	"testing"
)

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
	c.wantOnlyNewsForDirector()
}

func TestAMoveIsAnsweredAndTheOpponentTold(t *testing.T) {
	c := newGame(t, "")
	first := c.last("birch")
	c.wantLetters(c.say("alder", "Hello birch,\n\nD1B3\n\nGood luck!\nresign? Never."), "alder birch")
	c.wantTold("alder", "You played d1-b3", "It is birch's turn")
	c.wantTold("birch", "alder played d1-b3", "| Hello birch,", "| Good luck!", "It is your move", "3 x o . . . . . x 3", "1. d1-b3", "Deadline: none")
	if l := c.last("birch"); l.says("wrote:") || l.InReplyTo != first.MessageID || l.Subject != first.Subject {
		t.Errorf("birch's letter has the quotation, or is in another thread: %+v", l.Message)
	}
}

func TestWaysToSendAMove(t *testing.T) {
	for name, message := range map[string]func(c *club, l *letter) []byte{
		"only In-Reply-To": func(c *club, l *letter) []byte {
			return c.message("alder", "Re: x", "d1-b3", "In-Reply-To: <"+l.MessageID+">")
		},
		"only References": func(c *club, l *letter) []byte {
			return c.message("alder", "Re: x", "d1-b3", "References: <"+l.MessageID+">")
		},
		"only the quotation": func(c *club, l *letter) []byte { return c.message("alder", "AW: x", "d1-b3"+quotation(l)) },
		"a replaced Message-ID": func(c *club, l *letter) []byte {
			return c.message("alder", "Re: x", "d1-b3"+quotation(l), "In-Reply-To: <relay@example.org>")
		},
		"below the quotation":   func(c *club, l *letter) []byte { return c.message("alder", "Re: x", quotation(l)+"\n\nd1-b3") },
		"an unmarked quotation": func(c *club, l *letter) []byte { return c.message("alder", "Re: x", "d1-b3\n\n"+l.FullText) },
		"in the subject":        func(c *club, l *letter) []byte { return c.message("alder", "move 1 d1-b3", l.token()) },
		"in subject and body":   func(c *club, l *letter) []byte { return c.message("alder", "move 1 d1-b3", "d1xb3\n"+l.token()) },
		"numbered":              func(c *club, l *letter) []byte { return c.replyFrom("alder", l, "1. d1-b3") },
		"as for PBeM":           func(c *club, l *letter) []byte { return c.replyFrom("alder", l, "loa move 1 alder pw D1-B3#1") },
		"from capitals":         func(c *club, l *letter) []byte { return c.replyFrom("Alder", l, "Move #1 d1 - b3.") },
		"in HTML": func(c *club, l *letter) []byte {
			return c.message("alder", "Re: x", "<div>d1-b3</div><blockquote><pre>"+l.FullText+"</pre></blockquote>", "Content-Type: text/html")
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newGame(t, "")
			c.wantLetters(c.send(message(c, c.last("alder"))), "alder birch")
			c.wantGame(1, 1, "unfinished")
			if c.last("alder").says("Not done") || c.last("birch").says("writes:") {
				t.Error("the move came with more than itself")
			}
		})
	}
}

func TestTheWholeListWithOneMoreMoveIsThatMove(t *testing.T) {
	c := newGame(t, "")
	c.play(1, "d1-b3 h5-g4")
	c.unchanged(func() { c.say("alder", "1. d1-b3 h5-g4 2. b1-b4 g4xg1") })
	c.wantTold("alder", "only one move at a time")
	c.say("alder", "1. d1-b3 h5-g4 2. b1-b4")
	c.wantGame(1, 3, "unfinished")
}

func TestARefusedCommandIsExplainedAndChangesNothing(t *testing.T) {
	c := newClub(t, "", "alder", "birch", "cedar")
	c.pair()
	c.sync()
	g := c.game(1)
	for _, tt := range []struct{ player, words, answer string }{
		{g.Black, "d1-d4", "moves 2 squares, not 3"},
		{g.Black, "d1-b9", "cannot read your move"},
		{g.Black, "move 1", "cannot read your move"},
		{g.Black, "pass", "pass"},
		{g.Black, "7. d1-b3", "is at move 1"},
		{g.Black, "move 99 d1-b3", "there is no game 99"},
		{g.White, "h5-g4", "not your turn"},
		{g.White, "confirm", "nothing to confirm"},
		{g.White, "vacation 3", "allows no vacation"},
		{g.White, "vacation -3", "how many whole days"},
	} {
		c.unchanged(func() { c.wantLetters(c.reply(c.about(tt.player, 1), tt.words), tt.player) })
		c.wantTold(tt.player, "Not done", tt.answer)
	}
	c.unchanged(func() { c.say("alder", "resign 1") })
	c.wantTold("alder", "you do not play in game 1")
}

func TestProseIsNoCommand(t *testing.T) {
	c := newGame(t, "")
	c.say("birch", "draw")
	offer := c.last("alder")
	for _, words := range []string{
		"Draw? No thanks", "draw?", "I will not resign", "d1-b3 looks bad", "> resign", "",
		"Whatever you may think of my position, I am certainly not going to\nresign",
		"1\n2\n3\n4\n5\n6\nresign",
	} {
		c.unchanged(func() { c.wantLetters(toPlayers(c.reply(offer, words)), "alder") })
		c.wantTold("alder", "no command")
	}
	c.unchanged(func() { c.send(c.message("alder", "Re: draw", "Thanks", "In-Reply-To: <"+offer.MessageID+">")) })
	c.unchanged(func() { c.send(c.message("alder", "resign 1", "Thanks", "In-Reply-To: <"+offer.MessageID+">")) })
}

func TestAStaleReplyIsNeverPlayed(t *testing.T) {
	c := newGame(t, "")
	first := c.last("alder")
	c.play(1, "d1-b3 h5-g4")
	for _, words := range []string{"b1-b4", "move 1 b1-b4", "draw"} {
		c.unchanged(func() { c.wantLetters(c.reply(first, words), "alder") })
		c.wantTold("alder", "older position", "1. d1-b3 h5-g4")
	}

	beforeTakeback := c.last("alder")
	c.must(c.d.TakeBack(t.Context(), 1, 0, "a slip"))
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("birch", "has taken moves back", "a slip")
	c.unchanged(func() { c.reply(first, "b1-b3") })
	c.play(1, "b1-b3 a2-c2")
	c.unchanged(func() { c.reply(beforeTakeback, "e1-e3") })
	c.play(1, "e1-e3")
}

func TestSeveralCommandsEachGetAnAnswer(t *testing.T) {
	c := newClub(t, "games: 2", "alder", "birch")
	c.pair()
	c.sync()
	letters := c.say("alder", "move 1 d1-b3\nfor the first\nresign 2\nfor the second\ngames\nshow 7")
	c.wantLetters(letters, "alder alder alder birch birch")
	c.wantGame(1, 1, "unfinished")
	c.wantGame(2, 0, "birch won by resignation")
	c.wantTold("alder", "Game 1, alder - birch: birch to move", "Game 2, birch - alder: birch won", "there is no game 7")
	if l := c.about("birch", 1); !l.says("for the first") || l.says("for the second") {
		t.Error("words went with another game's move")
	}
}

func TestACommandThatCouldMeanSeveralGamesGetsAQuestion(t *testing.T) {
	c := newClub(t, "games: 2", "alder", "birch")
	c.pair()
	c.sync()
	c.write("alder", "help", "")
	c.wantTold("alder", "Playing by email", `"vacation DAYS"`)
	c.unchanged(func() { c.say("alder", "resign") })
	c.wantTold("alder", "games 1 and 2. Which do you mean?")
}

func TestDraws(t *testing.T) {
	t.Run("an offer outlasts its maker's move", func(t *testing.T) {
		c := newGame(t, "")
		c.say("alder", "draw")
		offer := c.last("birch")
		c.unchanged(func() { c.say("alder", "draw") })
		c.play(1, "d1-b3")
		c.reply(offer, "draw")
		c.wantGame(1, 1, "drawn by agreement")
	})
	t.Run("it lapses when its recipient moves", func(t *testing.T) {
		c := newGame(t, "")
		c.say("alder", "d1-b3\ndraw")
		offer := c.last("birch")
		c.wantTold("birch", "alder played d1-b3", `To accept it, reply "draw"`)
		c.play(1, "h5-g4")
		c.wantTold("alder", "Your offer of a draw has lapsed")
		c.unchanged(func() { c.reply(offer, "draw") })
		c.wantTold("birch", "has lapsed")
		c.say("birch", "draw")
		c.wantGame(1, 2, "unfinished")
		c.wantTold("alder", "birch offered a draw")
	})
	t.Run("either player claims a repetition", func(t *testing.T) {
		const thereAndBack = "b1-b3 a2-c2 b3-b1 c2-a2 "
		for _, player := range []string{"alder", "birch"} {
			c := newGame(t, "")
			c.play(1, thereAndBack+thereAndBack)
			c.wantTold(player, "can claim a draw")
			c.say(player, "draw")
			c.wantGame(1, 8, "drawn by repetition")
		}
	})
}

func TestAForcedPassIsPlayed(t *testing.T) {
	c := newGame(t, "")
	moves := strings.Fields("c1xa3 a6-c6 c8xc6 h7-h1 f8xh6 a5-c7 f1xh3 a4-a8 a3xa7 c7-f4 h6xf4 h4-f2 f4xf2 h5-f3 d1xf3 a2-a5 f2xh2 a5-c3 e1xc3")
	c.play(1, strings.Join(moves, " "))
	c.wantGame(1, len(moves)+1, "unfinished")
	mover := c.game(1).ToMove()
	c.wantTold(mover, "had no legal move, and passes", "It is your move")
	c.wantTold(c.game(1).Opponent(mover), "we passed for you")

	c.must(c.d.TakeBack(t.Context(), 1, len(moves), "to the blocked position"))
	c.sync()
	c.wantGame(1, len(moves)+1, "unfinished")
	c.wantTold(mover, "It is your move")
}

func TestShowAndStandings(t *testing.T) {
	c := newGame(t, "")
	c.play(1, "d1-b3")
	c.write("stranger", "show 1", "standings")
	if !c.about("stranger", 1).says("1. d1-b3") || !c.last("stranger").says("Rank") {
		t.Error("the stranger lacks the game or the table")
	}

	c = newGame(t, "hide-live-games: true")
	c.write("stranger", "show 1", "")
	c.wantTold("stranger", "only its players")
	c.write("birch", "show 1", "")
	c.wantTold("birch", "Ohs alder")
}
