package tournament

import (
	"fmt"
	"slices"
	"strings"
)

// Tiebreak is a code from FIDE's C.07 with any modifier, such as "SB" or "BH/C1".
type Tiebreak string

// ParseTiebreak reads a code.
func ParseTiebreak(s string) (Tiebreak, error) {
	t := Tiebreak(strings.ToUpper(strings.TrimSpace(s)))
	if !slices.Contains([]string{"PTS", "DE", "BH", "SB", "WIN", "WON", "BPG", "BWG", "PS", "ARO", "KS"}, t.base()) {
		return "", fmt.Errorf("%q is not a tie-break", s)
	}
	return t, nil
}

// AllowedIn says why a system cannot use the tie-break, or returns nil.
func (t Tiebreak) AllowedIn(system System) error {
	if system == RoundRobin && t.base() == "BH" {
		return fmt.Errorf("%s cannot be used in a round robin, where all meet the same opponents (FIDE C.07, article 8)", t)
	}
	return nil
}

func (t Tiebreak) base() string {
	base, _, _ := strings.Cut(string(t), "/")
	return base
}

func allowedIn(system System, tiebreaks []Tiebreak) []Tiebreak {
	return slices.DeleteFunc(slices.Clone(tiebreaks), func(t Tiebreak) bool { return t.AllowedIn(system) != nil })
}

func defaultTiebreaks(system System) []Tiebreak {
	if system == Swiss {
		return []Tiebreak{"BH/C1", "BH", "SB", "DE", "WIN"}
	}
	return []Tiebreak{"DE", "SB", "WIN"}
}
