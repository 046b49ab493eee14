package prize_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/prize"
	"github.com/loatour/loatour/internal/shorthand"
	"github.com/loatour/loatour/tournament"
)

// open ends a 2, b 2, c 1, d 1, with a and c ahead on direct encounter. All but b are juniors.
func open(rules tournament.PrizeRules) *tournament.Tournament {
	t := shorthand.Tournament(shorthand.Section(tournament.RoundRobin, "abcd", "DE", "a>b c>d", "a>c b>d", "d>a b>c"))
	for i, rating := range []int{1900, 1500, 0, 1400} {
		t.Sections[0].Players[i].Rating, t.Sections[0].Players[i].Categories = rating, "women, Junior"
	}
	t.Sections[0].Players[1].Categories = ""
	t.PrizeRules = rules
	t.Prizes = []tournament.Prize{
		{Place: 1, Amount: 100, Award: "the cup"}, {Place: 1, Category: "junior", Award: "a book"},
		{Place: 3, Amount: 25}, {Place: 2, Amount: 50}, {Place: 1, RatingUnder: 1600, Name: "Grading prize"},
	}
	return t
}

func check(t *testing.T, event *tournament.Tournament, want ...string) {
	t.Helper()
	awards, err := prize.Awards(event)
	var got []string
	for _, a := range awards {
		winners := strings.ToLower(strings.ReplaceAll(a.WinnersNames(), " and ", ""))
		got = append(got, fmt.Sprintf("%s|%s|%s", a.Name(), winners, a.Worth()))
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestPrizesFollowTheTiebreaks(t *testing.T) {
	check(t, open(tournament.PrizeRules{Currency: "€"}),
		"1st place|a|€100 and the cup", "2nd place|b|€50", "3rd place|c|€25", "Best junior|a|a book", "Grading prize|b|")
}

func TestLevelPlayersShare(t *testing.T) {
	check(t, open(tournament.PrizeRules{Ties: tournament.PrizesShared, Currency: "EUR"}),
		"1st place and 2nd place, shared|ab|EUR 75 each and the cup to A", "3rd place, shared|cd|EUR 12.50 each",
		"Best junior|a|a book", "Grading prize|b|")
}

func TestOnePrizeEach(t *testing.T) {
	check(t, open(tournament.PrizeRules{OneEach: true}),
		"1st place|a|100 and the cup", "2nd place|b|50", "3rd place|c|25", "Best junior|d|a book", "Grading prize||")
}

func TestAnExpelledPlayerWinsNothing(t *testing.T) {
	event := open(tournament.PrizeRules{Ties: tournament.PrizesShared})
	event.Sections[0].Players[0].Status, event.Prizes = tournament.Expelled, event.Prizes[:2]
	check(t, event, "1st place|b|100 and the cup", "Best junior, shared|cd|a book to C")
}

func TestALaterStageRanksHigher(t *testing.T) {
	event := shorthand.Tournament(
		shorthand.Section(tournament.RoundRobin, "abc", "", "a>b", "a>c", "b>c"),
		shorthand.Section(tournament.RoundRobin, "ab", "", "b>a"))
	event.Prizes = []tournament.Prize{{Place: 1}, {Place: 2}, {Place: 3}, {Place: 4}}
	check(t, event, "1st place|b|", "2nd place|a|", "3rd place|c|", "4th place||")
}
