package mail_test

import (
	"html"
	"math/rand/v2"
	"strings"
	"testing"
)

var commandWords = []string{
	"resign", "draw", "confirm", "dispute", "withdraw", "enter", "vacation 3", "help", "games", "show", "standings", "yes",
	"say", "director", "address a@example.org", "subscribe", "unsubscribe", "if h5-g4 then b1-b4", "h7-f7", "a2-c2", "move 1 h7-f7",
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomNote has every command word, among words that try to look like the edges of a quotation.
func randomNote(r *rand.Rand) string {
	var note strings.Builder
	for _, i := range r.Perm(len(commandWords)) {
		for range r.IntN(4) {
			note.WriteString(pick(r, "I", "shall", "never", "Frêne", "думаю", "🙂", "--", ">", "&gt;", "x>", "wrote:", "From:", "Birch",
				"https://example.org/a", "<https://example.org/b>", "-----Original Message-----", "12:00", "\n| ") + " ")
		}
		note.WriteString(commandWords[i] + pick(r, " ", " ", "\n| "))
	}
	return "| " + strings.TrimSuffix(note.String(), "\n| ")
}

// rewrap breaks the lines that are too long, and starts each new one with margin.
func rewrap(s string, width int, margin string) string {
	var b strings.Builder
	for line := range strings.SplitSeq(s, "\n") {
		column := 0
		for i, word := range strings.Split(line, " ") {
			switch {
			case i == 0:
			case column+len(word) > width:
				b.WriteString("\n" + margin)
				column = len(margin)
			default:
				b.WriteString(" ")
			}
			b.WriteString(word)
			column += len(word) + 1
		}
		b.WriteString("\n")
	}
	return strings.TrimSuffix(b.String(), "\n")
}

// requote does to a letter what some mail program might.
func requote(r *rand.Rand, letter string) string {
	margin := pick(r, "> ", "> ", ">", "> > ", "", "", "\t", ": ", "WC> ")
	letter = pick(r, strings.NewReplacer(), strings.NewReplacer("\n| ", " | "), strings.NewReplacer("\n", "\n\n"),
		strings.NewReplacer("ê", "Ãª", "🙂", "??"), strings.NewReplacer("a@example.org", "a@example.org<mailto:a@example.org>"),
	).Replace(letter)
	letter = rewrap(withMargin(margin, letter), 12+r.IntN(70), pick(r, "", "", margin))
	return pick(r, "", "On Thu, Oct 1, 2026 at 12:00 PM <desk@example.org> wrote:\n", "Desk wrote:\n\n",
		"From: desk@example.org\nSent: Thursday\n\n", "-----Original Message-----\n") + letter
}

func TestNoRequotingChangesWhatIsRead(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		letter := gameLetter(t, randomNote(r))
		words := pick(r, "", "Still thinking", pick(r, commandWords...), pick(r, commandWords...), ownWords)
		quotation := requote(r, pick(r, letter.FullText, letter.HTMLText))
		mediaType, body := "text/plain", pick(r, words+"\n\n"+quotation, words+"\n"+quotation, quotation+"\n\n"+words)
		if r.IntN(4) == 0 {
			mediaType, body = "text/html", strings.ReplaceAll(html.EscapeString(body), "\n", "<br>")
		}
		if got := compact(replyOfType(t, mediaType, body).Words(threadOf(letter))); got != words {
			t.Fatalf("seed %d: read %q, want %q, from:\n%s", seed, got, words, body)
		}
	}
}
