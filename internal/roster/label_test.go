package roster_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/roster"
)

var labels = map[string]roster.Label{
	"Alder":                           {Name: "Alder"},
	"Alder (1850)":                    {Name: "Alder"},
	"Alder (2)":                       {Name: "Alder", Aside: "2"},
	"Red Alder (alder)":               {Name: "Red Alder", Aside: "alder"},
	"alder@example.org":               {Email: "alder@example.org"},
	`"Red Alder" <alder@example.org>`: {Name: "Red Alder", Email: "alder@example.org"},
}

func TestReadLabel(t *testing.T) {
	for written, want := range labels {
		if got := roster.ReadLabel(written); got != want {
			t.Errorf("%q: got %+v, want %+v", written, got, want)
		}
	}
}

// FuzzReadLabel checks that a label holds only what was written, and no address that is not valid.
func FuzzReadLabel(f *testing.F) {
	for written := range labels {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		l := roster.ReadLabel(written)
		if !strings.Contains(written, l.Name) || !strings.Contains(written, l.Aside) || l.Aside != "" && l.Email != "" {
			t.Errorf("%q is read as %+v", written, l)
		}
		if _, err := intake.Email(l.Email); l.Email != "" && err != nil {
			t.Errorf("%q is read as %+v: %v", written, l, err)
		}
	})
}
