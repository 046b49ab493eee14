package referee_test

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/referee"
)

func anyMove(tb testing.TB, name string) referee.Move {
	tb.Helper()
	m, err := referee.ParseAnyMove(name)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func positionOf(tb testing.TB, variant referee.Variant, fen string) referee.Position {
	tb.Helper()
	p, err := referee.Rules{Variant: variant}.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// playVariant plays from a FEN, or else from the variant's start.
func playVariant(tb testing.TB, variant referee.Variant, fen, list string) (*referee.Game, error) {
	tb.Helper()
	var moves []referee.Move
	for name := range strings.FieldsSeq(list) {
		moves = append(moves, anyMove(tb, name))
	}
	rules := referee.Rules{Variant: variant}
	if fen == "" {
		return rules.Replay(moves)
	}
	return referee.Replay(positionOf(tb, variant, fen), moves, rules)
}

func corpusRows(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	table, err := os.ReadFile(corpus.Path(t, "variations", name))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		rows = append(rows, strings.Split(row, "\t"))
	}
	return rows
}

func TestPerftOfVariations(t *testing.T) {
	for _, row := range corpusRows(t, "perft.tsv") {
		size, _ := strconv.Atoi(row[1])
		depth, _ := strconv.Atoi(row[2])
		if got := (referee.Rules{Variant: referee.Variant(row[0]), Size: size}).Start().Perft(depth); strconv.FormatUint(got, 10) != row[3] {
			t.Errorf("%v: got %d", row, got)
		}
	}
}

func TestBlackHoleAgreesWithAbstractPlay(t *testing.T) {
	for _, row := range corpusRows(t, "black-hole-abstract-play.tsv") {
		game, err := playVariant(t, referee.BlackHole, "", row[1])
		if err != nil || string(game.Verdict().Result) != row[0] {
			t.Fatalf("got %v (%v), want %s", game.Verdict(), err, row[0])
		}
		for ply, want := range strings.Fields(row[2]) {
			if got := len(game.PositionAt(ply).LegalMoves()); strconv.Itoa(got) != want {
				t.Fatalf("%s has %d moves, want %s", game.PositionAt(ply).FEN(), got, want)
			}
		}
	}
}

func TestIllegalMovesAreExplainedInTheVariationsTerms(t *testing.T) {
	const blockedWithDrops = "8/8/8/8/3L4/8/LL4LL/lL4Ll b 2"
	for _, c := range []struct {
		variant    referee.Variant
		fen, moves string
		fault      referee.Fault
		says       string
	}{
		{referee.Standard, "", "h1-j1", referee.OffBoard, "j1 is off the 8×8 board, which ends at h8"},
		{referee.Standard, "", "b1-out", referee.UnforcedExit, "only in the variant gemma"},
		{referee.Standard, "", "b1-b3@e5", referee.UnexpectedDrop, "write the move alone: b1-b3"},
		{referee.BlackHole, "", "e1-e3 a2-c2 e3-e5 c2-e2 e5-e6", referee.EmptySquare, "e5 is the black hole"},
		{referee.BlackHole, "", "b9-h3", referee.WrongDistance, "the diagonal from b9 to i2 holds 2 pieces"},
		{referee.Gemma, "", "c1-c3 a2-c4 e1-c1", referee.OntoHole, "c1 is a hole"},
		{referee.Gemma, "", "c1-out", referee.UnforcedExit, "has a move, and may exit only with none\nfrom c1 Black can play"},
		{referee.Parachute, "", "h6-f6", referee.MissingDrop, "Black must also drop one of White's pieces\nadd any empty square for the drop, as in h6-f6@a1"},
		{referee.Parachute, "", "h6-f6@a2", referee.DropOnPiece, "there is a piece on a2"},
		{referee.Parachute, "", "h6-f6@a9", referee.OffBoard, "a9 is off the 8×8 board"},
		{referee.Parachute, blockedWithDrops, "d4-d5@e5", referee.EnemyPiece, "White has no move, and so passes and drops, as in pass@c1"},
		{referee.Ambidextrous, "", "b1-b3 a2-c2 d1-d3", referee.WrongArmy, "it is the turn of the army from rank 8\nthe army from rank 8 can move from b8"},
	} {
		_, err := playVariant(t, c.variant, c.fen, c.moves)
		if e, ok := errors.AsType[*referee.IllegalMoveError](err); !ok || e.Fault != c.fault || !strings.Contains(e.Error()+"\n"+e.Hint(), c.says) {
			t.Errorf("%s %s: got %v, want %s, %q", c.variant, c.moves, err, c.fault, c.says)
		}
	}
}

func TestSeveralArmiesCanPassInARow(t *testing.T) {
	game, err := playVariant(t, referee.Ambidextrous, "8/8/8/8/3L4/8/LL4LL/lL4Lm w 1", "d4-d5 d5-d6")
	if want := strings.Fields("d4-d5 pass pass pass d5-d6"); err != nil || !slices.Equal(names(game.Moves()), want) {
		t.Errorf("got %v (%v), want %v", game.Moves(), err, want)
	}
}

func TestTheFirstMoveChoosesTheLayoutOfScrambledEggs(t *testing.T) {
	rules := referee.Rules{Variant: referee.ScrambledEggs}
	for first, mirrored := range map[string]bool{"b1-b3": false, "c1-c3": true, "c1-c4": false} {
		game, _ := playVariant(t, referee.ScrambledEggs, "", first)
		if start := game.PositionAt(0); !rules.IsStart(start) || (start != rules.Start()) != mirrored {
			t.Errorf("%s starts from %s", first, start.FEN())
		}
	}
	if _, err := playVariant(t, referee.ScrambledEggs, scrambledFEN, "c1-c3"); err == nil {
		t.Error("a stated start was mirrored")
	}
}

func TestTheStandardReadersKeepTo8x8(t *testing.T) {
	for _, name := range []string{"b9-b7", "i2-g2", "e8-out", "b1-b3@e5"} {
		if _, err := referee.ParseMove(name); err == nil {
			t.Errorf("ParseMove reads %s", name)
		}
	}
	if _, err := referee.ParseFEN(referee.BlackHole.Start().FEN()); err == nil {
		t.Error("ParseFEN reads 9×9")
	}
}

func TestBadFENsOfVariations(t *testing.T) {
	for _, c := range []struct {
		variant   referee.Variant
		fen, want string
	}{
		{referee.BlackHole, "L7l/9/9/9/4L4/9/9/9/l8 w", "no piece can stand on e5"},
		{referee.Ambidextrous, "L6l/8/8/8/8/8/8/m6M w", "third field must be 1"},
		{referee.Parachute, "L6l/8/8/8/8/8/8/l6L w 13", "from 0 to 12"},
		{referee.Hamilton, "LLLLLLLL/LLLLLLLL/8/L7/8/8/8/l6l w", "limited to 16 pieces"},
		{referee.Quick, "L6l/8/8/8/8/8/8/m6M w 1", "only the variants ambidextrous and four-handed"},
		{referee.Gemma, "L7l/9/9/9/9/9/9/9/l8 w", "has 8 ranks"},
	} {
		if _, err := (referee.Rules{Variant: c.variant}).ParseFEN(c.fen); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: got %v, want %q", c.variant, c.fen, err, c.want)
		}
	}
}

