package record_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// TestDamagedLastMoveIsNeverSkipped mistypes the last move in every small way. That is where a
// skipped move would go unnoticed, since what is left is legal.
func TestDamagedLastMoveIsNeverSkipped(t *testing.T) {
	for _, layout := range []string{
		"1. d1-b3 h5-g4\n2. b1-b4 %s\n", "1. d1-b3 h5-g4\n2. b1-b4 %s 1-0\n", "1. d1-b3\n2. h5-g4\n3. b1-b4\n4. %s\n\nThanks!",
		"d1-b3, h5-g4, b1-b4, %s", "d1-b3\nh5-g4\nb1-b4\n%s\n", "d1-b3\n\nh5-g4\n\nb1-b4\n\n%s\n", "(;B[d1-b3];W[h5-g4];B[b1-b4];W[%s])",
	} {
		for _, move := range []string{"a2-c2", "g4xg1", "a2c2", "A2 - C2"} {
			for _, typo := range typos(move) {
				text := fmt.Sprintf(layout, typo)
				if j, err := record.Read("", []byte(text))[0].Judge(referee.DefaultRules()); err == nil && len(j.Moves) != 4 {
					t.Errorf("%q was read as %v", text, j.Moves)
				}
			}
		}
	}
}

// typos drops, changes or adds one character, or swaps two. It leaves out those with three
// letters in a row, which on a line of their own cannot be told from a handle such as "ace1".
func typos(s string) []string {
	var all []string
	for i := range len(s) {
		all = append(all, s[:i]+s[i+1:])
		if i > 0 {
			all = append(all, s[:i-1]+s[i:i+1]+s[i-1:i]+s[i+1:])
		}
		for _, c := range "09lIoOSzxb4é-_=/.,?@ " {
			all = append(all, s[:i]+string(c)+s[i+1:], s[:i]+string(c)+s[i:])
		}
	}
	return slices.DeleteFunc(all, regexp.MustCompile(`\pL{3}`).MatchString)
}
