package pairing

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

type change func(*tournament.Section)

func with(s *tournament.Section, changes ...change) *tournament.Section {
	for _, apply := range changes {
		apply(s)
	}
	return s
}

func twoGames(s *tournament.Section) { s.Format.Games = 2 }

func scoring(points tournament.Scoring) change {
	return func(s *tournament.Section) { s.Format.Points = points }
}

func forbid(a, b string, first, last int) change {
	return func(s *tournament.Section) {
		s.Forbidden = append(s.Forbidden, tournament.Forbidden{Players: [2]string{a, b}, FirstRound: first, LastRound: last})
	}
}

func status(start int, to tournament.Status) change {
	return func(s *tournament.Section) { s.Players[start-1].Status = to }
}

func event(players, rounds int, played ...string) *tournament.Section {
	return after(newEvent(players, rounds), played...)
}

type pairingCase struct {
	name    string
	section *tournament.Section
	want    string
}

func checkPairings(t *testing.T, cases []pairingCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := written(mustPair(t, c.section)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// In each of these generated events, the pairing changes if the criterion is left out.
func criterionCases() []pairingCase {
	return []pairingCase{
		{"C6", event(6, 3, "1>4 5=2 3<6"), "6-1 2-3 4-5"},
		{"C7", event(4, 6, "1>>3 4<<2", "1<2 3<4"), "2-4 3-1"},
		{"C8", event(6, 3, "1=4 5=2 3<6", "6>1 4>5 2>3"), "4-6 1-2 5-3"},
		{"C9", event(5, 6, "1<3 4><2 5U"), "3-5 4-2 1U"},
		{"C10", event(10, 7, "1>6 7=2 3<8 9<4 5=10", "4<1 8=5 10>7 2>3 6<9", "1<2 10=8 5>4 9>7 3<6",
			"2=10 8=1 9<5 4=6 7>3", "5>2 1=10 8>9 6=7 3>4", "1=5 2>8 10<6 7>4 9<3"), "5-7 6-2 3-1 4-8 10-9"},
		{"C11", event(7, 4, "1=4 5<2 3>6 7U", "2<7 4=3 6>1 5U", "7<3 6>2 4=5 1U"), "3-1 5-6 7-4 2U"},
		{"C12", event(5, 4, "1>3 4<2 5U", "5><1 2<3 4U"), "5-1 3-4 2U"},
		{"C13", event(6, 5, "1>4 5>2 3=6", "5=1 2<<3 6>4"), "1-3 6-5 4-2"},
		{"C14", event(5, 3, "1>3 4<2 5U"), "5-1 2-3 4U"},
		{"C15", event(6, 7, "1>4 5<2 3<6", "2=1 6<5 4>3", "1>6 4<2 5<3"), "5-1 3-2 6-4"},
		{"C16", event(7, 4, "1<4 5=2 3<6 7U", "4>7 6>5 2<1 3U"), "6-4 7-3 1-5 2U"},
		{"C17, also ahead of C18 and C19", event(9, 6, "1<5 6=2 3<7 8<4 9U", "4=7 5>9 2>1 3<6 8U", "6=5 7>2 9>4 1>>8 3U"),
			"5-7 9-6 2-8 1-3 4U"},
		{"C18", event(6, 5, "1>4 5<2 3=6", "2<1 4<3 6<<5"), "1-3 6-5 4-2"},
		{"C19", event(7, 7, "1=4 5<2 3<6 7U", "2=7 6>1 4><3 5U"), "7-6 4-2 1-5 3U"},
		{"C20", event(6, 4, "1>4 5>2 3<6", "6<1 4<5 2>3", "1=5 6=2 3>4"), "5-6 3-1 2-4"},
		{"C21", event(6, 6, "1=4 5>2 3=6", "4<5 6<1 2=3", "5<1 3<4 6=2"), "1-3 5-6 4-2"},
	}
}

func TestEachCriterionDecides(t *testing.T) { checkPairings(t, criterionCases()) }

// Mistakes that other engines have made.
func pitfallCases() []pairingCase {
	const point = tournament.Point
	return []pairingCase{
		{"topscorers go by the rounds played", event(6, 3, "1>3 2>4 5=6", "1=5 2=6 3=4"), "2-1 4-5 6-3"},
		{"topscorers exist only in the last round", event(6, 4, "1>3 2>4 5=6", "1=5 2=6 3=4"), "6-1 3-2 4-5"},
		{"the bye leaves the rest pairable by colour", enter(event(5, 5, "1>4 2>5 3Z", "1>5 2=4 3Z"), "4Z 5Z"), "3-1 2U"},
		{"C9 counts a forfeit", event(5, 4, "1>3 2>>5 4Z", "1=2 3=5 4H"), "5-1 2-4 3U"},
		{"C9 holds only in the bye's bracket", event(5, 4, "1>3 4<2 5U", "5=1 2>3 4U"), "1-2 4-5 3U"},
		{"two draws equal a win", event(8, 5, "1>5 6<2 3=7 8=4", "2>1 4=3 7=8 5>6"), "3-2 1-4 8-5 6-7"},
		{"unless a win is worth three", with(event(8, 5, "1>5 6<2 3=7 8=4", "2>1 4=3 7=8 5>6"),
			scoring(tournament.Scoring{Win: 3 * point, Draw: point, Bye: 3 * point})), "5-2 1-4 3-8 6-7"},
		{"a double forfeit is no win", event(5, 3, "1>3 4><2 5U"), "5-1 4-2 3U"},
		{"a ban holds in its rounds", with(event(4, 3), forbid("1", "3", 1, 2)), "1-4 3-2"},
		{"a ban has yet to begin", with(event(4, 3), forbid("1", "3", 2, 0)), "1-3 4-2"},
		{"a ban has ended", with(event(4, 3, "1>3 4<2"), forbid("1", "2", 0, 1)), "2-1 3-4"},
	}
}

func TestKnownPitfalls(t *testing.T) { checkPairings(t, pitfallCases()) }

func TestSwissIsRepeatableWhateverTheOrderOfItsInput(t *testing.T) {
	s := newSeason(1, 40, 7)
	for s.Paired < s.Rounds() {
		want := mustPair(t, s.Section)
		slices.Reverse(s.Players)
		slices.Reverse(s.Games)
		slices.Reverse(s.Byes)
		if got := mustPair(t, s.Section); written(got) != written(want) {
			t.Fatalf("round %d: %s, then %s", want.Number, written(want), written(got))
		}
		s.play(want)
	}
}

func TestWhatHappensInRealEvents(t *testing.T) {
	const point = tournament.Point
	spread := func(s *tournament.Section) {
		for i := range s.Players {
			s.Players[i].Start *= 2
		}
	}
	checkPairings(t, []pairingCase{
		{"top seed second", with(event(4, 3), func(s *tournament.Section) { s.Format.TopSeed = referee.White }), "3-1 2-4"},
		{"gaps in start numbers", with(event(4, 3), spread), "1-3 4-2"},
		{"a requested bye takes no number", enter(event(5, 3), "1H"), "2-4 5-3"},
		{"only the active", with(event(7, 3), status(1, tournament.Pending), status(4, tournament.Withdrawn),
			status(7, tournament.Expelled)), "2-5 6-3"},
		{"a pair by hand takes its board", enter(event(6, 3), "6-2"), "1-4 6-2 3-5"},
		{"a bye by hand", enter(event(5, 3), "1U"), "4-2 3-5 1U"},
		{"all by hand", enter(event(4, 3), "4-3 2-1"), "2-1 4-3"},
		{"a forfeit may be replayed", event(2, 2, "1>>2"), "1-2"},
		{"a forfeit win bars the bye", event(3, 5, "3>>1 2H", "1H 2H", "1H 2H", "1H 2H"), "3-2 1U"},
		{"unfinished games are draws", event(6, 3, "1-4 5<2 3>6"), "2-3 6-1 4-5"},
		{"a penalty score", event(6, 3, "1=<4 5<2 3>6"), "2-3 4-5 6-1"},
		{"absence scores what is set", with(event(6, 3, "1>3 4<2"), scoring(tournament.Scoring{Win: point, Absent: point})), "5-1 2-6 3-4"},
		{"a bye worth nothing is still a downfloat", with(event(9, 4, "1>5 6<2 3>7 8<4 9U", "4<1 2=3 5=8 9=6 7U"),
			scoring(tournament.Scoring{Win: point, Draw: point / 2})), "1-2 3-4 8-9 7-5 6U"},
		{"two games: a bye scores both", with(event(5, 3, "1>3 3<1 4=2 2>4 5U"), twoGames), "2-5 4-1 3U"},
		{"two games: by hand", with(enter(event(4, 3), "2-1 1-2"), twoGames), "2-1 3-4"},
		{"two games: colour is no obstacle", with(event(4, 5, "1>3 3<1 2>4 4<2", "1>4 4<1 2>3 3<2"), twoGames), "2-1 3-4"},
	})
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		section    *tournament.Section
		impossible bool
		want       string
	}{
		{event(2, 2, "1>2"), true, "in round 2: 1 has already played everyone available"},
		{with(event(2, 2, "1>2 2>>1"), twoGames), true, "1 has already played everyone available"},
		{event(3, 5, "1>2 3U", "3>1 2U", "2>3 1U"), true, "odd in number, and each has already had a pairing bye"},
		{with(event(4, 5, "1>3 2>4", "1>4 2>3"), forbid("3", "4", 0, 0)), true,
			"1 has already played 3 and 4, and must have White, as must 2"},
		{with(event(3, 5, "1>>2 3Z", "3>1 2Z"), forbid("1", "2", 0, 0)), true,
			"1 has already played 3, and is forbidden to meet 2, and may not have the bye"},
		{event(6, 5, "1=4 2=5 3=6", "5=1 6=2 4=3", "1=6 2=4 3=5"), true,
			"the groups (1, 2 and 3) and (4, 5 and 6) each have an odd player out"},
		{event(4, 5, "1=2", "3=1", "2=3"), true, "1, 2 and 3 cannot meet each other, and earlier games, forbidden pairs and the colour rules leave them only 4"},
		{event(3, 5, "1F 2F", "1=2"), true, "only 3 may still have the bye, and then the rest cannot all be paired: 1 and 2 cannot meet"},
		{enter(event(2, 2), "1H 2Z"), true, "every player has left or has asked for a bye"},
		{enter(event(4, 2), "1U"), false, "1 has the pairing bye of round 1, which leaves an odd number of players (3)"},
		{enter(event(4, 2), "1U 2U"), false, "can have one pairing bye, but 1 and 2 each have one"},
		{event(4, 1, "1>3 4<2"), false, "there is no round 2 to pair"},
	} {
		_, err := Swiss(t.Context(), c.section, Options{})
		if err == nil || errors.Is(err, ErrNoPairing) != c.impossible || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q (impossible: %t)", err, c.want, c.impossible)
		}
	}
}

