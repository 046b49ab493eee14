package referee_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/referee"
)

const scrambledFEN = "1lLlLlL1/L6l/l6L/L6l/l6L/L6l/l6L/1LlLlLl1 w - - 0 1"

func position(tb testing.TB, fen string) referee.Position {
	tb.Helper()
	p, err := referee.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestPerft(t *testing.T) {
	for fen, counts := range map[string][]uint64{
		referee.Standard.Start().FEN(): {1, 36, 1244, 44952, 1563208, 55963132},
		scrambledFEN:                   {1, 32, 992, 32000, 1002260},
		"8/8/8/4L3/8/8/LL4LL/lL4Ll b":  {1, 1}, // a forced pass
		"8/8/8/3LL3/8/8/8/l6l b":       {1, 0}, // already won
	} {
		for depth, want := range counts {
			if got := position(t, fen).Perft(depth); got != want {
				t.Errorf("%s: Perft(%d) = %d, want %d", fen, depth, got, want)
			}
		}
	}
}

func TestPerftOfCorpus(t *testing.T) {
	table, err := os.ReadFile(corpus.Path(t, "perft.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		depth, _ := strconv.Atoi(cells[1])
		if got := position(t, cells[0]).Perft(depth); strconv.FormatUint(got, 10) != cells[2] {
			t.Errorf("%s: got %d", row, got)
		}
	}
}

func TestStartingPositions(t *testing.T) {
	for variant, want := range map[referee.Variant]string{
		referee.Standard:      standardFEN,
		referee.ScrambledEggs: scrambledFEN,
	} {
		if got := variant.Start().FEN(); got != want {
			t.Errorf("%s starts at %s, want %s", variant, got, want)
		}
	}
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	start, buf := referee.Standard.Start(), make([]referee.Move, 0, 96)
	if n := testing.AllocsPerRun(10, func() { start.AppendMoves(buf); start.Perft(3) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkPerft5(b *testing.B) {
	for b.Loop() {
		referee.Standard.Start().Perft(5)
	}
}
