package desk

import (
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/mail"
)

var someTournaments = []string{"open", "spring-cup", "Spring Cup"}

// commandLines maps what players write to the command meant, or to nothing.
var commandLines = map[string]string{
	"HELP": "help", " games. ": "games", `"confirm"`: "confirm", "Confirm!": "confirm", "*resign*": "resign",
	"show 17": "show 17", "show game #17": "show 17", "loa show 17": "show 17", "draw 17": "draw 17",
	"standings": "standings", "standings of open": "standings in open", "withdraw Spring-Cup": "withdraw in Spring-Cup",
	"enter Zoë O'Alder Jr.": "enter Zoë O'Alder Jr.", "enter Alder in open": "enter Alder in open",
	"enter open Alder": "enter Alder in open", "enter Open Alder": "enter Open Alder", "enter: Alder": "enter Alder",
	"vacation 7": "vacation 7", "vacation 2 weeks in open": "vacation 14 in open", "vacation 1.5": "vacation",
	"b1-b3": "move b1-b3", "B1 – B3!": "move b1-b3", "12... g4xg1": "move g4xg1", "b1-b9": "move b1-b9", "b1-b99": "move",
	"move 17 b1b3": "move 17 b1-b3", "move b1-b3": "move b1-b3", "move 17: b1 - b3": "move 17 b1-b3", "move 17 b1": "move 17",
	"loa move 17 alder secret b1-b3": "move 17 b1-b3", "LOA MOVE 17 alder s3!cr#t B1-B3#5": "move 17 b1-b3",
	"loa move 17 b1 - b3": "move 17 b1-b3", "loa move 17 alder secret resign": "resign 17", "loa resign 17 alder secret": "resign 17",
	"enter Alder open": "enter Alder in open", "enter Alder Open": "enter Alder Open", "enter Spring Cup": "enter in Spring Cup",
	"enter Alder for the spring cup": "enter Alder in spring cup", "withdraw from the Spring Cup": "withdraw in Spring Cup",
	"Confirmed, thanks!": "confirm", "Yes, I confirm.": "confirm", "I cannot confirm": "", "please confirm": "", "confirmed?": "",
	"dispute": "dispute", "dispute 17: we never played": "dispute 17",

	"Draw? No thanks": "", "draw?": "", "resign?": "", "drawn": "", "help me": "", "resign 0": "", "move 0 b1-b3": "",
	"b1-b3 or c1-c3": "", "move 3 should be b1-b3": "", "withdraw that remark": "", "vacation time": "", "record": "",
	"Dispute? Never": "", "entering now": "", "> confirm": "", "| resign": "", "resign 99999999999999999999": "", "": "",
}

func TestParseCommand(t *testing.T) {
	for line, want := range commandLines {
		got := ""
		if c, ok := parseCommand(line, someTournaments); ok {
			got = c.String()
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", line, got, want)
		}
	}
}

// FuzzRead checks that a request, which is stored as its command's text, is confirmed as what was
// asked; that words which are passed on can hold no command; and that no token is among them.
func FuzzRead(f *testing.F) {
	for line := range commandLines {
		f.Add(line, "Hello\n"+line+"\nloa"+strings.Repeat("a", tokenLength))
	}
	f.Add("", "[Black \"alder\"]\n1. d1-b3 h5-g4\nresign")
	f.Add("vacation 10 October to 17 Oct 2027", "d1-b3\nif h5-g4 then b1-b4 if a2-c2 then c1-c3\nsay hello")
	f.Fuzz(func(t *testing.T, subject, body string) {
		m := &mail.Message{Subject: subject, FullText: body}
		for _, c := range read(m, body, someTournaments).commands {
			if c.verb == verbEnter && c.tournament == "" || c.garbled || c.record != nil {
				continue // these are never stored as text
			}
			again, ok := parseRequest(c.String(), someTournaments)
			if !ok || again.verb != c.verb || again.game != c.game || again.move != c.move || again.days != c.days ||
				again.tournament != c.tournament || again.name != c.name || again.details != c.details || !slices.Equal(again.line, c.line) {
				t.Errorf("%+v is written %q, and read back as %+v", c, c, again)
			}
			passed := letter.Letter{letter.Note{From: "alder", Words: fitToPassOn(c.words, secrets(m, "alder"))}}.Text()
			if tokenPattern().MatchString(passed) {
				t.Errorf("a token is passed on in %q", passed)
			}
			for line := range strings.Lines(passed) {
				if _, ok := parseCommand(line, someTournaments); ok {
					t.Errorf("the line %q is passed on as a command", line)
				}
			}
		}
	})
}
