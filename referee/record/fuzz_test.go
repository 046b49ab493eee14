package record_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func FuzzText(f *testing.F)  { fuzzRead(f, "moves", "prose", "titles", "endings", "games", "faults") }
func FuzzSGF(f *testing.F)   { fuzzRead(f, "sgf") }
func FuzzSites(f *testing.F) { fuzzRead(f, "sites") }

// fuzzRead requires every game either to be refused with a code, or to survive being rewritten.
func fuzzRead(f *testing.F, topics ...string) {
	f.Helper()
	for _, topic := range topics {
		for _, c := range loadCases(f, topic) {
			f.Add([]byte(c.text))
		}
	}
	f.Add([]byte("[Black \"A\x82\xe2\"] b1-b3"))
	f.Fuzz(func(t *testing.T, data []byte) {
		records := record.Read("fuzz", data)
		if len(records) == 0 {
			t.Fatal("no record")
		}
		for _, r := range records {
			j, err := r.Judge(referee.DefaultRules())
			if err == nil {
				checkReadsBack(t, record.Sheet{
					Black: unlessMended(r.Black), White: unlessMended(r.White),
					Rules: referee.DefaultRules(), Start: j.Start, Moves: j.Moves, Verdict: j.Verdict,
				})
			} else if e, ok := errors.AsType[*record.Error](err); !ok || e.Code == "" || strings.ContainsAny(e.Message, "\n\x1b") {
				t.Fatalf("%#v", err)
			}
		}
	})
}

// unlessMended drops a name that by chance looks twice encoded, which reading rightly changes.
func unlessMended(name string) string {
	if _, guess, _ := text.Detect([]byte(name)); guess.Encoding != "" {
		return ""
	}
	return name
}

func FuzzParseMove(f *testing.F) {
	for _, typed := range []string{"b1-b3", "B1 × B3!", "pass", "Lb1xb3", "c1-c3#5"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if m, err := record.ParseMove(typed); err == nil {
			if again, err := record.ParseMove(m.String()); err != nil || again != m {
				t.Errorf("%q is %s, which is %s (%v)", typed, m, again, err)
			}
		}
	})
}
