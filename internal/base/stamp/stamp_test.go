package stamp_test

import (
	"testing"
	"time"

	"github.com/loatour/loatour/internal/base/stamp"
)

type record struct {
	Words  []string
	At     time.Time
	Next   *record
	Counts map[string]int
	hidden float64
}

func TestDifferentFactsHaveDifferentStamps(t *testing.T) {
	seen := map[stamp.Stamp]record{}
	for _, r := range []record{
		{},
		{Words: []string{""}},
		{Words: []string{"ab", "c"}},
		{Words: []string{"a", "bc"}},
		{Words: []string{"c", "ab"}},
		{Words: []string{"\x00c", "ab"}},
		{Words: []string{"more than eight bytes"}},
		{Words: []string{"more than eight bytez"}},
		{At: time.Unix(0, 0)},
		{At: time.Unix(0, 1)},
		{Next: &record{}},
		{Next: &record{hidden: 0.5}},
		{Counts: map[string]int{"": 0}},
		{Counts: map[string]int{"a": 1, "b": 2}},
		{Counts: map[string]int{"a": 2, "b": 1}},
	} {
		if other, ok := seen[stamp.Of(r)]; ok {
			t.Errorf("%+v has the stamp of %+v", r, other)
		}
		seen[stamp.Of(r)] = r
	}
}

func TestEqualFactsHaveEqualStamps(t *testing.T) {
	noon := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	a := record{At: noon, Next: &record{}, Counts: map[string]int{"a": 1, "b": 2, "c": 3}}
	b := record{At: noon.In(time.FixedZone("east", 3600)), Next: &record{Words: []string{}}, Counts: map[string]int{"c": 3, "b": 2, "a": 1}}
	if stamp.Of(a) != stamp.Of(b) {
		t.Errorf("%+v and %+v have different stamps", a, b)
	}
}
