package standings_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/shorthand"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func TestRank(t *testing.T) {
	dLeft := func(s *tournament.Section) { s.Players[3].Status = tournament.Withdrawn }
	for _, c := range []struct {
		name    string
		section *tournament.Section
		want    string
	}{
		{"nobody", swiss("", "DE BH"), ""},
		{"before the first round", swiss("ab", "DE BH/M1 PS"), "1a:0[0 0 0] 1b:0[0 0 0]"},
		{"a rest scores nothing", roundRobin("abc", "", "a>b", "b=c"), "1a:1 2b:0.5 2c:0.5"},
		{"a penalty score", roundRobin("ab", "", "a/b"), "1a:0.5 2b:0"},
		{
			"custom points",
			with(swiss("abcdef", "WIN", "a>b c+d eU"), func(s *tournament.Section) {
				const p = tournament.Point
				s.Format.Points = tournament.Scoring{Win: 4 * p, Draw: 3 * p, Loss: 2 * p, Bye: 3 * p, Forfeit: p, Absent: p / 2}
			}),
			"1a:4[1] 1c:4[1] 3e:3[0] 4b:2[0] 5d:1[0] 6f:0.5[0]",
		},
		{
			"a bye to come does not count",
			with(swiss("ab", "", "a>b", "bF"), func(s *tournament.Section) { s.Paired = 1 }),
			"1a:1 2b:0",
		},
		{
			"a two-game bye scores both games",
			with(swiss("abc", "BH WIN", "a>b b=a cU"), func(s *tournament.Section) { s.Format.Games = 2 }),
			"1c:2[2 2] 2a:1.5[1 1] 3b:0.5[3 0]",
		},

		{"16.3.2: rounds after leaving are draws for opponents", swiss("abc", "BH", "a>b cU", "a>c"), "1a:2[1.5] 2c:1[3] 3b:0[2]"},
		{"16.3.1: but not if the player returns", swiss("abc", "BH", "a>c", "a>b"), "1a:2[0.5] 2b:0[2] 2c:0[2]"},
		{"an open game is a return, and no unplayed round", swiss("abc", "BH", "a>b", "a>c", "b?c"), "1a:2[1.5] 2b:0[2.5] 2c:0[2.5]"},
		{"16.4.1: a forfeit's dummy has at most the opponent's score", swiss("abcd", "BH", "a+b c>d", "a>c b=d"), "1a:2[1.5] 2c:1[2.5] 3d:0.5[1.5] 4b:0.5[1]"},
		{"16.4.2: a bye's dummy has at most a draw a round", swiss("abc", "BH SB", "aU b>c", "a>b cU"), "1a:2[2 2] 2b:1[3 1] 3c:1[2 1]"},
		{"16.5: a requested bye is cut first", swiss("abc", "BH/C1", "aH b>c", "a>c bU"), "1b:2[1] 2a:1.5[0] 3c:0[2]"},
		{"15.2: a round robin's forfeit is a game", roundRobin("abc", "SB WIN WON", "a+b", "b>c", "a=c"), "1a:1.5[1.25 1 0] 2b:1[0.5 1 1] 3c:0.5[0.75 0 0]"},
		{"14.1: SB cuts the weakest opponent", roundRobin("abc", "SB/C1", "a>b", "b>c", "a=c"), "1a:1.5[1] 2b:1[0] 3c:0.5[0.75]"},
		{"14.3: the median cuts both ends", swiss("abcd", "BH/M1 BH/C2", "a>b c>d", "a>c b>d", "a>d b>c"), "1a:3[1 2] 2b:2[1 3] 3c:1[2 3] 4d:0[2 3]"},
		{"7.3, 7.4: FIDE's Black moves second", roundRobin("abc", "BPG BWG", "a<b", "c=b", "a+c"), "1b:1.5[2 1] 2a:1[0 0] 3c:0.5[0 0]"},
		{"7.5: early wins count more", swiss("ab", "PS PS/C1", "a>b", "b>a"), "1a:1[2 1] 2b:1[1 1]"},
		{"9.2: Koya counts the upper half", roundRobin("abc", "KS", "a>b", "b>c", "a=c"), "1a:1.5[1] 2b:1[0] 3c:0.5[0.5]"},
		{
			"10.1: ARO rounds half up, skips forfeits and uses the stand-in",
			with(swiss("abcd", "ARO ARO/C1", "a>b", "a>c", "a+d"), func(s *tournament.Section) {
				s.Players[0].Rating, s.Players[1].Rating, s.Players[3].Rating, s.Format.UnratedRating = 2000, 1601, 900, 1400
			}),
			"1a:3[1501 1601] 2b:0[2000 0] 2c:0[2000 0] 4d:0[0 0]",
		},

		{"6.2: direct encounter", imported("abcd", "DE", "a<b a>c a>d b<c b>d c<d"), "1b:2[1] 2a:2[0] 3d:1[1] 4c:1[0]"},
		{"6.2: a circle stays shared", imported("abc", "DE", "a>b b>c c>a"), "1a:1[1] 1b:1[1] 1c:1[1]"},
		{
			"6.2: those still tied are compared again",
			imported("abcdx", "DE", "a<b a>c a>d b<c b>d c<d c>x d>x"),
			"1b:2[2] 2a:2[2] 3d:2[1] 4c:2[1] 5x:0[0]",
		},
		{"6.1.2: two meetings count as their average", imported("abx", "DE", "a>b a=b b>x"), "1a:1.5[0.75] 2b:1.5[0.25] 3x:0[0]"},
		{"6.1.1: a Swiss forfeit is no encounter", swiss("ab", "DE", "a+b", "bF"), "1a:1[0] 1b:1[0]"},
		{"6.3: a leader out of reach", swiss("abc", "DE", "c>a bF", "c>b aF", "aF bF"), "1c:2[2] 2a:2[0] 2b:2[0]"},
		{"6.3: a leader who could be caught", swiss("abc", "DE", "c>a bF", "aF"), "1a:1[0] 1b:1[0] 1c:1[0]"},

		{
			"an early leaver's games count for nobody else",
			with(roundRobin("abcd", "SB", "d>a b>c", "a>c b+d", "a>b c+d"), dLeft),
			"1a:2[1] 2b:1[0] 3c:0[0] 4d:1[2]",
		},
		{
			"unless the event says so",
			with(roundRobin("abcd", "", "d>a b>c", "a>c b+d", "a>b c+d"), func(s *tournament.Section) {
				dLeft(s)
				s.Format.EarlyWithdrawal = tournament.ForfeitResults
			}),
			"1a:2 1b:2 3c:1 3d:1",
		},
		{"half the games is enough", with(roundRobin("abcd", "", "d>a", "b+d"), dLeft), "1b:1 1d:1 3a:0 3c:0"},
		{
			"the expelled keep their results, and come last",
			with(swiss("abc", "BH", "a>b cU", "a>c bU"), func(s *tournament.Section) { s.Players[0].Status = tournament.Expelled }),
			"1b:1[3] 1c:1[3] 3a:2[2]",
		},
	} {
		if got := summary(t, c.section); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestRankRefusesWhatItCannotWorkOut(t *testing.T) {
	for want, s := range map[string]*tournament.Section{
		"none for a and c":    with(swiss("abc", "ARO/C1"), func(s *tournament.Section) { s.Players[1].Rating = 1500 }),
		"t and 2 others":      swiss("abcdefghijklmnopqrstuv", "ARO"),
		"in a round robin":    with(swiss("ab", "BH"), func(s *tournament.Section) { s.Format.System = tournament.RoundRobin }),
		"have no rounds":      imported("ab", "PS", "a>b"),
		"not a tie-break":     swiss("ab", "TPR"),
		"given by its code, ": swiss("ab", "buchholz"),
	} {
		if _, err := standings.Rank(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestCrosstable(t *testing.T) {
	const p = tournament.Point
	for _, c := range []struct {
		section *tournament.Section
		columns int
		want    map[int][]standings.Result // of the first line
	}{
		{imported("abc", "", "a<b b?a"), 3, map[int][]standings.Result{2: {
			{Points: p, Game: 1, Opponent: 2, Side: referee.White, Score: tournament.Win},
			{Game: 2, Opponent: 2},
		}}},
		{swiss("ab", "", "aU", "", "a+b"), 3, map[int][]standings.Result{
			1: {{Round: 1, Points: p, Bye: tournament.PairingBye}},
			3: {{Round: 3, Points: p, Game: 1, Opponent: 2, Score: tournament.Win, Forfeit: true}},
		}},
		{
			with(roundRobin("ab", "", "a+b"), func(s *tournament.Section) { s.Players[1].Status = tournament.Withdrawn }), 2,
			map[int][]standings.Result{2: {{Round: 1, Points: p, Game: 1, Opponent: 2, Score: tournament.Win, Forfeit: true, Annulled: true}}},
		},
	} {
		table, err := standings.Cross(c.section)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(c.want, table.Lines[0].Cells); diff != "" || table.Columns != c.columns {
			t.Errorf("%d columns, want %d\n%s", table.Columns, c.columns, diff)
		}
	}
}

func TestChampions(t *testing.T) {
	won, tied, open := *roundRobin("ab", "", "a<b"), *roundRobin("ab", "", "a=b"), *roundRobin("abc", "", "a>b", "a?c")
	second := func(s *tournament.Section) tournament.Section { s.Stage = 2; return *s }
	for _, c := range []struct {
		name              string
		sections          []tournament.Section
		stages            int
		playOff, finished bool
		want              string
	}{
		{name: "closed unpaired", finished: true},
		{name: "complete", sections: []tournament.Section{won}, want: "b"},
		{name: "shared", sections: []tournament.Section{tied}, want: "ab"},
		{name: "running", sections: []tournament.Section{open}},
		{name: "closed early", sections: []tournament.Section{open}, finished: true, want: "a"},
		{name: "a final is due", sections: []tournament.Section{won}, stages: 2},
		{name: "closed before the final", sections: []tournament.Section{won, tied}, stages: 2, finished: true},
		{name: "the final", sections: []tournament.Section{won, second(roundRobin("ab", "", "a>b"))}, stages: 2, want: "a"},
		{name: "a play-off is due", sections: []tournament.Section{tied}, playOff: true},
		{name: "a play-off left unplayed", sections: []tournament.Section{tied, second(roundRobin("ab", "", "a?b"))}, playOff: true, finished: true, want: "ab"},
	} {
		event := &tournament.Tournament{Settings: tournament.DefaultSettings(), Sections: c.sections}
		event.Stages, event.PlayOff = make([]tournament.Stage, c.stages), c.playOff
		if c.finished {
			event.Finished = event.Finished.AddDate(2026, 0, 0)
		}
		champions, err := standings.Champions(event)
		var handles []string
		for _, p := range champions {
			handles = append(handles, p.Handle)
		}
		if got := strings.Join(handles, ""); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

// randomSwiss pairs by lot, with every kind of result, bye and absence.
func randomSwiss(seed uint64, players, rounds int) *tournament.Section {
	random := rand.New(rand.NewPCG(seed, 0))
	s := swiss("", "DE BH/C1 BH/M1 SB/C2 DE WIN WON BPG BWG PS/C1 KS ARO/M1", make([]string, rounds)...)
	for i := range players {
		s.Players = append(s.Players, tournament.Player{Entrant: tournament.Entrant{Handle: fmt.Sprint("p", i), Rating: 3000 - i%999}, Start: i + 1})
	}
	for round := 1; round <= rounds; round++ {
		order := random.Perm(players)
		for i := 1; i < players; i += 2 {
			black, white := s.Players[order[i-1]].Handle, s.Players[order[i]].Handle
			if item := ">>><<<=+/?UHZ"[random.IntN(13)]; shorthand.Byes[item] != "" {
				s.Byes = append(s.Byes, tournament.Bye{Round: round, Player: black, Kind: shorthand.Byes[item]})
			} else {
				s.Games = append(s.Games, tournament.Game{Round: round, Black: black, White: white, Outcome: shorthand.Outcomes[string(item)]})
			}
		}
	}
	return s
}

func TestExplanationsAddUpToTheStandings(t *testing.T) {
	for seed := range uint64(50) {
		s := randomSwiss(seed, 9, 6)
		rows, err := standings.Rank(s)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			sums, err := standings.Explain(s, row.Player.Handle)
			if err != nil {
				t.Fatal(err)
			}
			for i, want := range append([]tournament.Points{row.Points}, row.Tiebreaks...) {
				if got := addUp(sums[i]); sums[i].Value != want || max(got-want, want-got) > rounding(sums[i].Tiebreak) {
					t.Fatalf("seed %d: %s has %s, but is told %+v", seed, row.Player.Handle, want, sums[i])
				}
			}
		}
	}
}

func addUp(sum standings.Sum) tournament.Points {
	var total, kept tournament.Points
	for _, term := range sum.Terms {
		if !term.Cut {
			total, kept = total+term.Value, kept+1
		}
	}
	if sum.Tiebreak.Base() == "ARO" {
		return total / max(kept, 1)
	}
	return total
}

// rounding allows for the tie-breaks that take averages.
func rounding(t tournament.Tiebreak) tournament.Points {
	return map[tournament.Tiebreak]tournament.Points{"ARO": tournament.Point / 2, "DE": 2}[t.Base()]
}

func BenchmarkRank(b *testing.B) {
	for _, size := range []struct{ players, rounds int }{{1000, 9}, {1000, 99}, {9999, 0}, {9999, 9}} {
		s := randomSwiss(1, size.players, size.rounds)
		s.Format.Tiebreaks = []tournament.Tiebreak{"DE", "BH/C1", "BH", "SB", "WIN"}
		b.Run(fmt.Sprintf("players=%d/rounds=%d", size.players, size.rounds), func(b *testing.B) {
			for b.Loop() {
				if _, err := standings.Rank(s); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
