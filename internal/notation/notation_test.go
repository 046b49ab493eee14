package notation

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"I play B1 - B3!":                 "b1-b3",
		"1. j10xj12 a2c4":                 "j10xj12 a2-c4",
		"e8-out, E8-^^ or e8 out.":        "e8-out e8-out e8-out",
		"b1-b3 @ e5 then pass@a1":         "b1-b3@e5 pass@a1",
		"I pass, to get b3 out of there":  "",
		"ab1-b3 b1-b13 m1-m3 b1-b3c a0a1": "",
	} {
		var got []string
		for _, f := range Find(text) {
			got = append(got, f.Move.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, text := range []string{"1. j10xj12 a2c4", "e8 out", "b1-b3\n@e5", "pass@"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, found := range Find(text) {
			for _, spelling := range []string{text[found.Start:found.End], found.Move.String()} {
				if m, ok := Parse(spelling); !ok || m != found.Move {
					t.Errorf("%q was found as %s, but is read as %s", spelling, found.Move, m)
				}
			}
		}
	})
}
