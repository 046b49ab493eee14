package referee_test

import (
	"testing"

	"github.com/loatour/loatour/referee"
)

func TestParseSquare(t *testing.T) {
	for name, want := range map[string]referee.Square{"a1": {}, "b7": referee.SquareAt(1, 6), "h8": referee.SquareAt(7, 7)} {
		if got, err := referee.ParseSquare(name); err != nil || got != want || got.String() != name {
			t.Errorf("ParseSquare(%q) = %v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "a", "a0", "a9", "i1", "1a", "a10"} {
		if got, err := referee.ParseSquare(name); err == nil {
			t.Errorf("ParseSquare(%q) = %v, want an error", name, got)
		}
	}
}
