package desk

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/engine"
)

// FuzzTerms checks that a challenge by mail always has a clock in days, and a level that exists.
func FuzzTerms(f *testing.F) {
	for _, details := range []string{"white 3 days rated", "black hole, days=10", "9x9 as black", "computer-5", "the computer 3 days level 8"} {
		f.Add(details)
	}
	f.Fuzz(func(t *testing.T, details string) {
		if namesComputer(details) {
			level, rest, err := cutLevel(details)
			if err == nil && (level < engine.Weakest || level > engine.Strongest) {
				t.Errorf("%q asks for level %d", details, level)
			}
			details = rest
		}
		if _, terms, err := readTerms(strings.Fields(details)); err == nil && (terms.Live() || terms.Clock.DaysPerMove < 1) {
			t.Errorf("%q is read as %s", details, terms)
		}
	})
}

// FuzzDates checks that a day which exists is read back as itself, as it must be when its request is confirmed.
func FuzzDates(f *testing.F) {
	for _, written := range []string{"10-17 October", "from Oct. 3rd, 2027 until 1st of November", "2027-02-28 to 2027-02-30"} {
		f.Add(written)
	}
	now := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	f.Fuzz(func(t *testing.T, written string) {
		for _, d := range findDates(written) {
			if _, exists := d.start(now); exists && !slices.Equal(findDates(d.String()), []day{d}) {
				t.Errorf("%q has the day %s, which is read back as %v", written, d, findDates(d.String()))
			}
		}
	})
}
