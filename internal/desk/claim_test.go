package desk_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

const (
	alderWon = "alder won by connection"
	// otherGame parts from shortest at White's second move.
	otherGame = "1. d1-b3 h5-g4 2. b1-b4 a2-c2 Black resigns"
)

func TestWhichRecordsCountAtOnce(t *testing.T) {
	for _, tt := range []struct{ sender, record, outcome string }{
		{"birch", shortest, alderWon},
		{"birch", "[Black \"alder\"]\n[White \"birch\"]\n\n1. d1-b3 h5-g4 White resigns", "alder won by resignation"},
		{"birch", "Here it is:\n\nd1-b3\nh5-g4\nb1-b4\nresign\n\nThanks", "alder won by resignation"},
		{"alder", "(;GM[9];B[d1-b3];W[h5-g4];B[resign])", "birch won by resignation"},
		{"alder", shortest, "unfinished"},
		{"alder", "d1-b3\nh5-g4\nb1-b4\nresign", "unfinished"},
		{"alder", "1. d1-b3 h5-g4 0-1", "unfinished"},
		{"birch", "1. d1-b3 h5-g4 1-0", "unfinished"},
		{"birch", "1. d1-b3 h5-g4\ndraw", "unfinished"},
	} {
		c := newGame(t, "")
		c.wantLetters(c.say(tt.sender, tt.record), "alder birch")
		g := c.game(1)
		if got := g.Outcome.Describe(g.Black, g.White); got != tt.outcome || g.Outcome.Decided() == (g.Pending() != nil) {
			t.Errorf("%s sent %q: got %s, pending %v", tt.sender, tt.record, got, g.Pending())
		}
	}
}

// newClaim has alder claim to have won game 1.
func newClaim(t *testing.T, settings string) *club {
	t.Helper()
	c := newGame(t, settings)
	c.say("alder", shortest)
	c.wantTold("birch", alderWon, `Reply "confirm"`, "5. e1-e5")
	c.wantGame(1, 0, "unfinished")
	c.wantAttention("claimed")
	return c
}

func TestAClaimCounts(t *testing.T) {
	for name, fn := range map[string]func(*club){
		"on confirm":           func(c *club) { c.say("birch", "confirm") },
		"on a matching record": func(c *club) { c.say("birch", shortest+" 1-0") },
		"on the director's word": func(c *club) {
			c.must(c.d.Resolve(c.Context(), 1, "Alder", ""))
			c.sync()
		},
		"after silence, with the clock stopped": func(c *club) {
			c.wantLetters(c.pass(7), "")
			c.pass(1)
		},
		"later for a vacation": func(c *club) {
			c.say("birch", "vacation 5")
			c.unchanged(func() { c.pass(12) })
			c.pass(1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClaim(t, "clock: {days-per-move: 3, vacation-days: 5}")
			fn(c)
			c.wantGame(1, 9, alderWon)
			c.wantTold("alder", "Result: "+alderWon)
			c.wantTold("birch", "Result: "+alderWon)
			c.wantAttention("")
		})
	}
}

func TestWhatDoesNotConfirmAClaim(t *testing.T) {
	c := newClaim(t, "")
	notice := c.last("birch")
	c.unchanged(func() {
		c.say("alder", "confirm")
		c.say("alder", shortest)
		c.say("alder", "d1-b3")
		c.reply(c.inbox["birch"][0], "confirm")
		c.write("birch", "confirm", "")
		c.reply(notice, "confirm 2")
	})
	// These hold the claim for the director.
	c.reply(notice, "Let me think.")
	c.send(c.message("birch", "Re: x", "Let me think.\n\n"+notice.FullText))
	c.send(c.message("birch", "Re: x", "Hm.\n\n"+strings.ReplaceAll(notice.FullText, notice.token(), ""), "In-Reply-To: <"+notice.MessageID+">"))
	c.send(c.message("birch", "Fwd: x", "See this.\n\n---------- Forwarded message ---------\n"+notice.FullText))
	c.wantGame(1, 0, "unfinished")

	c.say("alder", "1. b1-b3 White resigns\nBlack: alder")
	c.unchanged(func() { c.reply(notice, "confirm") })
	c.wantTold("birch", "no longer stands")
}

func TestSilenceCountsOnlyFromANoticeThatArrived(t *testing.T) {
	c := newGame(t, "")
	c.receiveAt(c.now, c.replyFrom("alder", c.last("alder"), shortest))
	c.wait(30 * day)
	c.unchanged(func() {
		c.sync()
		c.pass(2)
		c.wantLetters(c.send(bounceOf(c.last("birch"))), "td")
		c.pass(10)
	})
	c.wantAttention("claimed undeliverable")

	c.reply(c.inbox["birch"][0], "games") // so the address works again
	c.unchanged(func() { c.pass(7) })
	c.pass(1)
	c.wantGame(1, 9, alderWon)
	c.wantAttention("")
}