func TestSwissReportsProgressAndStops(t *testing.T) {
	s := event(6, 3, "1>4 5=2 3>6")
	var seen [][2]int
	record := func(done, total int) { seen = append(seen, [2]int{done, total}) }
	if _, err := Swiss(t.Context(), s, Options{Progress: record}); err != nil || !slices.Equal(seen, [][2]int{{2, 6}, {4, 6}, {6, 6}}) {
		t.Errorf("progress %v, error %v", seen, err)
	}

	seen = nil
	ctx, cancel := context.WithCancel(t.Context())
	round, err := Swiss(ctx, s, Options{Progress: func(done, total int) {
		record(done, total)
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || len(round.Pairs) > 0 || len(seen) != 1 {
		t.Errorf("after cancelling: %v, error %v, progress %v", round, err, seen)
	}
}

// fuse is a context that ends once it has been consulted so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestSwissStopsCleanlyAtAnyMoment(t *testing.T) {
	s := newSeason(2, 15, 11)
	for s.Paired < 9 {
		want := mustPair(t, s.Section)
		for checks := 0; ; checks++ {
			got, err := Swiss(&fuse{t.Context(), checks}, s.Section, Options{})
			if errors.Is(err, context.Canceled) {
				continue
			}
			if written(got) != written(want) {
				t.Fatalf("after %d checks: got %s, %v; want %s", checks, written(got), err, written(want))
			}
			break
		}
		s.play(want)
	}
}

func TestRoundRobinIgnoresWithdrawals(t *testing.T) {
	var got []string
	for _, round := range RoundRobin(with(event(6, 0), status(3, tournament.Withdrawn))) {
		got = append(got, written(round))
	}
	if berger := []string{"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"}; !slices.Equal(got, berger) {
		t.Errorf("got %q, want %q", got, berger)
	}
	if rounds := RoundRobin(event(1, 0)); rounds != nil {
		t.Errorf("one player has the schedule %v", rounds)
	}
}
