package pairing

import (
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func sidesOf(letters string) []referee.Side {
	var sides []referee.Side
	for _, letter := range letters {
		sides = append(sides, map[rune]referee.Side{'B': referee.Black, 'W': referee.White}[letter])
	}
	return sides
}

func TestPreference(t *testing.T) {
	for history, want := range map[string]string{
		"": "", "B": "strong White", "BW": "mild Black", "WBW": "strong Black", "BBW": "strong White",
		"BB": "absolute White", "BWW": "absolute Black", "WWBB": "absolute White", "BBWB": "absolute White", "BBWBBW": "absolute White",
	} {
		if got := preferenceAfter(sidesOf(history)).String(); got != want {
			t.Errorf("after %q: got %q, want %q", history, got, want)
		}
	}
}

func TestAllocation(t *testing.T) {
	for _, c := range []struct {
		higher, lower string
		want          referee.Side // for the higher
		rule          colourRule
	}{
		{"B", "W", referee.White, bothPreferences},
		{"", "W", referee.White, bothPreferences},
		{"WB", "B", referee.Black, strongerPreference},
		{"B", "WBB", referee.Black, strongerPreference},
		{"WBB", "BBWB", referee.Black, widerDifference},
		{"WBWB", "BWWB", referee.White, alternation},
		{"BWWB", "WBWB", referee.Black, alternation},
		{"BWB", "WBBWB", referee.White, higherRank}, // histories are compared from their ends
		{"", "", referee.Black, initialColour},
	} {
		higher := &player{score: tournament.Point, seed: 4, number: 5, sides: sidesOf(c.higher)}
		lower := &player{seed: 1, number: 2, sides: sidesOf(c.lower)}
		side, rule := new(field).allocate(higher, lower)
		if other, _ := new(field).allocate(lower, higher); side != c.want || rule != c.rule || other == side {
			t.Errorf("%q against %q: %s against %s by rule %d, want %s by rule %d", c.higher, c.lower, side, other, rule, c.want, c.rule)
		}
	}
}
