package mail_test

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/mail"
)

const (
	token    = "loaz57z3lxgkyuxvxk2k7df7ulheh"
	subject  = "Game 1: alder - birch (Winter Cup)"
	ownWords = "h7-f7\nYour turn, my friend."

	trickyNote = "| A quiet move. If it turns out badly, I suppose I will have to resign\n" +
		"| I have been wondering all this week whether you'll now answer a2-c2"
	afterNote = `

It is your move. You are White (x).
Reply with your move alone on a line, written like a1-a3.

Deadline: Sun 2026-10-04 12:00 UTC

      A B C D E F G H

   1  . . o . o o o .  1
   2  x . . . . . . x  2
   3  x o . . . . . x  3   Ohs alder  12
   4  x o . . . . x x  4
   5  x . . . . . . .  5   Eks birch  12
   6  x . . . . . . x  6
   7  x . . . . . . x  7
   8  . o o o o o o .  8

      A B C D E F G H

Moves so far:
 1. d1-b3 h5-g4 2. b1-b4

Your private reference: ` + token
)

// gameLetter is a letter as the desk writes them, with the opponent's note in both of its forms.
func gameLetter(tb testing.TB, note string) *mail.Message {
	tb.Helper()
	return parse(tb, compose(tb, mail.Outgoing{
		From: mail.Address{Name: "Winter Cup desk", Address: desk}, To: mail.Address{Address: "birch@example.org"},
		Subject: subject, MessageID: token + "@example.org",
		Body: "alder played b1-b4.\n\nalder writes:\n" + note + afterNote, HTML: letterPage(note),
	}))
}

func letterPage(note string) string {
	words := html.EscapeString(strings.ReplaceAll(note, "| ", ""))
	return `<h1>Your move in game 1</h1><p>alder played <b>b1-b4</b> and writes:</p><div>` + strings.ReplaceAll(words, "\n", "<br>") + `</div>` +
		`<table><tr><td>8<td>●<td>○<tr><td>7<td><td>○<tr><td><td>a<td>b</table>` +
		`<p><a href="https://example.org/games/1.html">See the game</a></p><p>Your private reference: ` + token + `</p>`
}

var startsWithMove = regexp.MustCompile(`^\s*(\d+\. )?[a-h]\d[-x][a-h]\d`)

func threadOf(letter *mail.Message) mail.Thread {
	return mail.Thread{Letters: []*mail.Message{letter}, Direct: true, IsVital: startsWithMove.MatchString}
}

// textOf returns what the sender wrote, as far as the message alone shows.
func textOf(m *mail.Message) string { return m.Words(mail.Thread{}) }

func replyOfType(t *testing.T, mediaType, body string) *mail.Message {
	t.Helper()
	return parse(t, "From: Birch Grove <birch@example.org>\nSubject: Re: "+subject+"\nContent-Type: "+mediaType+"\n\n"+body)
}

func withMargin(margin, s string) string { return margin + strings.ReplaceAll(s, "\n", "\n"+margin) }

// compact leaves out the blank lines and indentation, which mean nothing.
func compact(s string) string {
	return strings.TrimSpace(regexp.MustCompile(`\s*\n\s*`).ReplaceAllString(s, "\n"))
}

// The shapes are made up, after what mail programs and gateways are reported to write.
func TestOnlyTheSendersWordsAreReadFromEveryShape(t *testing.T) {
	letter := gameLetter(t, trickyNote)
	asHTML := func(s string) string { return strings.ReplaceAll(html.EscapeString(s), "\n", "<br>") }
	for name, shape := range shapes(t) {
		for _, words := range []string{ownWords, "resign", "confirm", "a2-c2"} {
			if strings.HasSuffix(name, "(a move)") && words != ownWords {
				continue
			}
			mediaType, fill := "text/plain", strings.NewReplacer(
				"{words}", words, "{letter}", letter.FullText, "{> letter}", withMargin("> ", letter.FullText),
				"{glued letter}", strings.ReplaceAll(letter.FullText, "\n", ""), "{page as text}", letter.HTMLText,
				"{subject}", subject, "{move}", "h7-f7", "{note}", "Your turn, my friend.")
			if strings.HasPrefix(name, "html ") {
				mediaType, fill = "text/html", strings.NewReplacer(
					"{words}", asHTML(words), "{letter}", asHTML(letter.FullText), "{page}", letterPage(trickyNote))
			}
			got := replyOfType(t, mediaType, fill.Replace(shape)).Words(threadOf(letter))
			if got = compact(got); got != words && (got != "h7-f7" || !strings.Contains(name, "misplaced")) {
				t.Errorf("%s: read %q, want %q", name, got, words)
			}
		}
	}
}

func shapes(t *testing.T) map[string]string {
	t.Helper()
	all, err := os.ReadFile("testdata/shapes.txt")
	must(t, err)
	found := map[string]string{}
	for _, entry := range strings.Split(string(all), "\n@@ ")[1:] {
		name, shape, _ := strings.Cut(entry, "\n")
		found[name] = shape
	}
	return found
}

func TestSharedShapes(t *testing.T) {
	names, _ := filepath.Glob("../../../shared/corpus/replies/*.eml")
	if len(names) == 0 {
		t.Skip("the outside test data is not in ../shared/corpus")
	}
	unusual := map[string]string{
		"jis-no-charset.eml": "h7-f7\nよろしくお願いします。", "signature-advert.eml": "h7-f7", "spill-resign-chat.eml": "Still thinking",
	}
	for _, name := range names {
		raw, err := os.ReadFile(name)
		must(t, err)
		m, want := parse(t, string(raw)), ownWords
		if words, ok := unusual[filepath.Base(name)]; ok {
			want = words
		}
		equal(t, name, compact(m.Words(threadOf(gameLetter(t, trickyNote)))), want)
		equal(t, name, m.Kind, mail.Personal)
	}
}

