package letter_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/mail/reply"
	"github.com/loatour/loatour/referee"
)

// everyBlock has the same words wherever a user's can stand.
func everyBlock(words string) letter.Letter {
	return letter.Letter{
		letter.Paragraph(words), letter.Heading(words), letter.Headline(words),
		letter.Facts{{Label: "Deadline", Value: words}, {Value: words}},
		letter.List{Title: words, Items: []string{words, words}},
		letter.Commands{words, words},
		letter.Note{From: words, Words: words},
		letter.Games{Title: words, Rows: []letter.Game{{Number: 1, Black: words, White: words, State: words}}},
		letter.Table{Table: table.Table{Title: words, Columns: []table.Column{{Header: "Name"}}, Rows: [][]string{{words}}, Notes: []string{words}}},
		letter.Moves{Title: words, Start: referee.DefaultRules().Start(), Moves: played(referee.DefaultRules(), 11).Moves()},
		letter.Footer{words, words},
	}
}

// shown returns the text of a letter's HTML.
func shown(t *testing.T, l letter.Letter) string {
	t.Helper()
	s, err := reply.FromHTML(l.HTML())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBothFormsHaveTheSameWordsInTheSameOrder(t *testing.T) {
	l := append(everyBlock(strings.Repeat("Zoë took 2 pieces. ", 3)), letter.Manual("# Guide\n\n- `help` sends it.\n- So does `?`.\n\nThat is all."))
	plain, html := strings.Join(text.Words(l.Text()), " "), strings.Join(text.Words(shown(t, l)), " ")
	if plain != html {
		t.Errorf("the text has\n%s\nand the HTML\n%s", plain, html)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const words = `"><img src=x>&amp;`
	l := append(everyBlock(words), letter.Link{Words: words, URL: "https://example.org/" + words},
		letter.Board{Game: referee.DefaultRules().NewGame(), Black: words, White: words},
		letter.Link{Words: "Run", URL: "javascript:alert(1)"})
	if page := l.HTML(); strings.Contains(page, "<img") || strings.Contains(page, "javascript") {
		t.Errorf("it became markup:\n%s", page)
	}
	if got, want := strings.Count(shown(t, l), words), strings.Count(l.Text(), words)-1; got != want { // the URL is not shown
		t.Errorf("the HTML shows it %d times, want %d", got, want)
	}
}

func TestEmptyBlocksAreLeftOut(t *testing.T) {
	one := letter.Letter{letter.Paragraph("Hello.")}
	padded := append(letter.Letter{
		letter.Paragraph(""), letter.Heading(""), letter.Headline(""), letter.Facts{}, letter.List{Title: "None:"}, letter.Commands{},
		letter.Note{From: "alder"}, letter.Link{Words: "Nowhere"}, letter.Games{Title: "None:"}, letter.Footer{},
	}, one...)
	if padded.Text() != one.Text() || padded.HTML() != one.HTML() {
		t.Errorf("got\n%s\n%s", padded.Text(), padded.HTML())
	}
}

func TestEveryLineOfANoteHasItsMargin(t *testing.T) {
	l := letter.Letter{letter.Note{From: "birch", Words: strings.Repeat("I may have to ", 9) + "\n\n  resign\nb1-b3"}}
	for _, form := range []string{l.Text(), shown(t, l)} {
		for _, line := range strings.Split(strings.TrimSpace(form), "\n")[1:] {
			if !strings.HasPrefix(line, "|") {
				t.Errorf("%q has none", line)
			}
		}
	}
}

func TestTextIsWrappedBetweenWords(t *testing.T) {
	long := strings.Repeat("word ", 15) + "end"
	got := letter.Letter{letter.Paragraph(long + "\n " + long), letter.List{Items: []string{long}}}.Text()
	line := strings.TrimSpace(strings.Repeat("word ", 14))
	if want := line + "\nword end\n " + long + "\n\n- " + line + "\n  word end\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func standings(players int) letter.Table {
	t := table.Table{Columns: []table.Column{
		{Header: "Rank", Right: true}, {Header: "Name", Wrap: true}, {Header: "Handle", Optional: true}, {Header: "Points", Right: true},
		{Header: "BH", Right: true}, {Header: "SB", Right: true}, {Header: "W-D-L", Right: true, Optional: true},
	}}
	for i := range players {
		t.Add(fmt.Sprint(i+1), fmt.Sprint("Example Player ", i), fmt.Sprint("example-", i), "10.5", "100.5", "70.25", "10-1-2")
	}
	return letter.Table{Table: t}
}

func TestHTMLIsNeverLongEnoughToBeClipped(t *testing.T) {
	longest := letter.Moves{Start: referee.DefaultRules().Start(), Moves: make([]referee.Move, referee.MaxPlies)}
	for name, block := range map[string]letter.Block{"300 players": standings(300), "the longest game": longest} {
		if (letter.Letter{block}).HTML() == "" {
			t.Errorf("a letter with %s has no HTML", name)
		}
	}
	if n := len(letter.Letter{standings(1000)}.HTML()); n > 0 {
		t.Errorf("a letter has %d bytes of HTML", n)
	}
}

func TestANarrowTableLosesOnlyOptionalColumns(t *testing.T) {
	header, _, _ := strings.Cut(shown(t, letter.Letter{standings(3)}), "\n")
	if want := "Rank Name Points BH SB"; header != want {
		t.Errorf("got %q, want %q", header, want)
	}
}
