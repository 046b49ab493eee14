package tournament

import (
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// Tiebreak is a code from FIDE's C.07 with any modifier, such as "SB" or "BH/C1".
type Tiebreak string

// tiebreakKind is a tie-break without a modifier.
type tiebreakKind struct {
	code, name, description string
	modifiers               []string
	otherNames              []string
}

// FIDE's "Black" is the side that moves second, so those tie-breaks are named for the move.
var tiebreakKinds = []tiebreakKind{
	{"PTS", "Points", "The player's score", nil, []string{"score"}},
	{"DE", "Direct encounter", "The points scored against the other tied players, if those games settle the order", nil, []string{"head to head"}},
	{"BH", "Buchholz", "The sum of the opponents' scores", []string{"C1", "C2", "M1", "M2"}, []string{"solkoff"}},
	{"SB", "Sonneborn-Berger", "The sum of each opponent's score times the points scored against them", []string{"C1", "C2"}, []string{"sonneborn", "berger", "neustadtl"}},
	{"WIN", "Wins", "The number of wins, counting forfeits and byes that score as much", nil, []string{"number of wins", "most wins"}},
	{"WON", "Games won", "The number of games won by play", nil, []string{"number of games won"}},
	{"BPG", "Games moving second", "The number of games played as White, who moves second", nil, nil},
	{"BWG", "Wins moving second", "The number of games won by play as White, who moves second", nil, nil},
	{"PS", "Progressive score", "The sum of the player's scores after each round", []string{"C1", "C2"}, []string{"progressive", "progressive scores", "cumulative"}},
	{"ARO", "Average rating of opponents", "The average rating of the opponents played", []string{"C1", "C2", "M1", "M2"}, []string{"average rating"}},
	{"KS", "Koya", "The points scored against players who have at least half the possible score", nil, []string{"koya system"}},
}

var (
	notInTiebreak = text.Pattern(`[^\pL\d]+`)
	// These read words with nothing between them: "bhc1", "buchholzcut1", "medianbuchholz".
	modifierAfter  = text.Pattern(`^(.+?)(?:(cut|median)(\d?)|([cm])(\d))$`)
	modifierBefore = text.Pattern(`^(cut|median)(\d?)(\D+)$`)
)

// ParseTiebreak reads a code such as "BH/C1" or "bh-c1", or a name such as "Buchholz cut 1".
func ParseTiebreak(s string) (Tiebreak, error) {
	word, modifier := splitModifier(squeeze(s))
	i := slices.IndexFunc(tiebreakKinds, func(k tiebreakKind) bool {
		return slices.ContainsFunc(k.spellings(), func(name string) bool { return squeeze(name) == word })
	})
	if i < 0 {
		return "", unknownTiebreak(s, word)
	}
	switch kind := tiebreakKinds[i]; {
	case modifier == "":
		return Tiebreak(kind.code), nil
	case kind.modifiers == nil:
		return "", fmt.Errorf("%q is not a tie-break: %s takes no modifier", s, kind.code)
	case !slices.Contains(kind.modifiers, modifier):
		return "", fmt.Errorf("%q is not a tie-break: %s takes only /%s", s, kind.code, strings.Join(kind.modifiers, ", /"))
	default:
		return Tiebreak(kind.code + "/" + modifier), nil
	}
}

func squeeze(s string) string { return notInTiebreak().ReplaceAllString(text.Fold(s), "") }

func splitModifier(s string) (word, modifier string) {
	var kind, count string
	if m := modifierAfter().FindStringSubmatch(s); m != nil {
		word, kind, count = m[1], m[2]+m[4], m[3]+m[5]
	} else if m := modifierBefore().FindStringSubmatch(s); m != nil {
		word, kind, count = m[3], m[1], m[2]
	} else {
		return s, ""
	}
	if count == "" {
		count = "1"
	}
	return word, strings.ToUpper(kind[:1]) + count
}

func unknownTiebreak(s, word string) error {
	var codes, names []string
	for _, k := range tiebreakKinds {
		codes, names = append(codes, k.code), append(names, k.spellings()...)
	}
	// Any two short codes are near each other, so the list serves them better than a guess.
	if nearest, ok := text.Nearest(word, names); ok && len(word) > len("ARO") {
		return fmt.Errorf("%q is not a tie-break; did you mean %q?", s, nearest)
	}
	return fmt.Errorf("%q is not a tie-break; choose from %s", s, text.List(codes, "and"))
}

func (k tiebreakKind) spellings() []string { return append([]string{k.code, k.name}, k.otherNames...) }

// Base returns the tie-break without its modifier.
func (t Tiebreak) Base() Tiebreak {
	base, _, _ := strings.Cut(string(t), "/")
	return Tiebreak(base)
}

// Cuts returns how many of the least and of the most significant values the modifier leaves out
// (C.07, article 14).
func (t Tiebreak) Cuts() (least, most int) {
	switch strings.TrimPrefix(string(t), string(t.Base())) {
	case "/C1":
		return 1, 0
	case "/C2":
		return 2, 0
	case "/M1":
		return 1, 1
	case "/M2":
		return 2, 2
	}
	return 0, 0
}

// Name returns the tie-break's plain name, such as "Buchholz cut 1".
func (t Tiebreak) Name() string {
	switch least, most := t.Cuts(); {
	case most > 0:
		return fmt.Sprintf("%s median %d", t.kind().name, most)
	case least > 0:
		return fmt.Sprintf("%s cut %d", t.kind().name, least)
	}
	return t.kind().name
}

// Description says in one sentence how the tie-break is worked out.
func (t Tiebreak) Description() string {
	least, most := t.Cuts()
	low, high := "the lowest", "the highest"
	if least == 2 {
		low, high = "the two lowest", "the two highest"
	}
	switch description := t.kind().description; {
	case least == 0:
		return description + "."
	case most > 0:
		return description + ", leaving out " + low + " and " + high + "."
	case t.Base() == "SB":
		return description + ", leaving out " + low + "-scoring of them."
	default:
		return description + ", leaving out " + low + "."
	}
}

func (t Tiebreak) kind() tiebreakKind {
	for _, k := range tiebreakKinds {
		if k.code == string(t.Base()) {
			return k
		}
	}
	return tiebreakKind{name: string(t), description: "An unknown tie-break"}
}

// AllowedIn says why a system cannot use the tie-break, or returns nil.
func (t Tiebreak) AllowedIn(system System) error {
	if system == RoundRobin && t.Base() == "BH" {
		return fmt.Errorf("%s cannot be used in a round robin, where all meet the same opponents (FIDE C.07, article 8)", t)
	}
	return nil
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
