package engine_test

import (
	"encoding/csv"
	"os"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

func newEngine() *engine.Engine { return engine.New(engine.Options{MemoryMiB: 4}) }

func gameAt(tb testing.TB, fen string, rules referee.Rules) *referee.Game {
	tb.Helper()
	p, err := referee.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	return referee.NewGame(p, rules)
}

func search(tb testing.TB, e *engine.Engine, g *referee.Game, l engine.Limits) engine.Result {
	tb.Helper()
	found, err := e.Search(tb.Context(), g, l)
	if err != nil {
		tb.Fatal(err)
	}
	return found
}

// corpusRows reads a table of the outside data, by its headings.
func corpusRows(tb testing.TB, name string) (rows []map[string]string) {
	tb.Helper()
	file, err := os.Open(corpus.Path(tb, "engine", name))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	table, err := reader.ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	for _, cells := range table[1:] {
		row := make(map[string]string)
		for i, heading := range table[0] {
			row[heading] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}
