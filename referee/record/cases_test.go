package record_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// A case in testdata/*.txtar is a record, followed by lines that start with "=> " and say what
// each of its games comes to, then by any with "=~ " that its messages or notes must contain.
type recordCase struct {
	name, text string
	want, says []string
}

func loadCases(tb testing.TB, topic string) []recordCase {
	tb.Helper()
	archive, err := txtar.ParseFile("testdata/" + topic + ".txtar")
	if err != nil {
		tb.Fatal(err)
	}
	var cases []recordCase
	for _, f := range archive.Files {
		c := recordCase{name: f.Name}
		for line := range strings.Lines(string(f.Data)) {
			if want, ok := strings.CutPrefix(line, "=> "); ok {
				c.want = append(c.want, strings.TrimSpace(want))
			} else if says, ok := strings.CutPrefix(line, "=~ "); ok {
				c.says = append(c.says, strings.TrimSpace(says))
			} else {
				c.text += line
			}
		}
		cases = append(cases, c)
	}
	return cases
}

var topics = []string{"moves", "prose", "titles", "endings", "games", "faults", "sgf", "sites", "variations"}

// outcome sums up a record in a line, and gathers what it has to say.
func outcome(r *record.Record) (summary, said string) {
	j, err := r.Judge(referee.DefaultRules())
	if e, ok := errors.AsType[*record.Error](err); ok {
		return fmt.Sprintf("%s line %d ply %d", e.Code, e.Line, e.Ply), e.Error()
	}
	summary = fmt.Sprintf("%d %s %s", j.Verdict.Plies, j.Verdict.Result, j.Verdict.Reason)
	if !j.InWords && j.Verdict.Result != referee.Unfinished {
		summary += " bare"
	}
	if r.Black+r.White != "" {
		summary += fmt.Sprintf(" (%s, %s)", r.Black, r.White)
	}
	if r.Game > 0 {
		summary += fmt.Sprint(" #", r.Game)
	}
	if j.Variant != referee.Standard {
		summary += " " + string(j.Variant)
	}
	if size := j.Start.Size(); size != j.Variant.Start().Size() {
		summary += fmt.Sprint(" size ", size)
	}
	return strings.Join(strings.Fields(summary), " "), strings.Join(j.Notes, "\n")
}

func outcomes(text string) (summaries []string, said string) {
	for _, r := range record.Read("game", []byte(text)) {
		summary, more := outcome(&r)
		summaries, said = append(summaries, summary), said+more+"\n"
	}
	return summaries, said
}

// Every case must come out the same however it was saved or forwarded.
var resavings = map[string]func(string) string{
	"as it is":       func(s string) string { return s },
	"BOM and CRLF":   func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"quoted twice":   func(s string) string { return "> > " + strings.ReplaceAll(s, "\n", "\n> > ") },
	"no-break space": func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
	"padded lines":   func(s string) string { return strings.ReplaceAll(s, "\n", " \t\n  ") },
	"no last break":  func(s string) string { return strings.TrimRight(s, "\n") },
}

func TestCases(t *testing.T) {
	for _, topic := range topics {
		for _, c := range loadCases(t, topic) {
			t.Run(topic+"/"+c.name, func(t *testing.T) { checkCase(t, c) })
		}
	}
}

func checkCase(t *testing.T, c recordCase) {
	t.Helper()
	for how, resave := range resavings {
		got, said := outcomes(resave(c.text))
		if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", c.want) {
			t.Fatalf("%s: got %q, want %q\n%s", how, got, c.want, said)
		}
		for _, want := range c.says {
			if unwanted, negated := strings.CutPrefix(want, "never "); strings.Contains(said, unwanted) == negated {
				t.Fatalf("%s: expected %q in:\n%s", how, want, said)
			}
		}
	}
}

// The mail desk reads a game's source again when its sender confirms it.
func TestSourceKeepsItsTitle(t *testing.T) {
	const first, second = "alder (Black) v birch (White)\n1. d1-b3 h5-g4 *\n\n", "cedar (Black) v alder (White)\n1. d1-b3 h5-g4\ncedar resigned\n"
	records := record.Read("games", []byte(first+second))
	if len(records) != 2 || string(records[0].Source) != first || string(records[1].Source) != second {
		t.Fatalf("got %+v", records)
	}
}