func bounceOf(l *letter) []byte {
	return []byte("From: MAILER-DAEMON@example.org\r\nSubject: Undelivered Mail\r\n\r\n" + l.to + "@example.org: 550 no such user\r\n\r\n" +
		"Message-ID: <" + l.MessageID + ">\r\n")
}

func TestADisputeWaitsForTheDirector(t *testing.T) {
	c := newClaim(t, "clock: {days-per-move: 3}")
	c.wantLetters(c.say("birch", "dispute\nWe never played."), "alder birch td")
	c.wantTold("td", "birch disputes alder's record", "| We never played.", "loatour resolve 1 --accept birch")
	c.unchanged(func() {
		c.wantLetters(c.say("birch", "dispute"), "birch")
		c.wantLetters(c.pass(10), "")
	})
	c.wantAttention("disputed")
	c.say("birch", "dispute: I was abroad")
	c.wantTold("td", "| I was abroad")

	c.must(c.d.Resolve(t.Context(), 1, "birch", "no evidence"))
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("alder", "accepts birch's account. Reason: no evidence", "It is your move", "Deadline: Wed 2026-10-14")
	c.wantAttention("")
	c.play(1, "b1-b3")
}

func TestConflictingRecordsGoToTheDirector(t *testing.T) {
	for accept, outcome := range map[string]string{"alder": alderWon, "birch": "birch won by resignation"} {
		c := newClaim(t, "")
		c.say("birch", otherGame)
		c.wantTold("td", "move 2 (White) is a2-c2 in birch's record, but g4xg1 in alder's record")
		c.unchanged(func() { c.wantLetters(c.say("birch", otherGame), "birch") })
		c.wantGame(1, 0, "unfinished")
		g, err := c.d.Resolve(t.Context(), 1, accept, "")
		if c.ok(err); g.Outcome.Describe(g.Black, g.White) != outcome {
			t.Errorf("accepting %s gave %+v", accept, g.Outcome)
		}
	}
}

func TestARecordMustContinueTheMovesMadeByMail(t *testing.T) {
	c := newGame(t, "")
	c.play(1, "d1-b3 h5-g4 b1-b4 g4xg1")
	c.say("alder", otherGame)
	c.wantGame(1, 4, "unfinished")
	c.wantTold("alder", "move 2 (White) is a2-c2 in alder's record, but g4xg1 in the game on file")
	c.wantAttention("disputed")

	c.say("alder", shortest)
	c.wantAttention("claimed")
	c.say("birch", "confirm")
	c.wantGame(1, 9, alderWon)
}

func TestARecordNeverOverturnsAResult(t *testing.T) {
	c := newGame(t, "")
	c.must(c.d.Rule(t.Context(), 1, tournament.NewOutcome(referee.WhiteWins, referee.ByRuling), tournament.ByDirector, "for cheating"))
	c.sync()
	c.wantTold("alder", "The director has ruled", "for cheating")
	c.say("alder", shortest)
	c.pass(10)
	c.wantGame(1, 0, "birch won by ruling")
	c.wantAttention("disputed")
	if _, err := c.d.Resolve(t.Context(), 1, "alder", ""); err == nil {
		t.Error("a record was accepted under the director's own ruling")
	}
	c.must(c.d.Resolve(t.Context(), 1, "birch", ""))
	c.wantGame(1, 0, "birch won by ruling")
	c.wantAttention("")
}

func TestFindingARecordsGame(t *testing.T) {
	c := newClub(t, "games: 2", "alder", "birch")
	c.pair()
	c.sync()
	c.unchanged(func() { c.write("birch", "our game", shortest) })
	c.wantTold("birch", "fits games 1 and 2")
	c.unchanged(func() { c.reply(c.about("birch", 1), "1. d1-b3 h5-g4 2. b1-b5 1-0") })
	c.wantTold("birch", "line 1 of your record", "illegal")

	attached := "--b\r\n\r\nSee the file.\r\n--b\r\nContent-Type: application/octet-stream\r\nContent-Disposition: attachment; filename=g.pgn\r\n\r\n" +
		"[Black \"alder\"]\r\n[White \"birch\"]\r\n" + shortest + "\r\n--b--"
	c.unchanged(func() { c.send(c.message("birch", "our game", attached, "Content-Type: multipart/mixed; boundary=b")) })
	c.wantTold("birch", "file this record of game 1 ("+alderWon)
	c.say("birch", "confirm")
	c.wantGame(1, 9, alderWon)

	c.reply(c.about("alder", 1), "Black: birch\nWhite: alder\n"+shortest)
	c.wantGame(2, 9, "birch won by connection")
}
