package pairing

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/tournament"
)

// RoundRobin returns a section's whole schedule by FIDE's Berger tables. The table is played once
// for each game per pairing, with colours reversed each time. Players who have left keep their
// places, so that a withdrawal changes nobody's schedule.
func RoundRobin(s *tournament.Section) []Round {
	if len(s.Players) < 2 {
		return nil
	}
	var seats []string
	for _, p := range byStart(s.Players) {
		seats = append(seats, p.Handle)
	}
	if len(seats)%2 == 1 {
		seats = append(seats, "") // whoever meets the empty seat rests
	}
	var rounds []Round
	for cycle := range gamesPerPairing(s) {
		for r := range len(seats) - 1 {
			round := Round{Number: len(rounds) + 1}
			for _, pair := range berger(seats, r) {
				switch {
				case pair.Black == "" || pair.White == "":
					round.Bye = pair.Black + pair.White
				case cycle%2 == 1:
					round.Pairs = append(round.Pairs, pair.reversed())
				default:
					round.Pairs = append(round.Pairs, pair)
				}
			}
			rounds = append(rounds, round)
		}
	}
	return rounds
}

// berger returns a round of the table for an even number of seats, counting rounds from 0. The
// last seat stays on board 1 and alternates colours; the others form a ring that turns half way
// each round.
func berger(seats []string, round int) []Pair {
	ring, boards := len(seats)-1, len(seats)/2
	pivot := round * boards % ring
	pairs := []Pair{{Black: seats[pivot], White: seats[ring]}}
	if round%2 == 1 {
		pairs[0] = pairs[0].reversed()
	}
	for i := 1; i < boards; i++ {
		pairs = append(pairs, Pair{Black: seats[(pivot+i)%ring], White: seats[(pivot-i+ring)%ring]})
	}
	return pairs
}

func byStart(players []tournament.Player) []tournament.Player {
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(a, b tournament.Player) int { return cmp.Compare(a.Start, b.Start) })
	return players
}

func gamesPerPairing(s *tournament.Section) int { return max(s.Format.Games, 1) }
