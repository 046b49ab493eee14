package standings_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// TestCorpus compares every value and rank with those that TieBreakServer gave.
func TestCorpus(t *testing.T) {
	for dir, order := range map[string][]tournament.Tiebreak{
		"swiss":       {"DE", "BH/C1", "BH", "SB", "WIN"},
		"round-robin": {"DE", "SB", "WIN"},
	} {
		t.Run(dir, func(t *testing.T) {
			records := readTSV(t, corpus.Path(t, dir, "tiebreaks.tsv"))
			var columns []tournament.Tiebreak
			for _, code := range records[0][2 : len(records[0])-1] {
				columns = append(columns, tournament.Tiebreak(code))
			}
			events := map[string][][]string{}
			for _, record := range records[1:] {
				events[record[0]] = append(events[record[0]], record[1:])
			}
			for name, want := range events {
				compareEvent(t, corpus.Path(t, dir, name), columns, order, want)
			}
		})
	}
}

// compareEvent takes records of a start number, a value for each column, and a rank.
func compareEvent(t *testing.T, path string, columns, order []tournament.Tiebreak, want [][]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	f, err := trf.Read(filepath.Base(path), data)
	if err != nil {
		t.Fatal(err)
	}
	values, ranks := rowsByStart(t, f.Section, columns), rowsByStart(t, f.Section, order)
	for _, record := range want {
		start := record[0]
		for i, code := range columns {
			value, err := tournament.ParsePoints(record[1+i])
			if got := values[start].Tiebreaks[i]; err != nil || got != value {
				t.Errorf("%s: player %s has %s %s, want %s", f.Name, start, code, got, record[1+i])
			}
		}
		if got, rank := ranks[start].Rank, record[len(record)-1]; strconv.Itoa(got) != rank {
			t.Errorf("%s: player %s has rank %d, want %s", f.Name, start, got, rank)
		}
	}
}

func rowsByStart(t *testing.T, s tournament.Section, tiebreaks []tournament.Tiebreak) map[string]standings.Row {
	t.Helper()
	s.Format.Tiebreaks = tiebreaks
	rows, err := standings.Rank(&s)
	if err != nil {
		t.Fatal(err)
	}
	byStart := map[string]standings.Row{}
	for _, row := range rows {
		byStart[strconv.Itoa(row.Player.Start)] = row
	}
	return byStart
}

func readTSV(t *testing.T, path string) [][]string {
	t.Helper()
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	r := csv.NewReader(f)
	r.Comma = '\t'
	records, err := r.ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s has no rows: %v", path, err)
	}
	return records
}
