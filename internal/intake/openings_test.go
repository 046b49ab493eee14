package intake_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/referee"
)

func TestOpeningsAsPeopleSaveThem(t *testing.T) {
	for _, list := range []string{
		"b1b3 h4f2\nc1c3",
		"\ufeff# two openings\r\n1. b1-b3 h4-f2\r\n\r\n1.C1-C3  # quiet\r\n",
		"b1-b3, h4-f2\rc1-c3\r",
		"number\tmoves\tfen\n1\tb1b3 h4f2\t8/8 w\n2\tc1c3\t8/8 b\n",
		"name,Moves\n\"First, sharp\",\"b1b3 h4f2\"\n,\nSecond,c1c3\n",
	} {
		got, err := intake.Openings("list", []byte(list), referee.DefaultRules())
		if err != nil || fmt.Sprint(got) != "[[b1-b3 h4-f2] [c1-c3]]" {
			t.Errorf("%q: got %v, %v", list, got, err)
		}
	}
}

func TestOpeningsThatAreRefused(t *testing.T) {
	for list, want := range map[string]string{
		"":                    "list: the list has no openings",
		"b1b3\nb1b4":          "list:2: move 1 (Black, b1-b4) is illegal",
		"b1b3 x":              `list:1: "x" is not a move`,
		"name\tmoves\nonly\n": "list:2: the line has no moves",
		"d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5": "list:1: the opening leaves no game to play",
		strings.Repeat("b1b3\n", 10_001):                        "limit of 10,000",
	} {
		if _, err := intake.Openings("list", []byte(list), referee.DefaultRules()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", list, err, want)
		}
	}
}

func FuzzOpenings(f *testing.F) {
	f.Add([]byte("n,moves\n1,\"1. b1-b3 h4f2\" # x\n"))
	f.Fuzz(func(t *testing.T, list []byte) {
		rules := referee.DefaultRules()
		openings, _ := intake.Openings("list", list, rules)
		for _, moves := range openings {
			if g, err := rules.Replay(moves); err != nil || len(moves) == 0 || g.Verdict().Result != referee.Unfinished {
				t.Errorf("%v was accepted", moves)
			}
		}
	})
}
