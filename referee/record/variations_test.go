package record_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func TestEveryVariationSurvivesBothFormats(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 1))
	for _, rules := range referee.DefaultRules().Variations() {
		for range 8 {
			game := playAtRandom(t, rng, rules.NewGame(), 60)
			sheet := record.Sheet{Rules: rules, Start: game.PositionAt(0), Moves: game.Moves(), Verdict: game.Verdict()}
			checkReadsBack(t, sheet)
			checkNamesItself(t, sheet)

			from := 1 + rng.IntN(len(sheet.Moves)-1)
			sheet.Start, sheet.Moves, sheet.Verdict.Plies = game.PositionAt(from), sheet.Moves[from:], len(sheet.Moves)-from
			checkReadsBack(t, sheet)
		}
	}
}

func playAtRandom(t *testing.T, rng *rand.Rand, game *referee.Game, plies int) *referee.Game {
	t.Helper()
	for game.Verdict().Plies < plies && game.Verdict().Result == referee.Unfinished {
		if err := game.Play(pick(rng, game.Position().LegalMoves()...)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

// checkNamesItself reads a game without being told its variation.
func checkNamesItself(t *testing.T, s record.Sheet) {
	t.Helper()
	for format, write := range writers {
		var b bytes.Buffer
		if err := write(&b, s); err != nil {
			t.Fatal(err)
		}
		j, err := record.Read(format, b.Bytes())[0].Judge(referee.DefaultRules())
		if err != nil || j.Variant != s.Rules.Variant || j.Start != s.Start {
			t.Fatalf("read as %s (%v) from:\n%s", j.Variant, err, &b)
		}
	}
}

func TestPicturesOfEveryVariationAreChecked(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 2))
	for _, rules := range referee.DefaultRules().Variations() {
		game := playAtRandom(t, rng, rules.NewGame(), 5)
		var moves strings.Builder
		for _, m := range game.Moves() {
			moves.WriteString(m.String() + " ")
		}
		judge := func(ply int) (record.Judgement, error) {
			return record.Read("", []byte(moves.String()+"\n\n"+game.PositionAt(ply).Picture("alder", "birch")))[0].Judge(rules)
		}
		if j, err := judge(5); err != nil || len(j.Notes) > 0 {
			t.Errorf("%s: the true picture gives %q, %v", rules.Title(), j.Notes, err)
		}
		if _, err := judge(4); err == nil || !strings.Contains(err.Error(), "picture differs") {
			t.Errorf("%s: an old picture gives %v", rules.Title(), err)
		}
	}
}

func TestAnUnnamedVariationIsAHint(t *testing.T) {
	naming := regexp.MustCompile(`\[(Variant|Size) .*`)
	for file, want := range map[string]string{
		"quick-0": "quick", "gemma-0": "gemma", "parachute-0": "parachute", "black-hole-0": "black-hole",
		"size-6-0": "size 6", "size-12-0": "size 12",
	} {
		data, err := os.ReadFile(corpus.Path(t, "variations", file+".pgn"))
		if err != nil {
			t.Fatal(err)
		}
		_, err = record.Read(file, naming.ReplaceAll(data, nil))[0].Judge(referee.DefaultRules())
		if e, ok := errors.AsType[*record.Error](err); !ok || !regexp.MustCompile("legal in the variant .*"+want).MatchString(e.Message) {
			t.Errorf("%s: got %v, want a hint of %s", file, err, want)
		}
	}
}
