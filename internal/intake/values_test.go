package intake

import (
	"strings"
	"testing"
)

func TestRating(t *testing.T) {
	for want, spellings := range map[int][]string{
		1850: {"1850", " 1850 ", "1,850", "1.850", "1 850", "1\u202f850", "1'850", "1850.0", "1850,0", "1850.000", "1,850.00", "1.850,0",
			"1849.6", "1850?", "1850P", "1850 (provisional)", "+1850", "'1850", "01850", "1.85E+03", "１８５０"},
		950: {"950", "950.0", "950,000"},
		0:   {"", "0", "-", "—", "?", "unrated", "Unrated", "UNR", "N/A", "#N/A", "none", "not rated"},
	} {
		for _, s := range spellings {
			if got, err := Rating(s); got != want || err != nil {
				t.Errorf("Rating(%q) = %d, %v; want %d", s, got, err, want)
			}
		}
	}
	for _, s := range []string{"1.85", "18,50", "18,500", "10000", "9999.9", "-1850", "1800-1900", "about 1850", "inf", "1e999", "0x10", "#REF!"} {
		if got, err := Rating(s); err == nil {
			t.Errorf("Rating(%q) = %d, want an error", s, got)
		}
	}
}

func TestEmail(t *testing.T) {
	for _, s := range []string{"Al+loa@example.org", " Al+loa@Example.ORG; ", "<Al+loa@example.org>", "mailto:Al+loa@example.org", "Oak, Al <Al+loa@example.org>"} {
		if got, err := Email(s); got != "Al+loa@example.org" || err != nil {
			t.Errorf("Email(%q) = %q, %v", s, got, err)
		}
	}
	if _, err := Email("desk@localhost"); err != nil { // for rehearsals
		t.Error(err)
	}
	for _, s := range []string{"", "alder", "alder@", "alder@example", "alder@example,org", "al der@example.org", "al..der@example.org",
		"a@example.org, b@example.org", "a@example.org\r\nBcc: b", strings.Repeat("a", 250) + "@example.org"} {
		if got, err := Email(s); err == nil {
			t.Errorf("Email(%q) = %q, want an error", s, got)
		}
	}
}

func TestName(t *testing.T) {
	if got, err := Name(" Red\x1b[2J\n Oak\u202e "); got != "Red Oak" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, s := range []string{"", " \x07 ", "-", "Cipr\ufffds", "Cipr\xe9s", strings.Repeat("é", maxNameLength+1)} {
		if got, err := Name(s); err == nil {
			t.Errorf("Name(%q) = %q, want an error", s, got)
		}
	}
}
