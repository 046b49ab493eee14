package pairing

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/tournament"
)

func corpusFiles(tb testing.TB, dir string) []string {
	tb.Helper()
	paths, err := filepath.Glob(corpus.Path(tb, dir, "*.trf"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no TRF files in %s: %v", dir, err)
	}
	return paths
}

func readTRF(tb testing.TB, path string) *trf.File {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	f, err := trf.Read(path, data)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func nextRoundOf(tb testing.TB, path string) *tournament.Section {
	tb.Helper()
	s, err := readTRF(tb, path).Next()
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// recorded returns a round as a section has it.
func recorded(s *tournament.Section, number int) Round {
	round := Round{Number: number}
	for _, g := range s.Games {
		if g.Round == number {
			round.Pairs = append(round.Pairs, Pair{g.Black, g.White})
		}
	}
	for _, b := range s.Byes {
		if b.Round == number && b.Kind == tournament.PairingBye {
			round.Bye = b.Player
		}
	}
	return round
}

// A TRF does not give the order of the boards.
var anyBoardOrder = cmpopts.SortSlices(func(a, b Pair) bool { return a.Black < b.Black })

func TestSwissReproducesTheCorpus(t *testing.T) {
	for _, path := range append(corpusFiles(t, "swiss"), corpus.Path(t, "trf-real", "tornello-2025.trf")) {
		f := readTRF(t, path)
		for r := 1; r <= f.Section.Paired; r++ {
			before := f.Before(r)
			if given := recorded(before, r); len(given.Pairs) > 0 || given.Bye != "" {
				t.Fatalf("%s: round %d is given away", path, r)
			}
			if diff := cmp.Diff(recorded(&f.Section, r), mustPair(t, before), anyBoardOrder); diff != "" {
				t.Errorf("%s: round %d (-want +got):\n%s", path, r, diff)
			}
		}
	}
}

func TestSwissReproducesLargeRoundsInBoardOrder(t *testing.T) {
	for _, path := range corpusFiles(t, "swiss-large") {
		want, err := os.ReadFile(strings.TrimSuffix(path, ".trf") + ".pairs")
		if err != nil {
			t.Fatal(err)
		}
		s := nextRoundOf(t, path)
		start := map[string]int{}
		for _, p := range s.Players {
			start[p.Handle] = p.Start
		}
		round := mustPair(t, s)
		if round.Bye != "" {
			round.Pairs = append(round.Pairs, Pair{Black: round.Bye})
		}
		got := []string{strconv.Itoa(len(round.Pairs))}
		for _, pair := range round.Pairs {
			got = append(got, strconv.Itoa(start[pair.Black]), strconv.Itoa(start[pair.White]))
		}
		if diff := cmp.Diff(strings.Fields(string(want)), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}

func TestRoundRobinReproducesTheCorpus(t *testing.T) {
	for _, path := range corpusFiles(t, "round-robin") {
		s := readTRF(t, path).Section
		s.Format.Games = s.Paired / (len(s.Players) - 1 + len(s.Players)%2)
		rounds := RoundRobin(&s)
		if len(rounds) != s.Paired {
			t.Fatalf("%s: %d rounds, want %d", path, len(rounds), s.Paired)
		}
		for _, round := range rounds {
			if diff := cmp.Diff(recorded(&s, round.Number).Pairs, round.Pairs, anyBoardOrder); diff != "" {
				t.Errorf("%s: round %d (-want +got):\n%s", path, round.Number, diff)
			}
		}
	}
}

func BenchmarkSwissLarge(b *testing.B) {
	for _, path := range corpusFiles(b, "swiss-large") {
		s := nextRoundOf(b, path)
		b.Run(strings.TrimSuffix(filepath.Base(path), ".trf"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustPair(b, s)
			}
		})
	}
}
