package pairing

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// eachRound plays out seeded events of every size from 2 players up, and shows each round before it is played.
// An event ends early if no pairing exists.
func eachRound(t *testing.T, games, largest int, check func(s *tournament.Section, round Round) error) {
	t.Helper()
	for players := 2; players <= largest; players++ {
		for seed := range uint64(3) {
			s := newSeason(seed, players, min(players, 4+6*int(seed)))
			s.Format.Games = games
			for s.Paired < s.Rounds() {
				s.excuse()
				round, err := Swiss(t.Context(), s.Section, Options{})
				if errors.Is(err, ErrNoPairing) && s.Paired >= players/2-8 {
					break
				}
				if err == nil {
					err = check(s.Section, round)
				}
				if err != nil {
					t.Fatalf("%d players, seed %d, round %d (%s): %v", players, seed, s.Paired+1, written(round), err)
				}
				s.play(round)
			}
		}
	}
}

func wasPlayed(g tournament.Game) bool { return g.Outcome.Played || !g.Outcome.Decided() }

// checkSeats wants each available player seated once, and nobody else.
func checkSeats(s *tournament.Section, round Round) error {
	seats := map[string]int{round.Bye: 1}
	for _, pair := range round.Pairs {
		seats[pair.Black]++
		seats[pair.White]++
	}
	for _, p := range s.Players {
		want := 1
		if p.Status != tournament.Active ||
			slices.ContainsFunc(s.Byes, func(b tournament.Bye) bool { return b.Round == round.Number && b.Player == p.Handle }) {
			want = 0
		}
		if seats[p.Handle] != want {
			return fmt.Errorf("%s has %d seats, want %d", p.Handle, seats[p.Handle], want)
		}
	}
	return nil
}

func checkOpponents(s *tournament.Section, round Round) error {
	paired := func(a, b string) bool {
		return slices.Contains(round.Pairs, Pair{a, b}) || slices.Contains(round.Pairs, Pair{b, a})
	}
	for _, g := range s.Games {
		if wasPlayed(g) && paired(g.Black, g.White) {
			return fmt.Errorf("%s and %s meet again", g.Black, g.White)
		}
	}
	for _, ban := range s.Forbidden {
		if ban.Covers(round.Number) && paired(ban.Players[0], ban.Players[1]) {
			return fmt.Errorf("%v are forbidden to meet", ban.Players)
		}
	}
	return nil
}

func checkBye(s *tournament.Section, round Round) error {
	for _, b := range s.Byes {
		if b.Player == round.Bye && (b.Kind == tournament.PairingBye || b.Kind == tournament.FullBye) {
			return fmt.Errorf("%s had a %s bye in round %d", b.Player, b.Kind, b.Round)
		}
	}
	for _, g := range s.Games {
		if side, ok := g.Side(round.Bye); ok && s.Format.Games == 1 && !g.Outcome.Played && g.Outcome.Score(side) == tournament.Win {
			return fmt.Errorf("%s won by forfeit in round %d", round.Bye, g.Round)
		}
	}
	return nil
}

// checkColours is C.04.1, articles 6 and 7, from which only the last round may depart.
func checkColours(s *tournament.Section, round Round) error {
	if round.Number == s.Rounds() {
		return nil
	}
	sides := map[string][]referee.Side{}
	for _, g := range s.Games {
		if wasPlayed(g) {
			sides[g.Black], sides[g.White] = append(sides[g.Black], referee.Black), append(sides[g.White], referee.White)
		}
	}
	for _, pair := range round.Pairs {
		for handle, side := range map[string]referee.Side{pair.Black: referee.Black, pair.White: referee.White} {
			if surplus(sides[handle], side) >= 2 || endsWithTwo(sides[handle], side) {
				return fmt.Errorf("%s gets %s after %v", handle, side, sides[handle])
			}
		}
	}
	return nil
}

func TestSwissKeepsTheBasicRules(t *testing.T) {
	eachRound(t, 1, 60, func(s *tournament.Section, round Round) error {
		if objections := Objections(s, round); len(objections) > 0 {
			return fmt.Errorf("objections: %q", objections)
		}
		return errors.Join(checkSeats(s, round), checkOpponents(s, round), checkBye(s, round), checkColours(s, round))
	})
}

func TestTwoGameSwissKeepsTheBasicRules(t *testing.T) {
	eachRound(t, 2, 60, func(s *tournament.Section, round Round) error {
		return errors.Join(checkSeats(s, round), checkOpponents(s, round), checkBye(s, round))
	})
}

func TestNarrowHorizonsChangeNothing(t *testing.T) {
	eachRound(t, 1, 40, func(s *tournament.Section, round Round) error {
		for _, h := range []horizon{nextGroup, wholeField} {
			f, waiting := nextField(s)
			pool, err := newPool(f, waiting)
			if err != nil {
				return err
			}
			for b := range pool.brackets(t.Context(), h) {
				b.commit()
			}
			if wide := written(f.result()); wide != written(round) {
				return fmt.Errorf("horizon %d gives %s", h, wide)
			}
		}
		return nil
	})
}

func TestRoundRobinPairsEveryoneFairly(t *testing.T) {
	for players := 2; players <= 60; players++ {
		for games := 1; games <= 3; games++ {
			s := newEvent(players, 0)
			s.Format.System, s.Format.Games = tournament.RoundRobin, games
			if err := checkSchedule(s, RoundRobin(s)); err != nil {
				t.Errorf("%d players, %d games: %v", players, games, err)
			}
		}
	}
}

func checkSchedule(s *tournament.Section, rounds []Round) error {
	players, games := len(s.Players), s.Format.Games
	if want := (players - 1 + players%2) * games; len(rounds) != want {
		return fmt.Errorf("%d rounds, want %d", len(rounds), want)
	}
	met, lead := map[Pair]int{}, map[string]int{}
	for i, round := range rounds {
		if err := checkSeats(s, round); err != nil || round.Number != i+1 {
			return errors.Join(fmt.Errorf("round %d is wrong", i+1), err)
		}
		for _, pair := range round.Pairs {
			met[pair]++
			lead[pair.Black]++
			lead[pair.White]--
		}
	}
	for i, p := range s.Players {
		if abs(lead[p.Handle]) > games%2 {
			return fmt.Errorf("%s has a colour difference of %d", p.Handle, lead[p.Handle])
		}
		for _, q := range s.Players[:i] {
			if a, b := met[Pair{p.Handle, q.Handle}], met[Pair{q.Handle, p.Handle}]; a+b != games || abs(a-b) > 1 {
				return fmt.Errorf("%s and %s meet %d times one way and %d the other", p.Handle, q.Handle, a, b)
			}
		}
	}
	return nil
}
