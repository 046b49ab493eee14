package pairing

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/tournament"
)

var events = flag.Int("events", 600, "how many small events to check against the literal reading of the rules")

// pairBothWays returns the next round, if there can be one.
func pairBothWays(t *testing.T, seed uint64, s *tournament.Section) (Round, bool) {
	t.Helper()
	want, possible := pairLiterally(s)
	got, err := Swiss(t.Context(), s, Options{})
	if written(got) != written(want) || err != nil && !errors.Is(err, ErrNoPairing) {
		t.Fatalf("seed %d, round %d: got %q, %v; want %q", seed, s.Paired+1, written(got), err, written(want))
	}
	return got, possible
}

func TestSwissAgainstALiteralReading(t *testing.T) {
	for seed := range uint64(*events) {
		players := 3 + int(seed%8)
		s := newSeason(seed, players, 2+int(seed/8)%players)
		if seed%9 == 0 {
			s.Format.Games = 2
		}
		if players > 8 { // a first round of so many has too many candidates
			s.play(mustPair(t, s.Section))
		}
		for s.Paired < s.Rounds() {
			s.excuse()
			round, possible := pairBothWays(t, seed, s.Section)
			if !possible {
				break
			}
			s.play(round)
		}
	}
}

// Events seldom need more than one exchange, so here most pairs across the halves are forbidden.
func TestExchangesAgainstALiteralReading(t *testing.T) {
	for seed := range uint64(*events) {
		rng := rand.New(rand.NewPCG(seed, 0))
		s := newEvent(7+rng.IntN(4), 3)
		half := len(s.Players) / 2
		for i, p := range s.Players {
			for j, q := range s.Players[:i] {
				if across := j < half && i >= half; rng.IntN(2) == 0 || across && rng.IntN(4) > 0 {
					forbid(p.Handle, q.Handle, 0, 0)(s)
				}
			}
		}
		pairBothWays(t, seed, s)
	}
}

// Article 4.3.2's own example: bringing up 6 and 9 is better than 7 and 8, though 1 then misses 6.
func TestExchangePrefersTheHighestFromS2(t *testing.T) {
	s, allowed := newEvent(10, 3), strings.Fields("1-6 1-8 2-3 4-5 6-7 9-10 7-9 8-10")
	for i, p := range s.Players {
		for _, q := range s.Players[:i] {
			if !slices.Contains(allowed, q.Handle+"-"+p.Handle) {
				forbid(p.Handle, q.Handle, 0, 0)(s)
			}
		}
	}
	if round, _ := pairBothWays(t, 0, s); written(round) != "1-8 3-2 5-4 7-6 9-10" {
		t.Errorf("got %s", written(round))
	}
}
