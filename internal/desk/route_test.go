package desk_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/referee"
)

func TestOpponentsWordsDoNothingHoweverTheyAreRewrapped(t *testing.T) {
	c := newGame(t, "")
	c.say("alder", "d1-b3\nI never like to say resign or draw or confirm or dispute or withdraw, so answer h5-g4 please.")
	l := c.last("birch")
	for _, margin := range []string{"> ", ""} {
		oneWordALine := strings.ReplaceAll(margin+strings.ReplaceAll(l.FullText, "\n", "\n"+margin), " or ", "\nor\n")
		for _, gap := range []string{"say ", "answer ", "loa", " please"} {
			body := "Still thinking\n\n" + strings.ReplaceAll(oneWordALine, gap, gap+"\n")
			c.receiveAt(c.now, c.message("birch", "Re: "+l.Subject, body))
			c.wantGame(1, 1, "unfinished")
			if g := c.game(1); len(g.Claims) > 0 {
				t.Fatalf("%+v came of:\n%s", g.Claims, body)
			}
		}
	}
	c.send(c.message("birch", "Re: x", "resign\n\n"+strings.Replace(l.FullText, l.token()[:9], l.token()[:9]+"\n", 1)))
	c.wantGame(1, 1, "alder won by resignation")
}

func TestAPersonIsNotTakenForAnAutoReply(t *testing.T) {
	c := newGame(t, "")
	c.send(c.replyFrom("alder", c.last("alder"), "d1-b3", "X-Auto-Response-Suppress: All"))
	c.wantGame(1, 1, "unfinished")

	c.addTournament("Out of Office Open", "", "cedar", "elm")
	c.must(c.d.Pair(t.Context(), director.PairRequest{Tournament: "out-of-office-open"}))
	c.sync()
	l := c.last("cedar")
	c.wantLetters(c.send(c.message("cedar", "Out of Office: "+l.Subject, "resign", "In-Reply-To: <"+l.MessageID+">")), "")
	c.play(2, "d1-b3")
}

func TestAMoveThatIsMarkedAsListMailReachesTheDirector(t *testing.T) {
	c := newGame(t, "")
	c.wantLetters(c.send(c.replyFrom("alder", c.last("alder"), "d1-b3", "Precedence: bulk")), "td")
	c.wantTold("td", "d1-b3")
	c.wantGame(1, 0, "unfinished")
}

func TestTheTrueCauseOfAnUnreadableReplyIsGiven(t *testing.T) {
	c := newGame(t, "")
	for header, cause := range map[string]string{
		"Content-Type: multipart/encrypted; boundary=b": "it is encrypted", "Content-Type: multipart/mixed; boundary=b": "is damaged",
	} {
		c.wantLetters(c.send(c.replyFrom("alder", c.last("alder"), "d1-b3", header)), "alder")
		c.wantTold("alder", cause)
	}
}

func TestAHugeAttachmentIsNotSearchedForRecords(t *testing.T) {
	c := newGame(t, "")
	c.send(c.replyFrom("alder", c.last("alder"), strings.Repeat("(;GM[9];B[d1-b3])\n", 70_000), "Content-Disposition: attachment"))
	c.wantTold("alder", "1 MiB")
	c.wantGame(1, 0, "unfinished")
}

func TestOneProofLinksAnAlias(t *testing.T) {
	c := newGame(t, "")
	c.wantLetters(c.send(c.replyFrom("alnus", c.last("alder"), "d1-b3")), "alder")
	c.wantTold("alder", "came from alnus@example.org")
	request := c.last("alder")
	c.unchanged(func() { c.send(c.replyFrom("stranger", request, "confirm")) })
	c.send(c.replyFrom("alnus", request, "confirm"))
	c.play(1, "h5-g4")
	c.wantLetters(c.send(c.replyFrom("alnus", c.last("alder"), "b1-b4")), "alder birch")
	c.wantGame(1, 3, "unfinished")

	address := "new@example.org"
	c.must(c.d.EditEntrant(t.Context(), "", "alder", director.Edit{Email: &address}))
	c.sync()
	c.unchanged(func() { c.send(c.replyFrom("alnus", c.last("new"), "resign")) })
}

