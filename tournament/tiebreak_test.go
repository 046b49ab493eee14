package tournament

import (
	"strings"
	"testing"
)

func TestParseTiebreak(t *testing.T) {
	for want, spellings := range map[Tiebreak][]string{
		"BH":     {"bh", " Buchholz "},
		"BH/C1":  {"BH-C1", "bh c1", "BHC1", "Buchholz Cut-1", "buchholz cut", "BH–C1"},
		"BH/M1":  {"BH/M1", "median buchholz", "Buchholz median 1"},
		"SB":     {"sonneborn berger", "Sonneborn–Berger"},
		"DE":     {"direct encounter", "direct_encounter", "head-to-head"},
		"ARO/C2": {"aro-c2"},
		"PS":     {"cumulative"},
	} {
		for _, s := range spellings {
			if got, err := ParseTiebreak(s); got != want || err != nil {
				t.Errorf("%q gave %q, %v; want %s", s, got, err, want)
			}
		}
	}
}

func TestParseTiebreakRefuses(t *testing.T) {
	for s, want := range map[string]string{
		"bucholz": `did you mean "Buchholz"?`,
		"TPR":     "choose from PTS, DE, BH",
		"":        "choose from",
		"WIN/C1":  "WIN takes no modifier",
		"SB/M1":   "SB takes only /C1, /C2",
		"BH/C3":   "BH takes only /C1, /C2, /M1, /M2",
		"BH/C12":  "is not a tie-break",
		"BH, SB":  "is not a tie-break",
	} {
		if _, err := ParseTiebreak(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", s, err, want)
		}
	}
}

func TestEveryTiebreakHasItsOwnNameAndDescription(t *testing.T) {
	described := map[string]bool{}
	for _, kind := range tiebreakKinds {
		for _, modifier := range append([]string{""}, kind.modifiers...) {
			code := Tiebreak(strings.TrimSuffix(kind.code+"/"+modifier, "/"))
			if got, err := ParseTiebreak(code.Name()); got != code {
				t.Errorf("%s is named %q, which reads as %q, %v", code, code.Name(), got, err)
			}
			if described[code.Description()] {
				t.Errorf("%s shares its description: %s", code, code.Description())
			}
			described[code.Description()] = true
		}
	}
}
