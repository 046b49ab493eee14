package match_test

import (
	"testing"

	"github.com/loatour/loatour/internal/match"
)

func TestTallyInWords(t *testing.T) {
	// Wilson's intervals for 75 of 100, 5 of 10 and 10 of 10 are 0.657 to 0.825, 0.237 to 0.763, and 0.722 to 1.
	for tally, want := range map[match.Tally]string{
		{Wins: 70, Draws: 10, Losses: 20}: "+70 =10 -20, 75.0%, Elo +191 (95%: +113 to +269)",
		{Wins: 5, Losses: 5}:              "+5 =0 -5, 50.0%, Elo +0 (95%: -204 to +204)",
		{Wins: 10}:                        "+10 =0 -0, 100.0%, Elo over +166 (95%)",
		{Losses: 10}:                      "+0 =0 -10, 0.0%, Elo under -166 (95%)",
	} {
		if got := tally.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
