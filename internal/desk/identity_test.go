package desk_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/mail"
)

func TestOnlyAPlayersOwnTokenFromTheirOwnAddressChangesAnything(t *testing.T) {
	c := newGame(t, "")
	alders, birchs := c.last("alder"), c.last("birch")
	forged := &letter{Message: &mail.Message{MessageID: "loa" + strings.Repeat("a", 26) + "@example.org"}, to: "alder"}
	for _, words := range []string{"move 1 d1-b3", "resign 1", "draw 1", "withdraw", "confirm"} {
		c.unchanged(func() {
			c.wait(day)
			c.wantLetters(c.send(c.replyFrom("stranger", alders, words)), "alder")
			c.wantLetters(c.send(c.replyFrom("birch", alders, words)), "birch")
			c.wantLetters(c.send(c.replyFrom("alder", birchs, words)), "alder")
			c.wantLetters(c.send(c.replyFrom("alder", forged, words)), "alder")
			c.wantLetters(c.write("stranger", words, ""), "stranger")
		})
	}
}

func TestATokenDiesWithItsAddress(t *testing.T) {
	c := newGame(t, "")
	old, address := c.last("alder"), "alnus@example.org"
	c.must(c.d.EditEntrant(t.Context(), "", "alder", director.Edit{Email: &address}))
	c.wantLetters(c.sync(), "alnus")
	c.wantTold("alnus", "It is your move")
	c.unchanged(func() {
		c.wantLetters(c.reply(old, "d1-b3"), "alnus")
		c.send(c.replyFrom("alnus", old, "d1-b3"))
	})
	c.say("alnus", "confirm")
	c.wantGame(1, 1, "unfinished")
}

func TestConfirmConfirmsItsOwnRequestOnce(t *testing.T) {
	c := newGame(t, "clock: {vacation-days: 10}")
	notice := c.last("alder")
	c.write("alder", "resign 1", "")
	c.wantTold("alder", "asks to resign game 1", `Reply "confirm"`)
	resignation := c.last("alder")
	c.write("alder", "move 1 d1-b3", "Have fun")
	move := c.last("alder")
	c.write("alder", "move 1 b1-b3", "")
	otherMove := c.last("alder")
	c.write("alder", "vacation 2", "")
	vacation := c.last("alder")

	c.unchanged(func() {
		c.reply(notice, "confirm")
		c.write("alder", "confirm", "")
		c.send(c.replyFrom("birch", resignation, "confirm"))
		c.send(c.message("alder", "Re: x", "confirm", "In-Reply-To: <own@example.org>", "References: <"+resignation.MessageID+"> <own@example.org>"))
	})
	c.reply(move, "Confirm.")
	c.wantGame(1, 1, "unfinished")
	c.wantTold("birch", "alder played d1-b3", "| Have fun")
	c.play(1, "h5-g4")
	c.unchanged(func() { c.reply(otherMove, "confirm") })
	c.wantTold("alder", "older position")

	c.reply(vacation, "confirm")
	c.wantTold("alder", "8 days of vacation left")
	c.unchanged(func() { c.reply(vacation, "confirm") })
	c.wantTold("alder", "confirmed that request before")

	c.wait(31 * day)
	c.unchanged(func() { c.reply(resignation, "confirm") })
}

func TestNoSecretIsPassedOn(t *testing.T) {
	c := newGame(t, "")
	token := c.last("alder").token()
	c.say("alder", fmt.Sprintf("loa move 1 alder hunter2 d1-b3\nI used hunter2 and %s, or <%s@example.org>, %s\nBye", token, strings.ToUpper(token), token[3:]))
	c.wantTold("birch", "| I used", "| Bye")
	c.write("birch", "loa move 1 birch sesame h5-g4", "is sesame right?")
	c.say("birch", "confirm")
	c.say("alder", "dispute\nI sent loa move 1 alder hunter2 b1-b4 with "+token)
	c.wantTold("td", "| I sent")
	c.wantGame(1, 2, "unfinished")

	events, err := c.db.Log(t.Context(), journal.Filter{})
	c.ok(err)
	seen := fmt.Sprint(events)
	for _, l := range append(c.inbox["birch"], c.inbox["td"]...) {
		seen += fmt.Sprintf("%+v", *l.Message)
	}
	for _, l := range c.inbox["alder"] {
		if strings.Contains(strings.ToLower(seen), l.token()[3:]) {
			t.Errorf("alder's token %s got out", l.token())
		}
		seen += strings.ReplaceAll(l.FullText, l.token(), "")
	}
	if strings.Contains(seen, "hunter2") || strings.Contains(seen, "sesame") {
		t.Error("a password got out")
	}
}

func TestMailFromProgramsGetsNoAnswerAndConfirmsNothing(t *testing.T) {
	c := newGame(t, "")
	c.write("alder", "resign 1", "")
	request := c.last("alder")
	for _, header := range []string{"Auto-Submitted: auto-replied", "Precedence: bulk", "List-Id: <loa.example.org>", "Return-Path: <>"} {
		c.unchanged(func() { c.wantLetters(c.send(c.replyFrom("alder", request, "confirm", header)), "") })
	}
	c.wantLetters(c.write("desk", "help", ""), "")
	if request.Kind == mail.Personal {
		t.Error("our own letters are not marked as automatic")
	}
}

func TestALoopWithARobotEnds(t *testing.T) {
	c := newGame(t, "")
	c.wantLetters(c.say("alder", "I am away."), "alder td")
	c.wantLetters(c.say("alder", "I am away."), "")
}

func TestAnswersWithoutATokenAreLimitedAndNoticesAreNot(t *testing.T) {
	c := newGame(t, "")
	answers := 0
	for range 15 {
		answers += len(c.write("birch", "games", ""))
	}
	if answers != 10 {
		t.Errorf("got %d answers, want 10", answers)
	}
	c.wantLetters(c.write("stranger", "help", ""), "stranger")
	c.wantLetters(c.say("alder", "d1-b3"), "alder birch")
	c.wantLetters(c.say("birch", "games"), "birch")
	c.wait(day)
	c.wantLetters(c.write("birch", "games", ""), "birch")
}

func TestARedeliveredMessageHasNoSecondEffect(t *testing.T) {
	c := newGame(t, "clock: {vacation-days: 10}")
	raw := c.replyFrom("alder", c.last("alder"), "vacation 2")
	c.send(raw)
	c.unchanged(func() {
		if r := c.receiveAt(c.now, append([]byte("Received: by another route\r\n"), raw...)); r.Status != desk.Duplicate {
			t.Errorf("got %v", r)
		}
		c.wantLetters(c.sync(), "")
	})
}

func TestTheCursorMovesPastUnreadableAndOversizeMail(t *testing.T) {
	c := newGame(t, "")
	for i, d := range []mail.Delivery{
		{Raw: []byte("\x00\xff")}, {}, {Raw: []byte("\x00\xff")},
		{Raw: mail.HeaderOf(c.message("alder", "resign 1", "", "In-Reply-To: <"+c.last("alder").MessageID+">")), Oversize: true},
	} {
		d.Folder, d.Cursor = "INBOX", mail.Cursor{UIDValidity: 7, LastUID: uint32(i + 1), Since: c.now, Ties: 2}
		c.unchanged(func() { c.must(c.desk.Receive(t.Context(), d)) })
		if cursors, err := c.desk.Cursors(t.Context()); err != nil || cursors["INBOX"] != d.Cursor {
			t.Fatalf("after message %d the cursors are %v, %v", i, cursors, err)
		}
	}
	c.wantLetters(c.sync(), "alder")
	c.wantTold("alder", "larger than the limit")
}
