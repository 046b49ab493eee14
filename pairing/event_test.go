package pairing

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func mustPair(tb testing.TB, s *tournament.Section) Round {
	tb.Helper()
	round, err := Swiss(tb.Context(), s, Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return round
}

// newEvent returns a Swiss whose players' handles are their start numbers.
func newEvent(players, rounds int) *tournament.Section {
	s := &tournament.Section{Format: tournament.Format{
		System: tournament.Swiss, Rounds: rounds, Games: 1, Points: tournament.DefaultScoring(),
	}}
	for start := 1; start <= players; start++ {
		s.Players = append(s.Players, tournament.Player{Entrant: tournament.Entrant{Handle: strconv.Itoa(start)}, Start: start})
	}
	return s
}

var (
	outcomes = map[string]tournament.Outcome{
		">":  tournament.NewOutcome(referee.BlackWins, referee.ByConnection),
		"<":  tournament.NewOutcome(referee.WhiteWins, referee.ByConnection),
		"=":  tournament.NewOutcome(referee.Draw, referee.ByAgreement),
		">>": tournament.NewOutcome(referee.BlackWins, referee.ByForfeit),
		"<<": tournament.NewOutcome(referee.WhiteWins, referee.ByForfeit),
		"><": tournament.NewOutcome(referee.BothLose, referee.ByForfeit),
		"=<": {Black: tournament.Loss, White: tournament.Draw, Played: true},
		"-":  {},
	}
	byeKinds = map[string]tournament.ByeKind{
		"U": tournament.PairingBye, "F": tournament.FullBye, "H": tournament.HalfBye, "Z": tournament.ZeroBye,
	}
)

// enter adds games and byes to the next round. A game is Black, a key of outcomes, and White, as
// in "1>2". A bye is a player and a key of byeKinds, as in "3H".
func enter(s *tournament.Section, turns string) *tournament.Section {
	const digits = "0123456789"
	for turn := range strings.FieldsSeq(turns) {
		mark := strings.Trim(turn, digits)
		first, second, _ := strings.Cut(turn, mark)
		if kind, ok := byeKinds[mark]; ok {
			s.Byes = append(s.Byes, tournament.Bye{Round: s.Paired + 1, Player: first, Kind: kind})
		} else {
			s.Games = append(s.Games, tournament.Game{Round: s.Paired + 1, Black: first, White: second, Outcome: outcomes[mark]})
		}
	}
	return s
}

// after adds whole rounds, each written as for enter.
func after(s *tournament.Section, rounds ...string) *tournament.Section {
	for _, turns := range rounds {
		enter(s, turns).Paired++
	}
	return s
}

// written is a round in the notation of enter.
func written(round Round) string {
	var turns []string
	for _, pair := range round.Pairs {
		turns = append(turns, pair.Black+"-"+pair.White)
	}
	if round.Bye != "" {
		turns = append(turns, round.Bye+"U")
	}
	return strings.Join(turns, " ")
}

// season makes up the course of an event.
type season struct {
	*tournament.Section
	rng            *rand.Rand
	draws, mishaps float64 // chances, per game or per player and round
}

// newSeason varies everything that pairing depends on.
func newSeason(seed uint64, players, rounds int) *season {
	rng := rand.New(rand.NewPCG(seed, uint64(players)))
	s := &season{newEvent(players, rounds), rng, rng.Float64() * 0.6, rng.Float64() * rng.Float64() * 0.2}
	s.Format.TopSeed = referee.Side(rng.IntN(2))
	const point = tournament.Point
	switch rng.IntN(6) {
	case 0:
		s.Format.Points = tournament.Scoring{Win: 3 * point, Draw: point, Bye: point}
	case 1:
		s.Format.Points = tournament.Scoring{Win: 3 * point, Draw: 2 * point, Loss: point, Bye: 3 * point}
	}
	for range rng.IntN(3) * players / 6 {
		first := rng.IntN(rounds + 1)
		s.Forbidden = append(s.Forbidden, tournament.Forbidden{
			Players: [2]string{s.anyone(), s.anyone()}, FirstRound: first, LastRound: rng.IntN(2) * (first + 1),
		})
	}
	return s
}

func (s *season) anyone() string { return s.Players[s.rng.IntN(len(s.Players))].Handle }

func (s *season) chance(p float64) bool { return s.rng.Float64() < p }

func (s *season) oneOf(choices ...string) string { return choices[s.rng.IntN(len(choices))] }

// excuse has some players withdraw, return or ask for a bye in the next round.
func (s *season) excuse() {
	for i := range s.Players {
		switch p := &s.Players[i]; {
		case p.Status != tournament.Active:
			if s.chance(0.3) {
				p.Status = tournament.Active
			}
		case s.chance(s.mishaps / 4):
			p.Status = tournament.Withdrawn
		case s.chance(s.mishaps):
			enter(s.Section, p.Handle+s.oneOf("H", "H", "Z", "F"))
		}
	}
}

// play makes up a round's results.
func (s *season) play(round Round) {
	for _, pair := range round.Pairs {
		for range s.Format.Games {
			enter(s.Section, pair.Black+s.result()+pair.White)
			pair = pair.reversed()
		}
	}
	if round.Bye != "" {
		enter(s.Section, round.Bye+"U")
	}
	s.Paired++
}

func (s *season) result() string {
	switch {
	case s.chance(s.mishaps):
		return s.oneOf(">>", "<<", ">>", "<<", "><", "=<", "-")
	case s.chance(s.draws):
		return "="
	}
	return s.oneOf(">", "<")
}

// BenchmarkSwissGrowth pairs generated events of up to the largest size allowed.
func BenchmarkSwissGrowth(b *testing.B) {
	for _, players := range []int{1000, 2000, 4000, tournament.MaxEntrants} {
		s := &season{newEvent(players, 14), rand.New(rand.NewPCG(1, 1)), 0.1, 0.01}
		for _, round := range []int{1, 2, 5, 9, 14} {
			b.Run(fmt.Sprintf("%d-round-%d", players, round), func(b *testing.B) {
				for s.Paired < round-1 {
					s.play(mustPair(b, s.Section))
					s.excuse()
				}
				b.ReportAllocs()
				for b.Loop() {
					mustPair(b, s.Section)
				}
			})
		}
	}
}