func TestWordsThatOurLetterAlsoHasAreStillTheSenders(t *testing.T) {
	const (
		suggested = "address birch.of.the.grove@example.org"
		greeting  = "draw\nThanks for the game, it was a real pleasure"
		record    = "1. d1-b3 h5-g4 2. b1-b4\nh7-f7 3. g1-g3"
	)
	letter := gameLetter(t, withMargin("| ", "resign\nconfirm\nh7-f7\n"+suggested+"\n"+greeting))
	quoted := withMargin("> ", letter.FullText)
	for _, words := range []string{"resign", "confirm", "h7-f7", "yes", suggested, record, greeting, "alder played brilliantly"} {
		for _, body := range []string{
			words + "\n" + quoted, quoted + "\n" + words, words + "\n\n" + letter.FullText, letter.FullText + "\n" + words,
			strings.Replace(quoted, "> Deadline", words+"\n> Deadline", 1),
			"> It is your move.\n" + words + "\n> Your private reference: " + token,
			words,
		} {
			want := words
			if words == greeting && strings.Count(body, "pleasure") == 1 {
				want = "" // with no quotation beside it, it cannot be told from one
			}
			equal(t, body, compact(replyOfType(t, "text/plain", body).Words(threadOf(letter))), want)
		}
	}
}

func TestChatIsNotTakenForASignatureOrANotice(t *testing.T) {
	letter := gameLetter(t, trickyNote)
	for _, words := range []string{
		"Hi Alder,\nThanks\nh7-f7", "Birch Grove", "Winter Cup", "h7-f7\nKind regards", "vacation 2026-10-10 to 2026-10-20",
		"h7-f7\nI was outside all day, so I missed your message.", "h7-f7\nI had a virus. Sorry for the late email!",
		"h7-f7\nWarning: my next message will hurt", "h7-f7\nMy iPhone died, sorry.", "h7-f7\nBack at 12:30 on Monday",
		"My new address is\nbirch@example.net", "h7-f7\nHave a look:\nhttps://example.org/games/2.html", "h7-f7\nBirch trees are lovely now",
		"Alder\nagainst\nBirch\n1. d1-b3 h5-g4", "director please let desk@example.org through", "h7-f7\nСпасибо за игру",
		"That message was sent in error, I never resigned", "h7-f7\n\nCall me on 020 7946 0000", "h7-f7\n\nVacation 10.10.26-20.10.26",
		"Site: https://example.org/7\nResult: 1-0\n\n1. d1-b3 h5-g4", "h7-f7\n\nDraw\nVacation 3", "h7-f7\n\nGood Luck!\nHave Fun!",
		"Thanks for the message and the link! Great email.\n\nh7-f7",
	} {
		for _, introduction := range []string{"", "On Thu, Oct 1, 2026 at 12:00 PM <desk@example.org> wrote:\n", "Desk wrote:\n"} {
			body := words + "\n" + introduction + withMargin("> ", letter.FullText)
			equal(t, body, compact(replyOfType(t, "text/plain", body).Words(threadOf(letter))), compact(words))
		}
	}
	signed := replyOfType(t, "text/plain", "h7-f7\n\nBirch\n\nPS I am away on Monday")
	equal(t, "postscript", signed.Words(threadOf(letter)), "h7-f7\nPS I am away on Monday")
}

func TestOwnEarlierReplyIsNotReadAgain(t *testing.T) {
	letter := gameLetter(t, trickyNote)
	thread := threadOf(letter)
	thread.Direct = false
	for _, body := range []string{
		"Oops\n\nFrom: Birch\nSent: Monday\nTo: desk@example.org\n\nresign\n\nFrom: desk@example.org\nSent: Sunday\n\n" + letter.FullText + "\n\nh7-f7",
		"Oops\n\n> h7-f7\n>\n" + withMargin("> > ", letter.FullText),
	} {
		equal(t, body, replyOfType(t, "text/plain", body).Words(thread), "Oops")
	}
}

func TestWordOfOursBetweenRewrittenLinks(t *testing.T) {
	letter := gameLetter(t, "| https://example.org/a resign https://example.org/b")
	guarded := "https://guard.example.net/v3/__aHR0cHM6Ly9leGFtcGxlLm9yZw__;!!Xk3Zq9Lm0PaaaaaaaaaaaaaaaaaaQ$"
	for _, margin := range []string{"> ", ""} {
		quoted := strings.Replace(withMargin(margin, letter.FullText), "https://example.org/a resign https://example.org/b",
			guarded+"\nresign\n"+margin+guarded, 1)
		equal(t, quoted, replyOfType(t, "text/plain", "Still thinking\n\n"+quoted).Words(threadOf(letter)), "Still thinking")
	}
}

func TestEventNamedLikeAnAutoReply(t *testing.T) {
	const ours = "Game 1: alder - birch (Out of Office Open)"
	for subject, want := range map[string]mail.Kind{
		"Re: " + ours:                       mail.Personal,
		"Out of Office Open":                mail.Personal,
		"Out of Office: " + ours:            mail.AutoReply,
		"Re: " + ours + " (out of office)":  mail.AutoReply,
		"Re: " + ours + "\nX-Autoreply: on": mail.AutoReply,
	} {
		equal(t, subject, parse(t, fromAlder+"Subject: "+subject+"\n\n").KindApartFrom(ours, "Out of Office Open"), want)
	}
}
