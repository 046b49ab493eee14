package record_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

const shuffle = "b1-b3 a4-c4 b3-b1 c4-a4\n"

func TestLimits(t *testing.T) {
	nested := func(depth int, open, shut string) string {
		return strings.Repeat(open, depth) + strings.Repeat(shut, depth)
	}
	for name, c := range map[string]struct{ text, want string }{
		"longest game":       {strings.Repeat(shuffle, 500), "2000 draw repetition"},
		"too long":           {strings.Repeat(shuffle, 500) + "b1-b3", "too-long line 501 ply 2001"},
		"deepest variation":  {"1. b1-b3 " + nested(100, "(", ")"), "1 unfinished"},
		"too deep":           {"1. b1-b3 " + nested(101, "(", ")"), "too-deep line 1 ply 0"},
		"deepest SGF":        {"(;GM[9];B[b1-b3]" + nested(99, "(;C[]", ")") + ")", "1 unfinished"},
		"too deep SGF":       {"(;GM[9];B[b1-b3]" + nested(100, "(;C[]", ")") + ")", "too-deep line 1 ply 0"},
		"too large":          {strings.Repeat(" ", 16<<20+1), "too-large line 0 ply 0"},
		"empty":              {"", "no-game line 0 ply 0"},
		"binary":             {"PK\x03\x04\x14\x00\x06\x00\x08\xff\xfe\x01\x02\x03\x04\x05\x06\x07", "not-text line 0 ply 0"},
		"rich text":          {`{\rtf1 1. d1-b3}`, "not-text line 0 ply 0"},
		"soft line break":    {"(;PB[al\\\nder];B[b1-b3])", "1 unfinished (alder, )"},
		"quoted by name":     {"Alder> 1. d1-b3 h5-g4\n  Alder> > 2. b1-b4", "3 unfinished"},
		"control characters": {"Black: al\x1b[2Jder\n1. b1-b3", "1 unfinished (al[2Jder, )"},
	} {
		if got, said := outcomes(c.text); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s: got %q, want %q\n%s", name, got, c.want, said)
		}
	}
}

func TestSourceIsTheGamesOwnPart(t *testing.T) {
	parts := []string{"Hello\n[Black \"alder\"]\n1. d1-b3 1-0\n\n", "Black: birch\n1. b1-b3\n", "(;GM[9];B[c1-c3])"}
	var got []string
	for _, r := range record.Read("three", []byte(strings.Join(parts, ""))) {
		got = append(got, string(r.Source))
	}
	if !slices.Equal(got, parts) {
		t.Errorf("got %q, want %q", got, parts)
	}
}

func judgeAll(data []byte) {
	records := record.Read("bench", data)
	for i := range records {
		_, _ = records[i].Judge(referee.DefaultRules()) // only the time matters
	}
}

func BenchmarkTenThousandGames(b *testing.B) {
	for _, format := range []string{"PGN", "SGF"} {
		rng := rand.New(rand.NewPCG(1, 1))
		var file bytes.Buffer
		for range 10_000 {
			game := randomGame(rng, referee.Standard.Start(), referee.DefaultRules(), 60)
			if err := writers[format](&file, record.Sheet{Black: "alder", White: "birch", Moves: game.Moves(), Verdict: game.Verdict()}); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				judgeAll(file.Bytes())
			}
		})
	}
}

// BenchmarkHostile repeats an awkward fragment up to 256 KiB. A reader that is not linear stands out.
func BenchmarkHostile(b *testing.B) {
	for _, fragment := range []string{
		"plain words, and a full stop.\n", shuffle, "(", "{", "[", "(;", "(;B[", "(;C[", "(;GM[9])", "(;GM[9]C[]x!", "1", "1 ", "1.\n", "* ", "a", "a ", "a\n", "a1", "a1 ", "b1-b3 ", "1. b1-b3\n",
		"x b1-b3 ", "1-0 ", "draw. ", "resign, ", `[a "b"]`, `[Black "`, "Black: a\nBlack: b\n", "> ", "\n", "; ", "White\n", "1 ........\n",
		"1. b1-b3 {\n[a \"b\"]\n", "1. b1-b3 a4-c4 " + strings.Repeat(shuffle, 10) + "b1-b4\n", "b1-b3 1-0 b1-b3 b1-b3 1-0 ", "game=x\nMove=[Move:\n",
		"x. 1. b1-b3 a4-c4 b3-b1 ", "Black: a White: b ", "1. b1-b3\nEvent: x\n",
	} {
		data := []byte(strings.Repeat(fragment, 1<<18/len(fragment)))
		b.Run(fragment[:min(len(fragment), 20)], func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				judgeAll(data)
			}
		})
	}
}
