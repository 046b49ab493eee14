package desk_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	clubs "github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/referee"
)

func (c *club) unsent() []post.Letter {
	c.Helper()
	letters, err := c.desk.Unsent(c.Context())
	c.ok(err)
	return letters
}

func (c *club) reopenDesk(dailyLimit int) {
	c.desk = desk.New(c.db, desk.Config{Address: "desk@example.org", Director: "td@example.org", DailyLimit: dailyLimit})
}

func (c *club) wantDeadlineIn(d time.Duration) {
	c.Helper()
	if got := c.game(1).MoveTimer().Deadline(c.now).Sub(c.now); got != d {
		c.Fatalf("the deadline is in %v, want %v", got, d)
	}
}

func TestTheDailyLimitIsSpentOnThoseWhoAreToMove(t *testing.T) {
	c := newClub(t, "clock: {bank-days: 9}\nsystem: swiss\nrounds: 1", "alder", "birch", "cedar", "elm", "fir", "oak")
	c.reopenDesk(2)
	c.pair()
	told := c.sync()
	for _, l := range told {
		if !l.says("It is your move") {
			t.Errorf("%s was written to before those who are to move", l.to)
		}
	}
	backlog, err := c.desk.Backlog(t.Context())
	if c.ok(err); len(told) != 2 || backlog.Count != 4 || backlog.Fault {
		t.Fatalf("%d letters went, and the backlog is %+v", len(told), backlog)
	}
	c.wantAttention("outbox")
	c.wait(day - time.Second)
	c.wantLetters(c.sync(), "")
	if used := c.game(3).TimeUsed(referee.Black, c.now); used != 0 {
		t.Errorf("a clock ran for %v on a letter that waits", used)
	}
	c.wait(time.Second)
	c.sync()
	c.wantTold(c.game(3).Black, "It is your move")
}

func TestALetterThatOurProviderBouncesGoesAgain(t *testing.T) {
	c := newGame(t, threeDays)
	l := c.last("alder")
	c.wantLetters(c.send([]byte("From: mailer-daemon@example.org\nIn-Reply-To: <"+l.MessageID+">\n\n"+
		"You have reached a limit for sending mail. Your message was not sent.\n")), "")
	c.wantAttention("outbox")
	c.wait(time.Hour)
	c.wantLetters(c.sync(), "alder td")
	c.wantTold("td", "limit for sending mail")
	c.wantAttention("")
	c.wantDeadlineIn(3 * day)
}

func TestResendAndDrop(t *testing.T) {
	c := newClub(t, threeDays, "alder", "birch")
	c.pair()
	c.ok(c.desk.Advance(t.Context(), c.now))
	c.ok(c.desk.MarkFailed(t.Context(), 1, "550 no such user", true))
	c.ok(c.desk.Drop(t.Context(), 2))
	c.wantLetters(c.pass(2), "td")
	if count, err := c.desk.ResendAll(t.Context()); count != 1 || err != nil {
		t.Fatalf("resent %d, %v", count, err)
	}
	c.wantLetters(c.sync(), "alder")
	c.wantDeadlineIn(3 * day)
	c.wantAttention("")
	c.ok(c.desk.Resend(t.Context(), 2))
	c.wantLetters(c.sync(), "birch")
	if err := c.desk.Resend(t.Context(), 2); err == nil || len(c.unsent()) > 0 {
		t.Errorf("a letter that has gone can go again: %v, %+v", err, c.unsent())
	}
}

func TestARestoredBackupReplaysTheMailAndHoldsTheClocks(t *testing.T) {
	c := newClub(t, threeDays+"\ngames: 2", "alder", "birch")
	c.pair()
	c.sync()
	backup := filepath.Join(t.TempDir(), "backup.db")
	c.ok(c.db.Backup(t.Context(), backup))
	type arrival struct {
		at  time.Time
		raw []byte
	}
	var mailbox []arrival
	for move := range strings.FieldsSeq(shortest) {
		c.wait(time.Hour)
		player := c.game(1).ToMove()
		mailbox = append(mailbox, arrival{c.now, c.replyFrom(player, c.about(player, 1), move)})
		c.send(mailbox[len(mailbox)-1].raw)
	}

	restored, err := clubs.Open(t.Context(), backup, c.time)
	c.ok(err)
	c.ok(c.db.Close())
	c.db, c.d = restored, director.New(restored)
	c.reopenDesk(0)
	for _, m := range mailbox {
		c.receiveAt(m.at, m.raw)
	}
	if letters := c.sync(); len(letters) > 5 {
		t.Errorf("%d letters went, most of them about positions long past", len(letters))
	}
	c.wantGame(1, 9, alderWon)
	c.wantTold("td", "still in the mailbox", "loatour resume")
	c.pass(10)
	c.wantGame(2, 0, "unfinished")
	c.must(c.d.Resume(t.Context(), "", ""))
	c.pass(1)
	c.wantAttention("")
}

func TestAPassWithTheWrongTimeIsPutRight(t *testing.T) {
	const year = 365 * day
	wrongPass := func(c *club, by time.Duration) {
		c.wait(by)
		c.sync()
		c.wait(time.Minute - by)
		c.sync()
		c.wantTold("td", "clock said")
	}
	for _, by := range []time.Duration{year, -year} {
		c := newClub(t, threeDays, "alder", "birch")
		c.pair()
		wrongPass(c, by)
		c.wantDeadlineIn(3 * day)
	}

	c := newGame(t, threeDays)
	c.pass(2) // the reminder has gone
	wrongPass(c, year)
	c.wantGame(1, 0, "unfinished")
	c.wantTold("td", "(undone)")
}

func TestPrunedMailIsForgottenButNotRepeated(t *testing.T) {
	c := newGame(t, "")
	first := c.last("alder")
	raw := c.replyFrom("alder", first, "resign")
	c.send(raw)
	c.wait(31 * day)
	if count, err := c.desk.Prune(t.Context(), 30*day); count != 5 || err != nil {
		t.Fatalf("pruned %d, %v; want the message and four letters", count, err)
	}
	if r := c.receiveAt(c.now, raw); r.Status != desk.Duplicate {
		t.Errorf("got %v", r)
	}
	c.unchanged(func() { c.reply(first, "dispute 1") })
}
