package record_test

import (
	"cmp"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func TestCorpus(t *testing.T) {
	for _, folder := range []string{"games", "referee", "typed", "variations"} {
		dir := corpus.Path(t, folder)
		for _, want := range readTable(t, filepath.Join(dir, "expected.tsv")) {
			t.Run(want["file"]+want["game"], func(t *testing.T) { checkCorpusGame(t, dir, want) })
		}
	}
}

func checkCorpusGame(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, want["file"]))
	if err != nil {
		t.Fatal(err)
	}
	records := record.Read(want["file"], data)
	n, _ := strconv.Atoi(cmp.Or(want["game"], "1"))
	if len(records) < n || want["game"] == "" && len(records) > 1 {
		t.Fatalf("found %d games", len(records))
	}
	j, err := records[n-1].Judge(rulesFrom(want["flags"]))
	got := []string{"true", strconv.Itoa(j.Verdict.Plies), string(j.Verdict.Result), string(j.Verdict.Reason)}
	if refused, ok := errors.AsType[*record.Error](err); ok {
		got = []string{"false", strconv.Itoa(refused.Ply), "", ""}
	}
	if _, stated := want["reason"]; !stated {
		got[3] = ""
	}
	if got[0] != want["legal"] || got[1] != cmp.Or(want["ply"], got[1]) || got[2] != want["result"] || got[3] != want["reason"] {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func rulesFrom(flags string) referee.Rules {
	rules := referee.DefaultRules()
	switch flag, value, _ := strings.Cut(flags, " "); flag {
	case "--variant":
		rules.Variant = referee.Variant(value)
	case "--simultaneous":
		rules.Simultaneous = referee.Simultaneous(value)
	case "--blocked":
		rules.Blocked = referee.Blocked(value)
	case "--repetition":
		rules.Repetition, _ = strconv.Atoi(value)
	}
	return rules
}

func readTable(t *testing.T, path string) []map[string]string {
	t.Helper()
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	reader := csv.NewReader(f)
	reader.Comma = '\t'
	lines, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range line {
			row[lines[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}