func FuzzVariation(f *testing.F) {
	all := referee.DefaultRules().Variations()
	for i, rules := range all {
		f.Add(uint8(i), rules.Start().FEN(), rules.Start().LegalMoves()[0].String())
	}
	f.Fuzz(func(t *testing.T, i uint8, fen, name string) {
		rules := all[int(i)%len(all)]
		p, err := rules.ParseFEN(fen)
		if err != nil {
			return
		}
		if again, err := rules.ParseFEN(p.FEN()); err != nil || again != p {
			t.Errorf("%q does not survive being written as %q", fen, p.FEN())
		}
		m, err := referee.ParseAnyMove(name)
		if err != nil {
			return
		}
		if m.String() != name {
			t.Errorf("%q was read as %s", name, m)
		}
		if e, ok := errors.AsType[*referee.IllegalMoveError](referee.NewGame(p, rules).Play(m)); ok {
			_ = e.Hint()
		}
	})
}

// BenchmarkPerftOfVariations reports how many sequences each variation counts in a second.
func BenchmarkPerftOfVariations(b *testing.B) {
	for _, rules := range referee.DefaultRules().Variations() {
		depth := 4
		if rules.Variant == referee.Parachute {
			depth = 2 // a turn has a thousand choices
		}
		b.Run(rules.Title(), func(b *testing.B) {
			var sequences uint64
			for b.Loop() {
				sequences += rules.Start().Perft(depth)
			}
			b.ReportMetric(float64(sequences)/b.Elapsed().Seconds()/1e6, "Mseq/s")
		})
	}
}
