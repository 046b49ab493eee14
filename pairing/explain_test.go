package pairing

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/tournament"
)

// paired adds the next round as Swiss pairs it.
func paired(t *testing.T, s *tournament.Section) *tournament.Section {
	t.Helper()
	return after(s, written(mustPair(t, s)))
}

func TestExplain(t *testing.T) {
	for _, c := range []struct {
		section      *tournament.Section
		player, want string
	}{
		{event(5, 3, "2-4 5-3 1H"), "5", "5 had no colour preference and got Black: 3, ranked higher, is number 2 of those who have taken part"},
		{event(5, 3, "2-4 5-3 1H"), "1", "1, on 0 points, had a half-point bye and was not paired."},
		{event(5, 3, "1-3 4-2 5U"), "5", "5 had the bye, which goes to the lowest score that can take it. Nobody was ranked lower."},
		{paired(t, event(5, 3, "1>3 4<2 5U")), "2", "2 floated down to meet 3, on 0 points, since the group was odd in number. " +
			"Floating 5, who is ranked lower, would have repeated a downfloat from the last round (C14)."},
		{paired(t, event(5, 3, "1>3 4<2 5U")), "3", "3 floated up to meet 2, who came down from 1 point."},
		{paired(t, event(5, 3, "1>3 4<2 5U")), "5", "5 had no colour preference and got Black, since 1 was due White."},
		{paired(t, event(5, 6, "1<3 4><2 5U")), "1", "Giving it to 4, who is ranked lower, would have rested a player who has more unplayed rounds (C9)."},
		{paired(t, enter(event(5, 5, "1>4 2>5 3Z", "1>5 2=4 3Z"), "4Z 5Z")), "2", "Lower down, 3 had to play for the rest to be paired."},
		{paired(t, event(3, 5, "3>>1 2H", "1H 2H", "1H 2H", "1H 2H")), "1", "Lower down, 3 had already had a pairing bye or a win without playing."},
		{paired(t, event(6, 3, "1>4 5=2 3>6")), "2", "ruled out everyone in the group"},
		{paired(t, event(6, 3, "1>4 5=2 3>6")), "3", "3 was due White (strong preference, after Black in the last game) but got Black: " +
			"1 was due White too, and 1 was ranked higher."},
		{paired(t, event(6, 3, "1>3 2>4 5=6", "1=5 2=6 3=4")), "1", "1 was due White (absolute preference, having had Black in 2 of 2 games) and got it"},
		{event(4, 3, "1-2 3-4"), "1", "The rules alone would not pair them: part of the round was set by hand"},
		{event(4, 3, "3-1 4-2"), "1", "and got White, where the rules give Black: part of the round was set by hand"},
		{event(3, 3, "2-3 1U"), "1", "1 had the bye, which the rules alone would not give them"},
		{event(2, 3, "1>2", "2-1"), "1", "The rules alone would not pair them"},
		{with(event(2, 3, "1-2 2-1"), twoGames), "1", "colours had no part in the pairing"},
	} {
		notes, err := Explain(t.Context(), c.section, c.section.Paired)
		if err != nil {
			t.Fatal(err)
		}
		if i := slices.IndexFunc(notes, func(n Note) bool { return n.Player == c.player }); i < 0 || !strings.Contains(notes[i].Text, c.want) {
			t.Errorf("%s's note should say %q: %v", c.player, c.want, notes)
		}
	}
}

func TestExplainFindsNothingAmissInOurOwnRounds(t *testing.T) {
	eachRound(t, 1, 30, func(s *tournament.Section, round Round) error {
		next := *s
		next.Games, next.Byes = slices.Clone(s.Games), slices.Clone(s.Byes)
		seats := 0
		notes, err := Explain(t.Context(), after(&next, written(round)), round.Number)
		if err != nil {
			return err
		}
		for _, note := range notes {
			if strings.Contains(note.Text, departure) {
				return fmt.Errorf("the note says %q", note.Text)
			}
			if !strings.Contains(note.Text, "was not paired") {
				seats++
			}
		}
		if want := 2*len(round.Pairs) + min(len(round.Bye), 1); seats != want {
			return fmt.Errorf("%d notes for %d seats", seats, want)
		}
		return nil
	})
}

func TestReasonsHoldForTheWholeField(t *testing.T) {
	eachRound(t, 1, 24, func(s *tournament.Section, _ Round) error {
		pool, err := newPool(nextField(s))
		if err != nil {
			return err
		}
		for b := range pool.brackets(t.Context(), bracketOnly) {
			wide := b.newBracket(b.movedDown, b.residents[0].rank, wholeField, 0)
			wide.choose(t.Context())
			if p := b.residents[len(b.residents)-1]; b.opponent(p) != nil {
				got, want := b.harmOfFloating(t.Context(), p), wide.harmOfFloating(t.Context(), p)
				// Once more players must go down, it is not asked whether they could.
				if moot := strings.Contains(got, "C6") && strings.Contains(want, "C4"); got != want && !moot {
					return fmt.Errorf("floating %s would have %s, but on a wider view %s", p.handle, got, want)
				}
			}
		}
		return nil
	})
}

func TestObjections(t *testing.T) {
	played := []string{"1>3 2>4 5>>6 7U", "1>4 2>5 6=3 7Z"}
	for _, c := range []struct {
		rounds int
		round  Round
		want   []string
	}{
		{5, Round{Pairs: []Pair{{"5", "6"}, {"7", "1"}}, Bye: "4"}, nil},
		{5, Round{Pairs: []Pair{{"3", "1"}}}, []string{"3 and 1 already played each other in round 1"}},
		{5, Round{Number: 1, Pairs: []Pair{{"3", "1"}}}, nil},
		{5, Round{Pairs: []Pair{{"7", "6"}}}, []string{"7 and 6 are forbidden to meet in round 3"}},
		{5, Round{Pairs: []Pair{{"1", "2"}}}, []string{"1 and 2 must both have White"}},
		{3, Round{Pairs: []Pair{{"1", "2"}}}, nil},
		{5, Round{Pairs: []Pair{{"1", "7"}}}, []string{"1 must have White, having had Black in 2 of 2 games"}},
		{5, Round{Bye: "7"}, []string{"7 may not have the bye, having had a pairing bye or a win without playing in round 1"}},
		{5, Round{Bye: "5"}, []string{"5 may not have the bye, having had a pairing bye or a win without playing in round 1"}},
		{5, Round{Pairs: []Pair{{"6", "6"}, {"8", "7"}}}, []string{"6 is paired more than once", "8 is not a player here"}},
	} {
		if got := Objections(with(event(7, c.rounds, played...), forbid("6", "7", 3, 3)), c.round); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %q, want %q", c.round, got, c.want)
		}
	}
}

func TestExplainStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if notes, err := Explain(ctx, event(5, 3, "2-4 5-3 1H"), 1); notes != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v, want only the cancellation", notes, err)
	}
}
