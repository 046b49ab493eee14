package slip_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/shorthand"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/tournament"
)

// round has two tables of two games each.
func round() []slip.Table {
	s := shorthand.Section(tournament.Swiss, "mnop", "", "m?n n?m o?p p?o")
	s.Format.Games = 2
	return slip.Tables(shorthand.Tournament(s).Sections, 1)
}

func brief(reports []slip.Report) string {
	var results []string
	for _, r := range reports {
		results = append(results, fmt.Sprint(r.Game.ID, " ", r.Outcome.Describe(r.Game.Black, r.Game.White)))
	}
	return strings.Join(results, ", ")
}

func read(source string) ([]slip.Report, error) {
	f, err := slip.Read("r.txt", []byte(source))
	if err != nil {
		return nil, err
	}
	return f.Reports(round(), func(slip.Report) error { return nil })
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	for _, source := range []string{
		"1 1-0 0-1\n2 ½-½ 1-0",
		"1 m M\n2 draw p\n",
		"\ufeffTable,Result 1,Result 2\r\n1,1-0,0-1\r\n2,\"0,5-0,5\",\"=\"\"1-0\"\"\"\r\n,,\r\n",
		"sep=;\n1;black;white\n2;1/2-1/2;1:0;;",
		"Round 1\n\nTable 1: 1 - 0, 0 – 1 # close\n2. 0.5-0.5\t1-0",
		"| Board | Game 1 | Game 2 |\n|---|---|---|\n| 1 | 1-0 | 0-1 |\n| 2 | = | 1-0 |",
		"Autumn Open\n\nBlack,1st game,2nd game,White,Table,Notes\nM,1-0,0-1,N,1,\n\"O, Jr\",draw,1-0,P,2,2 spectators\n",
		"1 1-0 0-1\r2 \xbd-\xbd 1-0",
	} {
		reports, err := read(source)
		if got := brief(reports); got != "1 m won, 2 m won, 3 drawn, 4 p won" || err != nil {
			t.Errorf("%q: got %s, %v", source, got, err)
		}
	}
	if reports, err := read("2 ? +/-"); brief(reports) != "4 p won by forfeit" || err != nil {
		t.Errorf("got %s, %v", brief(reports), err)
	}
}

func TestABadLineNamesItself(t *testing.T) {
	for source, want := range map[string]string{
		"1 1-0 0-1\n3 1-0 0-1":        "r.txt:2: the round has no table 3",
		"1 1-0":                       "r.txt:1: table 1 has 2 games, but this line has 1 result",
		"1":                           "this line has 0 results",
		"1 1-0 o":                     `r.txt:1: "o" is not a result of n (Black) v m (White)`,
		"1 1-1 0-1":                   `"1-1" is not a result`,
		"1 m m\n\n1 n n":              "r.txt:3: table 1 is on line 1 too",
		"1-0 0-1":                     "r.txt:1: \"1-0 0-1\" does not begin with a table's number",
		"1,Jan-00,0-1":                "turned a result into a date",
		"Round 1\nRound 2":            "r.txt:2: round 2 begins here",
		"1 m m\n#REF!,1-0,0-1":        "r.txt:2: a cell holds the spreadsheet's error #REF!",
		"Table,Game 1,Game 2\n1,,1-0": "this line has 1 result",
		"# nothing":                   "no results",
	} {
		if _, err := read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestAHandleThatIsASideIsNoResult(t *testing.T) {
	if o, err := slip.Outcome("white", &tournament.Game{Black: "White", White: "elm"}); err == nil {
		t.Errorf("got %+v", o)
	}
	if o, err := slip.Outcome("white", &tournament.Game{Black: "elm", White: "white"}); err != nil || o.White != tournament.Win {
		t.Errorf("got %+v, %v", o, err)
	}
}

func TestKeysAtThePrompt(t *testing.T) {
	for keys, want := range map[string]string{
		"bWd=\rb":               "1 m won, 2 m won, 3 drawn, 4 drawn",
		"b\rw\rq":               "1 m won, 2 m won", // Enter from habit skips nothing
		"bbuuwq":                "1 n won",
		"bbbbud\r":              "1 m won, 2 n won, 3 o won, 4 drawn",
		"\r w   b\x04":          "1 m won, 2 m won",
		"2\rbw1d":               "1 drawn, 3 o won, 4 o won",
		"9\rbwq":                "", // no such table, so its results go nowhere
		"fbfnfdq":               "1 m won by forfeit, 2 both lost by forfeit",
		"2fbq":                  "3 o won by forfeit",
		"9fbq":                  "",
		"1-0\r\x1b[B\x1b[1;5Dq": "",
	} {
		reports, err := slip.Ask(strings.NewReader(keys), io.Discard, round())
		if got := brief(reports); got != want || err != nil {
			t.Errorf("%q: got %q, %v", keys, got, err)
		}
	}
	if reports, err := slip.Ask(strings.NewReader("bb\x03"), io.Discard, round()); reports != nil || !errors.Is(err, slip.ErrAbandoned) {
		t.Errorf("Ctrl-C gave %v, %v", reports, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Round 1\nTable 1: 1 - 0, m\n2,\"0,5-0,5\",?")
	f.Fuzz(func(t *testing.T, source string) {
		fromFile, err := read(source)
		if err != nil {
			fromFile = nil
		}
		fromKeys, _ := slip.Ask(strings.NewReader(source), io.Discard, round())
		for _, reports := range [][]slip.Report{fromFile, fromKeys} {
			seen := map[int]bool{}
			for _, r := range reports {
				if seen[r.Game.ID] || !r.Outcome.Decided() {
					t.Fatalf("got %s", brief(reports))
				}
				seen[r.Game.ID] = true
			}
		}
	})
}
