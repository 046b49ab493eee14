package record_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// TestHabitsCombine dresses random games in random combinations of people's habits.
func TestHabitsCombine(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 2000 {
		game := randomGame(rng, referee.Standard.Start(), referee.DefaultRules(), 4+rng.IntN(60))
		ending, want := randomEnding(rng, game)
		typed := surround(rng, layOut(rng, spell(rng, game.Moves()), ending))
		records := record.Read("typed", save(t, rng, typed))
		j, err := records[0].Judge(referee.DefaultRules())
		if len(records) != 1 || err != nil || j.Verdict != want || !slices.Equal(j.Moves, game.Moves()) {
			t.Fatalf("%d games, %v (%v), want %v, from:\n%s", len(records), j.Verdict, err, want, typed)
		}
	}
}

func randomEnding(rng *rand.Rand, game *referee.Game) (string, referee.Verdict) {
	v := game.Verdict()
	if v.Result != referee.Unfinished {
		return pick(rng, "", map[referee.Result]string{referee.BlackWins: "1-0", referee.WhiteWins: "0-1"}[v.Result]), v
	}
	loser := game.Position().Turn()
	ending := pick(rng, "*", "resign", "Resigns.", "Black resigns", "White resigns.", "1-0", "0-1", "draw", "1/2-1/2", "½-½")
	switch ending {
	case "*":
		return ending, v
	case "draw", "1/2-1/2", "½-½":
		if v.Result, v.Reason = referee.Draw, referee.ByAgreement; game.CanClaimRepetition() {
			v.Reason = referee.ByRepetition
		}
		return ending, v
	case "Black resigns", "0-1":
		loser = referee.Black
	case "White resigns.", "1-0":
		loser = referee.White
	}
	v.Result, v.Reason = referee.WinFor(loser.Opponent()), referee.ByResignation
	return ending, v
}

func spell(rng *rand.Rand, moves []referee.Move) []string {
	marks := pick(rng, [2]string{"-", "x"}, [2]string{"", ""}, [2]string{" - ", " x "}, [2]string{"–", "×"}, [2]string{"-", ":"}, [2]string{"-", "-"})
	speller := strings.NewReplacer("-", marks[0], "x", marks[1])
	shout, annotate, comment := rng.IntN(4) == 0, rng.IntN(4) == 0, rng.IntN(4) == 0
	var words []string
	for _, m := range moves {
		word := speller.Replace(m.String())
		if shout {
			word = strings.ToUpper(word)
		}
		if annotate {
			word += pick(rng, "", "!", "?!", "+", "++", "#")
		}
		if comment {
			word += pick(rng, "", "", "", " {better was c1-c3, or resign}", " (5. g8-g6 h2-f2)", " [a draw?]")
		}
		words = append(words, word)
	}
	return words
}

func layOut(rng *rand.Rand, words []string, ending string) string {
	// Black's move and White's, given the pair's number, the ply's number and the move.
	layout := pick(rng,
		[2]string{"%[1]d. %[3]s", " %[3]s\n"}, [2]string{"%[1]d) %[3]s", "\t%[3]s\n\n"}, [2]string{"%[1]d.%[3]s", " %[3]s "},
		[2]string{"%3[1]d   %-12[3]s", " %[3]s\n"}, [2]string{"%[1]d. %[3]s\n", "%[1]d... %[3]s\n"},
		[2]string{"%[2]d. %[3]s\n", "%[2]d. %[3]s\n"}, [2]string{"%[2]d %[3]s  ", "%[2]d %[3]s\n"},
		[2]string{"%[3]s, ", "%[3]s, "}, [2]string{"%[3]s ", "%[3]s "}, [2]string{"%[3]s\n", "%[3]s\n"}, [2]string{"%[3]s\n\n", "%[3]s\n\n"},
		[2]string{"%[3]s ", "%[3]s\n\n"},
	)
	var b strings.Builder
	for i, word := range words {
		fmt.Fprintf(&b, layout[i%2], i/2+1, i+1, word)
	}
	list := strings.TrimRight(b.String(), ", \n") + pick(rng, " ", "\n", "\n\n") + ending
	if rng.IntN(3) > 0 {
		return list
	}
	b.Reset()
	width, column := 20+rng.IntN(60), 0
	for word := range strings.FieldsSeq(list) {
		if column += len(word) + 1; column > width {
			b.WriteString("\n")
			column = len(word)
		}
		b.WriteString(word + " ")
	}
	return b.String()
}

func surround(rng *rand.Rand, list string) string {
	typed := pick(rng, "", "Hello,\n\nhere is our game from round 2, finished on 3.11.2026.\n\n", "Hi Zoë\n") +
		pick(rng, "", "Annual Email Tournament 2026 - round 3\n======\n\n", "Round 1\n") +
		pick(rng, "", "[Event \"Café Cup\"]\n[Black \"alder\"]\n[White \"birch\"]\n", "BLACK: alder\nwhite: birch\nDate: 14/10/2026\n\n") +
		list + pick(rng, "", "\n", "\n\nThanks!\n-- \nAlder, tel. 555-0100\n", "\nBest wishes\nAlder\n\nSent from my phone")
	if rng.IntN(4) == 0 {
		typed = "> " + strings.ReplaceAll(typed, "\n", "\n> ")
	}
	return typed
}

func save(t *testing.T, rng *rand.Rand, typed string) []byte {
	t.Helper()
	typed = strings.NewReplacer("\n", pick(rng, "\n", "\r\n", "\r"), " ", pick(rng, " ", " ", "\u00a0")).Replace(typed)
	chosen := pick[encoding.Encoding](rng, unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1252)
	data, err := chosen.NewEncoder().Bytes([]byte(typed))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestParseMove(t *testing.T) {
	for typed, want := range map[string]string{
		"b1-b3": "b1-b3", " B1B3 ": "b1-b3", "b1 - b3": "b1-b3", "b1–b3!?": "b1-b3", "b1\u00a0b3.": "b1-b3", "c1-c3#5": "c1-c3",
		"b1xb3": "b1xb3", "b1:b3+": "b1xb3", "b1×b3#": "b1xb3", "Pass": "pass",
		"": "", "b1": "", "b1-b9": "", "bl-b3": "", "b1-b3 h5-g4": "", "b1-b33": "", "Lb3": "", "password": "",
	} {
		m, err := record.ParseMove(typed)
		if (err == nil) != (want != "") || err == nil && m.String() != want {
			t.Errorf("%q: got %s (%v), want %q", typed, m, err, want)
		}
	}
}
