package solver

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/referee"
)

func corpusRows(tb testing.TB, name string) [][]string {
	tb.Helper()
	data, err := os.ReadFile(corpus.Path(tb, "engine", name))
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\n"), "\t"))
	}
	return rows[1:]
}

func gameAt(tb testing.TB, fen string, rules referee.Rules, played ...string) *referee.Game {
	tb.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	g := referee.NewGame(p, rules)
	for _, word := range played {
		if m, _ := referee.ParseMove(word); g.Play(m) != nil {
			tb.Fatalf("%s is illegal", word)
		}
	}
	return g
}

// movesThat returns the moves whose positions meet a test, sorted, and spelled as the corpus does.
func movesThat(p referee.Position, test func(referee.Position) bool) []string {
	var moves []string
	for _, m := range p.LegalMoves() {
		if next, _ := p.After(m); test(next) {
			moves = append(moves, m.From().String()+m.To().String())
		}
	}
	return slices.Sorted(slices.Values(moves))
}

func sortedFields(s string) []string { return slices.Sorted(strings.FieldsSeq(s)) }

func TestPositionsWithKnownWins(t *testing.T) {
	for _, row := range corpusRows(t, "solver.tsv") {
		g, s := gameAt(t, row[0], referee.DefaultRules()), New(referee.DefaultRules(), 0)
		solution := s.Solve(t.Context(), g, Limits{Nodes: 50_000_000, Proof: true})
		checkSolution(t, g, solution)
		if solution.Result != referee.Result(row[1]) {
			t.Errorf("%s: got %s, want %s", row[0], solution.Result, row[1])
		}
		plies, err := strconv.Atoi(row[2])
		if err != nil {
			continue // a deep one, whose shortest win is not known
		}
		if len(solution.Line) != plies || !solution.Shortest {
			t.Errorf("%s: got %+v, want the shortest win of %d plies", row[0], solution, plies)
		}
		side := g.Position().Turn()
		got := movesThat(g.Position(), func(p referee.Position) bool { return s.WinsWithin(t.Context(), p, side, plies-1) })
		if !slices.Equal(got, sortedFields(row[3])) {
			t.Errorf("%s: won by %v, want %s", row[0], got, row[3])
		}
	}
}

func TestPublishedProblems(t *testing.T) {
	for _, row := range corpusRows(t, "problems.tsv") {
		name, answer, want := row[0], row[5], sortedFields(row[6])
		g, s := gameAt(t, row[1], referee.DefaultRules()), New(referee.DefaultRules(), 0)
		p, side := g.Position(), g.Position().Turn()
		solution := s.Solve(t.Context(), g, Limits{Nodes: 1_000_000, Proof: true})
		checkSolution(t, g, solution)
		wins := func(side referee.Side, plies int) func(referee.Position) bool {
			return func(p referee.Position) bool { return s.WinsWithin(t.Context(), p, side, plies) }
		}
		lasts := func(plies int) func(referee.Position) bool {
			return func(p referee.Position) bool { return !wins(side.Opponent(), plies)(p) }
		}
		var got []string
		var plies int
		scan := func(format string) bool { _, err := fmt.Sscanf(answer, format, &plies); return err == nil }
		result := solution.Result
		switch {
		case scan("wins on ply %d"):
			result, got = referee.WinFor(side), movesThat(p, wins(side, plies-1))
		case scan("loses on ply %d"):
			result, got = referee.WinFor(side.Opponent()), movesThat(p, lasts(plies-2))
		case scan("undecided within %d"):
			got, plies = movesThat(p, lasts(plies-1)), len(solution.Line)
		default:
			result = referee.Draw
		}
		if solution.Result != result || len(solution.Line) != plies || !slices.Equal(got, want) {
			t.Errorf("%s: got %+v by %v, want %s by %v", name, solution, got, answer, want)
		}
	}
}

// BenchmarkDeepPositions solves each deep position of the corpus from an empty table, as the
// command does.
func BenchmarkDeepPositions(b *testing.B) {
	rows := slices.DeleteFunc(corpusRows(b, "solver.tsv"), func(row []string) bool { return row[2] != "" })
	var nodes int64
	for b.Loop() {
		nodes = 0
		for _, row := range rows {
			g := gameAt(b, row[0], referee.DefaultRules())
			nodes += New(g.Rules(), 0).Solve(b.Context(), g, Limits{}).Nodes
		}
	}
	b.ReportMetric(float64(nodes), "nodes")
}