func TestEitherSpellingOfADomainIsTheSameAddress(t *testing.T) {
	c := newClub(t, "", "alder", "birch")
	address := "alder@bücher.example"
	c.must(c.d.EditEntrant(t.Context(), "", "alder", director.Edit{Email: &address}))
	c.pair()
	c.sync()
	c.send([]byte("From: alder@xn--bcher-kva.example\nIn-Reply-To: <" + c.last(address).MessageID + ">\n\nd1-b3"))
	c.wantGame(1, 1, "unfinished")
}

// throughProvider answers a letter whose Message-ID was replaced, and quotes nothing.
func (c *club) throughProvider(l *letter, words string, copiesReferences bool) {
	c.Helper()
	id := fmt.Sprintf("<%d@provider.example.org>", c.sent)
	headers := []string{"In-Reply-To: " + id}
	if copiesReferences {
		headers = append(headers, "References: <"+strings.Join(l.References, "> <")+"> "+id)
	}
	c.send(c.message(l.to, "Re: "+l.Subject, words, headers...))
}

func TestTheReferenceSurvivesAReplacedMessageID(t *testing.T) {
	c := newGame(t, "")
	c.throughProvider(c.last("alder"), "d1-b3", true)
	c.wantGame(1, 1, "unfinished")

	c.throughProvider(c.last("birch"), "h5-g4", false)
	c.throughProvider(c.last("birch"), "confirm", false)
	c.throughProvider(c.last("alder"), "b1-b4", true)
	c.throughProvider(c.last("birch"), "g4xg1", false) // needs no second confirmation
	c.wantGame(1, 4, "unfinished")
}

func TestABounceUnderAReplacedMessageIDMarksItsOwnLetter(t *testing.T) {
	c := newGame(t, "")
	c.play(1, "d1-b3")
	l := c.last("birch")
	c.send([]byte("From: MAILER-DAEMON@example.org\n\n550 no such user\n\nMessage-ID: <1@provider.example.org>\n" +
		"References: <" + strings.Join(l.References, "> <") + ">\n"))
	if unsent := c.unsent(); len(unsent) != 1 || unsent[0].Token != l.token() {
		t.Errorf("the failed letters are %+v", unsent)
	}
}

func TestStrangersGetFewAnswersAndJunkNone(t *testing.T) {
	c := newClub(t, "")
	spam := func(i int, junk bool) {
		c.must(c.desk.Receive(t.Context(), mail.Delivery{Raw: c.message(fmt.Sprint("forged", i), "Cheap timber", "Buy now"), Junk: junk}))
	}
	for i := range 40 {
		spam(i, true)
	}
	c.wantLetters(c.sync(), "")
	for i := range 40 {
		spam(i, false)
	}
	if letters := c.sync(); len(toPlayers(letters)) != 30 || len(c.inbox["td"]) != 9 {
		t.Errorf("%d letters went, want 30 answers, and to the director 8 of the messages and a warning", len(letters))
	}
	c.wantLetters(c.write("alder", "enter Alder", ""), "alder")
}

func TestRepeatedDisputesAreCapped(t *testing.T) {
	c := newGame(t, "")
	for i := range 12 {
		c.say("alder", fmt.Sprint("dispute\nAgain, number ", i))
	}
	if td, birch := len(c.inbox["td"]), len(c.inbox["birch"]); td != 3 || birch != 4 {
		t.Errorf("the director has %d letters and birch %d, want 3 and 4", td, birch)
	}
}

func TestABounceWinsNoTimeBack(t *testing.T) {
	const bank = "clock: {bank-days: 10}"
	used := func(c *club, want time.Duration) {
		t.Helper()
		if got := c.game(1).TimeUsed(referee.Black, c.now); got != want {
			t.Errorf("alder has used %v, want %v", got, want)
		}
	}
	c := newGame(t, bank)
	l := c.last("alder")
	c.pass(2)
	if r := c.receiveAt(c.now, c.replyFrom("alder", l, "", "X-Failed-Recipients: alder@example.org")); r.Status != desk.Ignored {
		t.Errorf("a bounce from the player was %v", r)
	}
	c.send(bounceOf(l))
	c.pass(1)
	used(c, 2*day)
	c.reply(l, "games") // so it did arrive
	used(c, 3*day)
	c.send(append(bounceOf(l), "again"...))
	c.pass(1)
	used(c, 4*day)

	c = newGame(t, bank)
	c.pass(2)
	c.send(bounceOf(c.last("alder")))
	address := "alnus@example.org"
	c.must(c.d.EditEntrant(t.Context(), "", "alder", director.Edit{Email: &address}))
	c.sync()
	used(c, 0) // the bounce was true
}
